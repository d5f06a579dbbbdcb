// From a class's hand-ins to its final rows.
import type { DateTime } from "luxon";
import pMap from "p-map";
import { finalMark, type TeacherReview } from "../../classroom/marking/final-mark.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { type ClassRow, classRowOf, missingRowOf } from "../../classroom/roster/class-row.ts";
import { latenessOf } from "../../classroom/roster/lateness.ts";
import type { Owner } from "../../classroom/roster/match.ts";
import type { Roster } from "../../classroom/roster/roster.ts";
import { type Share, sharesOf } from "../../classroom/roster/shares.ts";
import { ProblemError } from "../../core/problem.ts";
import { contentOf } from "../intake/fingerprint.ts";
import type { HandIn } from "../intake/hand-ins.ts";
import { type Job, jobOf, type KeptResults } from "./kept-results.ts";
import type { Plan } from "./plan.ts";

interface ClassToMark {
  readonly handIns: readonly HandIn[];
  readonly plan: Plan;
  readonly results: KeptResults;
  /** For the whole class. A figure in the roster wins. */
  readonly options: TeacherReview & { readonly daysLate?: number; readonly fresh?: boolean };
  readonly roster?: Roster;
  readonly owners?: ReadonlyMap<HandIn, Owner>;
  readonly due?: DateTime;
  onProgress(done: number): void;
}

/** The rows are the download's, with one for each member of a team, and then those of the students who handed in nothing. */
export async function markClass({
  handIns,
  plan,
  results,
  options,
  roster,
  owners,
  due,
  onProgress,
}: ClassToMark) {
  let done = 0;
  async function markOne(job: Job) {
    const read = await results.assess(job);
    onProgress(++done);
    return [job.handIn, read] as const;
  }

  function rowOf(share: Share<HandIn>): ClassRow[] {
    const { work, student, enrolled, doubts } = share;
    const read = work && readers.get(work);
    if (!read) return enrolled ? [missingRowOf(enrolled, doubts[0])] : [];
    const { design = options.design, bonus = options.bonus, rubric, settled } = student ?? {};
    const late = { days: options.daysLate, ...latenessOf(work, student, due) };
    const assessment = () =>
      finalMark(withDoubts(read(), doubts), { ...options, design, bonus, rubric, settled }, late);
    const who = share.isOthers && enrolled ? { ...work, name: enrolled.name, id: enrolled.id } : work;
    const { team, isRepeat } = share;
    const isOffRoster = roster && !owners?.has(work);
    return [{ ...classRowOf(who, assessment, enrolled), team: team?.name, isRepeat, isOffRoster }];
  }

  const concurrency = plan.jobs;
  const jobs = await pMap(handIns, (one) => jobOf(one, { ...plan.settingsFor(one), jobs: 1 }), {
    concurrency,
  });
  if (options.fresh) for (const job of jobs) results.forget(job);
  const readers = new Map(await pMap(jobs, markOne, { concurrency }));
  results.forgetOld();
  const contents = new Map(jobs.map(({ handIn, files }) => [handIn, files ? contentOf(files) : handIn]));
  const shares = sharesOf(handIns, {
    students: roster?.students,
    owners,
    largestTeam: plan.assignment.largestTeam,
    contentOf: (work) => contents.get(work),
  });
  const rows = shares.flatMap(rowOf);
  const unstarted = rows.filter(couldNotStart).length;
  if (unstarted === shares.filter(({ work }) => work).length)
    throw new ProblemError({
      code: "cannot-start",
      message: `No submission could be marked. ${rows[0].reason}`,
    });
  return { rows, unstarted };
}

const couldNotStart = (row: ClassRow) =>
  !row.totals && row.reason !== undefined && row.assessment()?.problem?.code === "cannot-start";

function withDoubts(result: MarkerResult, doubts: readonly string[]): MarkerResult {
  const flags = [...result.remarks.flags, ...doubts.map((reason) => ({ reason }))];
  return { ...result, remarks: { ...result.remarks, flags } };
}
