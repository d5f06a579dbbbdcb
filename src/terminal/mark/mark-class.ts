// From a class's hand-ins to its final rows.
import type { DateTime } from "luxon";
import pMap from "p-map";
import { onExit } from "signal-exit";
import { adjusted, classRowOf, latenessOf, missingRowOf } from "../../classroom/roster/adjust.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import type { Enrolled, Roster } from "../../classroom/roster/roster.ts";
import { ProblemError } from "../../core/problem.ts";
import type { HandIn } from "../../host/intake/hand-ins.ts";
import { showStatus, warn, withStatus } from "../io/output.ts";
import type { KeptResults } from "./kept.ts";
import type { Plan } from "./settings.ts";

const BAR_WIDTH = 30;

function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

interface ClassToMark {
  readonly handIns: readonly HandIn[];
  readonly plan: Plan;
  readonly results: KeptResults;
  readonly roster?: Roster;
  readonly owners?: ReadonlyMap<HandIn, Enrolled>;
  readonly due?: DateTime;
}

/** The rows are the download's, and then those of the students who handed in nothing. */
export async function markClass({ handIns, plan, results, roster, owners, due }: ClassToMark) {
  const byStudent = new Map<Enrolled, ClassRow>();
  let [done, unstarted] = [0, 0];
  const settingsFor = (handIn: HandIn) => ({ ...plan.settingsFor(handIn), jobs: 1 });
  async function markOne(handIn: HandIn): Promise<ClassRow> {
    const read = await results.assess(handIn, settingsFor(handIn));
    const student = owners?.get(handIn);
    const lateness = latenessOf(handIn, student, due);
    const assessment = () => adjusted(read(), student, lateness);
    const result = assessment();
    const row = { ...classRowOf(handIn, result, student), isOffRoster: roster && !student, assessment };
    if (!result.totals && result.problem?.code === "cannot-start" && row.reason) unstarted++;
    if (student) byStudent.set(student, row);
    showStatus(progressBar(++done, handIns.length));
    return row;
  }

  if (results.isFresh) for (const handIn of handIns) await results.forget(handIn, settingsFor(handIn));
  const stopListening = onExit(() => {
    showStatus("");
    const again = results.isFresh ? "The same command without --fresh" : "The same command";
    warn(`Stopped, with ${results.kept} of ${handIns.length} results kept. ${again} goes on from there.`);
  });
  const rows = await withStatus(progressBar(0, handIns.length), () =>
    pMap(handIns, markOne, { concurrency: plan.jobs }).finally(stopListening),
  );
  results.forgetOld();
  if (unstarted === rows.length)
    throw new ProblemError({
      code: "cannot-start",
      message: `No submission could be marked. ${rows[0].reason}`,
    });
  for (const student of roster?.students ?? []) {
    if (byStudent.has(student)) continue;
    const row = missingRowOf(student);
    byStudent.set(student, row);
    rows.push(row);
  }
  return { rows, byStudent, unstarted };
}
