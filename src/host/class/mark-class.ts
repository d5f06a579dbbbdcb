// From a class's hand-ins to its final rows.
import type { DateTime } from "luxon";
import pMap from "p-map";
import { finalMark, type TeacherReview } from "../../classroom/marking/final-mark.ts";
import { type ClassRow, classRowOf, missingRowOf } from "../../classroom/roster/class-row.ts";
import { latenessOf } from "../../classroom/roster/lateness.ts";
import type { Enrolled, Roster } from "../../classroom/roster/roster.ts";
import { ProblemError } from "../../core/problem.ts";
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
  readonly owners?: ReadonlyMap<HandIn, Enrolled>;
  readonly due?: DateTime;
  onProgress(done: number): void;
}

/** The rows are the download's, and then those of the students who handed in nothing. */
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
  let [done, unstarted] = [0, 0];
  async function markOne(job: Job): Promise<ClassRow> {
    const read = await results.assess(job);
    const student = owners?.get(job.handIn);
    const { design = options.design, bonus = options.bonus, settled } = student ?? {};
    const late = latenessOf(job.handIn, student, due);
    const assessment = () =>
      finalMark(read(), { ...options, design, bonus, settled }, { days: options.daysLate, ...late });
    const row = classRowOf(job.handIn, assessment, student);
    if (!row.totals && row.reason && read().problem?.code === "cannot-start") unstarted++;
    onProgress(++done);
    return { ...row, isOffRoster: roster && !student };
  }

  const concurrency = plan.jobs;
  const jobs = await pMap(handIns, (one) => jobOf(one, { ...plan.settingsFor(one), jobs: 1 }), {
    concurrency,
  });
  if (options.fresh) for (const job of jobs) results.forget(job);
  const rows = await pMap(jobs, markOne, { concurrency });
  results.forgetOld();
  if (unstarted === rows.length)
    throw new ProblemError({
      code: "cannot-start",
      message: `No submission could be marked. ${rows[0].reason}`,
    });
  const handedIn = new Set(owners?.values());
  const missing = roster?.students.filter((student) => !handedIn.has(student)) ?? [];
  return { rows: [...rows, ...missing.map(missingRowOf)], unstarted };
}
