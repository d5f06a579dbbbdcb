import { Examinee, type Run, type RunLimits } from "./examinee.ts";
import { markPacman } from "./pacman/mark.ts";
import type { TaskResult } from "./scheme.ts";
import { markStones } from "./stones/mark.ts";
import { type Policy, type Totals, totalsOf } from "./totals.ts";
import { type Setting, Workspace } from "./workspace.ts";

export type MarkedGame = "stones" | "pacman";

export interface MarkingOptions extends RunLimits, Policy, Setting {
  readonly game: MarkedGame;
  readonly command: readonly string[];
  readonly seed: string;
  /** Stones: white space makes no difference. */
  readonly looseSpace?: boolean;
  /** Pacman: the keys are sent in lower case. */
  readonly lowerCase?: boolean;
}

export interface Marking {
  readonly options: MarkingOptions;
  readonly tasks: readonly TaskResult[];
  readonly totals: Totals;
  readonly runs: readonly Run[];
}

/** Marks one program. Throws a `ProblemError` if it cannot be started. */
export async function markProgram(options: MarkingOptions): Promise<Marking> {
  const workspace = new Workspace(options);
  try {
    const examinee = new Examinee(options.command, workspace, options);
    const tasks = await (options.game === "stones" ? markStones : markPacman)(examinee, options);
    return { options, tasks, totals: totalsOf(tasks, options), runs: examinee.runs };
  } finally {
    workspace.close();
  }
}
