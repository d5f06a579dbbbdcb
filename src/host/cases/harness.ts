// What a language needs for cases with `code` or `random`.
import type { GivenFile, Origin, Setup } from "../../classroom/program.ts";
import type { Host } from "../host.ts";
import type { Launch } from "../launch.ts";
import type { Submission } from "../submission/resolve.ts";
import { countBackupNames, type Source } from "../submission/sources.ts";
import type { Failure } from "../toolchain.ts";

/** In a command, this stands for the folder that holds the run's `compiled` files. */
export const COMPILED_FOLDER = "{compiled}";

/** A program, or one case's code with the program, ready to start. */
export interface Runnable extends Launch, Origin {
  readonly kind: "runnable";
  /** Put in the run's own copy of the folder. */
  readonly files?: readonly GivenFile[];
  /** They are on the disk only while this run lasts, so that no other run can read a hidden case's code. */
  readonly compiled?: ReadonlyMap<string, Uint8Array>;
  hideTest?(errors: string): string;
}

/** The program is not there, or a test's code does not fit it. It costs only the cases that need it. */
export interface Unfit {
  readonly kind: "unfit";
  readonly reason: string;
}

export type Prepared = Runnable | Unfit | Failure;

export interface Snippet {
  readonly code: string;
  readonly isHidden: boolean;
}

export interface Harnessed {
  /** One for each snippet. */
  readonly prepared: readonly Prepared[];
  /** The student's files that the snippets use. */
  readonly parts: readonly Source[];
  /** Files that fit a snippet as well as the one that was used. */
  readonly rivals: readonly Source[];
}

export interface Harness {
  /** `sources` are those in the assignment's language, and `candidates` those in which the code may run. */
  prepare(work: Work, snippets: readonly Snippet[], host: Host): Promise<Harnessed>;
  /** The files to write before the build, so that a run can be given its random numbers. */
  withFixableRandom?(sources: readonly Source[]): GivenFile[];
  /** What changes in the launch for one run's `code` and `random`. */
  launch(what: Launch, setup: Setup, host: Host): Launch;
}

export interface Work {
  /** A scratch copy, which may be changed. */
  readonly submission: Submission;
  /** Those in the assignment's language. */
  readonly sources: readonly Source[];
  /** Those in which the code may run: the ones that the task's `main` names, or else all. Never empty. */
  readonly candidates: readonly Source[];
}

/** The file that defines most of the names that a test uses, and other files that may be versions of it. */
export function bestFit({ submission, candidates }: Work, namesIn: (source: Source) => readonly string[]) {
  const keepBest = (some: readonly Source[], score: (source: Source) => number) => {
    const scores = some.map(score);
    return some.filter((_, index) => scores[index] === Math.max(...scores));
  };
  const signs = [(source: Source) => namesIn(source).length, ({ path }: Source) => -countBackupNames(path)];
  const best = signs.reduce(keepBest, candidates);
  const [home] = keepBest(best, (source) => Number(submission.choice?.entry.parts.includes(source) ?? 0));
  const isVersion = (other: Source) =>
    other.text !== home.text && namesIn(other).some((name) => namesIn(home).includes(name));
  return { home, rivals: best.filter(isVersion) };
}

export function unfit(code: string, line: number, message: string): Unfit {
  const statement = code.split("\n")[line - 1]?.trim();
  const place = statement ? ` The test's line is: ${statement.slice(0, 160)}` : "";
  return {
    kind: "unfit",
    reason: `The test does not compile with your program: ${message.slice(0, 400)}.${place}`,
  };
}

/** A compiled program reads its numbers from a variable: each one's share and outcomes, with spaces between all. */
export const withDraws = (what: Launch, { random = [] }: Setup): Launch => ({
  ...what,
  environment: {
    ...what.environment,
    TROVE_RANDOM: random.map(({ share, outcomes = 1 }) => `${share.toFixed(15)} ${outcomes}`).join(" "),
  },
});

/** Replaces in code only, and not in comments or strings. */
export const replaceInCode = (
  { text, bare }: Pick<Source, "text" | "bare">,
  pattern: RegExp,
  by: (found: string) => string,
) =>
  [...bare.matchAll(pattern)].reduceRight(
    (rest, { 0: found, index }) => rest.slice(0, index) + by(found) + rest.slice(index + found.length),
    text,
  );
