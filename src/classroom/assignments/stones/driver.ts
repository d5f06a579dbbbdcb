// Until task 7 a Java program has no `Main`, and TroveDriver.java plays it. It says on standard error what it lacks.
import type { JavaDriver } from "../../marking/assignment.ts";
import type { Run } from "../../marking/runner.ts";
import { blockedBy, checksByTask, failed, type Verdicts } from "../../marking/scheme.ts";
import { type Check, STONES_SCHEME } from "./scheme.ts";
import source from "./TroveDriver.java?raw";

export const STONES_DRIVER: JavaDriver = { drives: "Game", source };

const REPORT = /^Driver: (.*)\n/gm;

/** What the driver may report, the first check of the task that this costs, and why. */
const GAPS: readonly (readonly [report: string, check: Check, cause: string])[] = [
  [
    "no constructor",
    "askCombination",
    "Game has no constructor without parameters, so new Game() cannot ask the questions.",
  ],
  ["no toString", "showPlayer", "Game has no toString() yet."],
  ["no turn", "prompt", "Game has no turn() yet."],
  ["no isOver", "win", "Game has no isOver() yet."],
  ["wrong isOver", "win", "Before the first move isOver() must return false, and it does not."],
];
const NO_MAIN = "There is no Main yet that plays a whole game and prints its closing line.";

export const wasDriven = ({ errorOutput }: Run) => errorOutput.includes("Driver: started\n");

/** What is not written yet earns nothing, whatever the driver's games happened to show. */
export function chargeGaps(verdicts: Verdicts<Check>, run: Run): Verdicts<Check> {
  const reports = Array.from(run.errorOutput.matchAll(REPORT), ([, report]) => report);
  const fail = (cause: string) => failed({ run, cause, screen: "" });
  const charged: Verdicts<Check> = { ...verdicts, winLine: fail(NO_MAIN), loseLine: blockedBy("winLine") };
  for (const [report, first, cause] of GAPS) {
    if (!reports.includes(report)) continue;
    const task = checksByTask(STONES_SCHEME).get(STONES_SCHEME[first][0]) ?? [];
    for (const check of task) charged[check] = check === first ? fail(cause) : blockedBy(first);
  }
  return charged;
}
