import { formatNumber, quote } from "../core/text.ts";
import type { Language } from "./languages.ts";
import type { Machine } from "./marking/machine.ts";

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** What is known of a program from building it. */
export interface Origin {
  readonly language?: Language;
  /** What runs it, such as `Python 3.11.2`. */
  readonly toolVersion?: string;
  /** Added to the command, these start the assignment's driver in place of the program's own `main`. */
  readonly driverArguments?: readonly string[];
}

/** A learner's program, wherever it runs. Paths are relative to its folder, with `/` between their parts. */
export interface Program extends Origin {
  /** How a person would start it: these words, in this folder, in a Windows shell or a POSIX one. */
  readonly command: readonly string[];
  readonly folder?: string;
  readonly isWindows?: boolean;
  /** What it shares with other programs that are being marked. */
  readonly machine?: Machine;
  /** The learner's own files, where the folder also holds files that were given to them. */
  readonly ownFiles?: readonly string[];
  /** A conversation with it is slow, so a run is given its `input` where it can be. */
  readonly takesInputAtOnce?: boolean;
  /** Several runs may be under way at once. Throws a `ProblemError` if it cannot be started. */
  start(setup: Setup): Promise<Running>;
  /** The files as they were handed in, whatever any run has written. */
  listFiles(): Promise<string[]>;
  readFile(path: string): Promise<string | undefined>;
  /** Builds a teacher's program where this one cannot reach it. Throws `CannotTell` if it cannot. */
  withOther?<Value>(files: readonly SourceFile[], work: (other: Program) => Promise<Value>): Promise<Value>;
  /** Runs a teacher's tests on it, and gives an outcome for each. Only a computer with the framework can. */
  runTests?(suite: TestSuite): Promise<TestOutcome[]>;
}

export interface TestSuite {
  readonly framework: "pytest" | "junit";
  /** The test files, and all that they need. */
  readonly files: readonly SourceFile[];
  readonly tests: readonly TestName[];
  /** For each test. */
  readonly timeoutMilliseconds: number;
  /** No flag may tell anything of it. */
  readonly isHidden: boolean;
}

export interface TestName {
  readonly file: string;
  /** Those around it, the outermost first. */
  readonly classes: readonly string[];
  readonly name: string;
}

/** A test that passed has no cause. */
export interface TestOutcome {
  readonly cause?: string;
  readonly details?: string;
}

/** One fixed random number. */
export interface Draw {
  /** From 0 up to 1. A choice among n things takes the one at this share of them. */
  readonly share: number;
  /** How many things the teacher meant it to choose among. */
  readonly outcomes?: number;
}

export interface Setup {
  /** Which program to start, where several are handed in: a file, or a Java class. */
  readonly main?: string;
  /** For a program that is not built first: they take the place of its own files with these paths. */
  readonly supplied?: readonly SourceFile[];
  /** Statements that run in place of the program's own main. */
  readonly code?: string;
  /** The random numbers that it gets, in turn and then from the first again. */
  readonly random?: readonly Draw[];
  /** Counts the runs that are made to see whether the output varies. Where runs have a seed, it changes the seed. */
  readonly repetition?: number;
  /** Added to the command. */
  readonly args?: readonly string[];
  readonly files?: readonly GivenFile[];
  /** Files that it is to write. They are not there at its start, unless they are given. */
  readonly outputs?: readonly string[];
  /** Works in a fresh copy of its folder. Otherwise it may find the given files by placeholder only. */
  readonly ownFolder?: boolean;
  /** All of its input, typed ahead and then ended. Leave it out to hold a conversation. */
  readonly input?: readonly string[];
  /** It talks to a program and not to a person, so nothing is done to make its prompts show. */
  readonly plainPipes?: boolean;
  /** Gets its standard error as it comes, as well as each `wait` does. */
  readonly onErrorOutput?: (text: string) => void;
  /** For each stream, the most that it may print and no `wait` has taken yet. */
  readonly maxOutputBytes: number;
}

export interface GivenFile {
  readonly path: string;
  readonly text: string;
  /** What a report calls it, if not by its path. */
  readonly title?: string;
  /** In the command and in what is typed, this stands for where the file is. */
  readonly placeholder?: string;
}

/** One run of a program. Always close it. */
export interface Running {
  /** One wait at a time. A program that overruns the time is stopped. */
  wait(wait: Wait): Promise<Printed>;
  type(line: string): void;
  endInput(): void;
  writeFile(path: string, text: string): Promise<void>;
  readFile(path: string): Promise<string | undefined>;
  /** Ends the input, gives the program that long to end, and then stops it. */
  close(graceMilliseconds?: number): Promise<Outcome>;
}

export interface Wait {
  /** Until it waits for input, or has printed one line (the rest is kept), or only until its end. */
  readonly until: "input" | "line" | "end";
  readonly timeoutMilliseconds: number;
  /** Also times out a program that has printed something and then nothing for this long. */
  readonly silenceMilliseconds?: number;
}

/** What came since the last wait. It has an ending once there will be no more. */
export interface Printed {
  readonly output: string;
  readonly errorOutput: string;
  readonly ending?: Ending;
}

export interface Outcome extends Printed {
  readonly ending: Ending;
  /** False only if it is known to have read nothing. */
  readonly readInput: boolean;
  /** For each line that it waited for, how much it had printed by then, with LF for CRLF. */
  readonly typedAt?: readonly number[];
  /** It is known to have ended on an error that it did not catch. */
  readonly hasUncaughtError?: boolean;
}

/** How a program came to stop. */
export type Ending =
  /** By itself. A crash is a code other than 0. */
  | { readonly kind: "exited"; readonly code: number }
  | { readonly kind: "killed"; readonly signal: string }
  | {
      readonly kind: "timed-out";
      readonly milliseconds: number;
      readonly ofSilence?: true;
      /** What a program that owed a line was doing, where the system tells. */
      readonly activity?: "reading" | "working";
      /** Other work may have kept it from running. */
      readonly wasBusy?: true;
    }
  | { readonly kind: "flooded"; readonly bytes: number }
  /** The sandbox stopped it for using more than this, such as `1 GiB of memory`. */
  | { readonly kind: "over-limit"; readonly limit: string }
  /** It ended, but something that it had started kept its output open. */
  | { readonly kind: "left-child" }
  /** It let more input pile up than is worth keeping. */
  | { readonly kind: "not-reading" }
  /** It is missing or does not build, or the test's code does not fit it. The reason is a sentence. */
  | { readonly kind: "not-run"; readonly reason: string }
  /** The caller had seen enough. */
  | { readonly kind: "stopped" };

const SIGNAL_MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault",
  SIGBUS: "a bad memory access",
  SIGFPE: "an arithmetic error",
  SIGABRT: "an abort",
};

const WINDOWS_CRASHES: Readonly<Record<number, string>> = {
  1073741845: "an abort",
  2147483651: "a breakpoint",
  3221225477: "a bad memory access",
  3221225501: "an illegal instruction",
  3221225620: "a division by zero",
  3221225725: "a stack overflow",
  3221226356: "a damaged heap",
  3221226505: "an abort or an overrun buffer",
  3765269347: "an uncaught exception",
};

/** Windows has no signals: there a crash is an exit code, which takes the signal's place. */
export function endingOfExit(code: number): Ending {
  const isCrash = code in WINDOWS_CRASHES || code >>> 24 === 0xc0;
  return isCrash ? { kind: "killed", signal: `exit code ${code}` } : { kind: "exited", code };
}

/** What follows "The program": `crashed with exit code 1`. */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case "exited":
      return ending.code === 0 ? "ended" : `crashed with exit code ${ending.code}`;
    case "killed": {
      const code = Number(ending.signal.match(/^exit code (\d+)/)?.[1]);
      const meaning = SIGNAL_MEANINGS[ending.signal] ?? WINDOWS_CRASHES[code];
      if (code && !meaning) return `crashed with ${ending.signal}`;
      return meaning ? `crashed with ${meaning} (${ending.signal})` : `was killed by ${ending.signal}`;
    }
    case "timed-out":
      return `timed out after ${ending.milliseconds / 1000} s${ending.ofSilence ? " of silence" : ""}`;
    case "flooded":
      return `printed without end, past the output limit of ${formatNumber(ending.bytes / 1024)} KiB`;
    case "over-limit":
      return `was stopped for using more than ${ending.limit}`;
    case "left-child":
      return "left a child process holding its output open";
    case "not-reading":
      return "does not read its input";
    case "not-run":
      return "could not be run";
    case "stopped":
      return "was stopped";
  }
}

/** Whether a task's `main`, which is a file or a Java class, means this file. Letter case makes no difference. */
export function isMeantBy(main: string, { path }: Pick<SourceFile, "path">): boolean {
  const name = `/${main.replaceAll("\\", "/").replace(/^\.\//, "")}`.toLowerCase();
  const own = `/${path}`.toLowerCase();
  return own.endsWith(name) || own.replace(/\.\w+$/, "").endsWith(name.replaceAll(".", "/"));
}

export const notHandedIn = (main: string) =>
  `This task needs ${quote(main, 200)}, and there is no file with that name.`;
