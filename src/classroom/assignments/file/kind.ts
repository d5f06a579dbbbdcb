// What a kind of case (in `cases/`) or a kind of task (in `tasks/`) has to say for itself.
// Each is one file, which also exports its fields for `schema.ts`, and has a line in the `kinds.ts` beside it.
import type { CheckOptions } from "../../marking/assignment.ts";
import type { Remarks } from "../../marking/remarks.ts";
import type { Run, Runner, Script } from "../../marking/runner.ts";
import { failed, type Scheme, type Verdicts } from "../../marking/scheme.ts";
import type { Mistake } from "./differences.ts";
import type { Case, Task } from "./read.ts";
import type { Fields } from "./schema.ts";

export interface FileOptions {
  /** White space makes no difference. */
  readonly looseSpace?: boolean;
  /** Reports on hidden cases as on any other. */
  readonly showHidden?: boolean;
  /** Runs nothing that is hidden. */
  readonly skipHidden?: boolean;
}

/** What the marking of one program has at hand. */
export interface Checking {
  readonly runner: Runner;
  readonly options: FileOptions & CheckOptions;
  readonly remarks: Remarks;
  /** Gets the runs that are not made through the runner. */
  readonly otherRuns: Run[];
}

/** All that any report gets of something hidden that failed. */
export function hiddenFailure(what: "case" | "level" | "test", share?: number) {
  const run: Run = {
    name: "",
    input: [],
    output: "",
    errorOutput: "",
    ending: { kind: "stopped" },
    readInput: true,
  };
  return failed({ isHidden: true, cause: `A hidden ${what} fails.`, screen: "", run }, share);
}

/** A mistake in the file that the schema cannot see. The reader adds its line. */
export interface Fault {
  /** Where it is, from the case or the task: `["dialogue", 2]`. */
  readonly at: readonly (string | number)[];
  readonly message: string;
}

/** A case may be of several kinds at once, and each adds its part. */
export interface CaseKind {
  has(one: Case): boolean;
  fault?(one: Case, file: Fields): Fault | undefined;
  /** Whether it checks enough that the case needs no `expect`. */
  expectsSomething?(one: Case): boolean;
  /** What it adds to the run's script. */
  script?(one: Case): Partial<Script>;
  /** What is wrong with the run, apart from a crash. */
  mistakes?(one: Case, run: Run): Mistake[];
  /** Whether a run that did not end by itself is no crash. */
  excuses?(one: Case, run: Run): boolean;
  /** Rewords any mistake of the case, a crash too. */
  explain?(one: Case, mistake: Mistake): Mistake;
  /** May run the case again, flag the work, or throw `CannotTell`. The case may be a hidden one. */
  afterFailure?(one: Case, run: Run, checking: Checking): Promise<void>;
}

/** A task is of one kind. */
export interface TaskKind {
  /** The field that makes a task one of this kind. */
  readonly field: keyof Task;
  fault?(task: Task, file: Fields): Fault | undefined;
  /** Its checks, under keys that no other task uses. A hidden one's ends like `hidden-2`. */
  scheme(task: Task): Scheme<string>;
  /** Whether it is judged by cases, and so needs some, each of which says what to expect. */
  readonly needsExpectations?: boolean;
  /** The task as the students' copy has it, or nothing to leave it out. It comes without its hidden cases. */
  forStudents(
    written: Readonly<Record<string, unknown>>,
    task: Task,
  ): Readonly<Record<string, unknown>> | undefined;
  /** How many of its checks the students' copy leaves out. */
  countHidden?(task: Task): number;
  /** Gets all the tasks of its kind at once. */
  check(tasks: readonly Task[], checking: Checking, file: Fields): Promise<Verdicts<string>>;
  /** Comes after every kind's `check`, so that no open run follows a hidden one. */
  checkHidden?(tasks: readonly Task[], checking: Checking): Promise<Verdicts<string>>;
}
