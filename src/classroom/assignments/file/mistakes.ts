// What is wrong with one run of a case, in words for a learner.
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import { kindsOf } from "./cases/kinds.ts";
import { type Mistake, mistakeAtEnd } from "./differences.ts";
import type { Case } from "./read.ts";

const OUT_OF_INPUT = /^EOFError\b|NoSuchElementException/m;
/** What Python, Java, Node, .NET, Rust and Go print for an error that the program did not catch. */
const UNCAUGHT =
  /Traceback \(most recent call last\):$|^ {2}File ".*", line \d+|Exception in thread "|^Node\.js v\d+|^Unhandled exception|^thread '.*panicked at|^goroutine \d+ \[/m;

/** In the order in which a learner should hear of them. None means that the case is passed. */
export function mistakesIn(one: Case, run: Run): Mistake[] {
  const kinds = kindsOf(one);
  const found = kinds.flatMap((kind) => kind.mistakes?.(one, run) ?? []);
  const mistakes = hasCrashed(one, run)
    ? [
        {
          ...mistakeAtEnd(run, ""),
          ...found.at(0),
          cause: causeOfCrash(run) + adviceOnCrash(one, run),
          wording: undefined,
        },
      ]
    : withEarlyEndFirst(one, run, found);
  return mistakes.map((mistake) => kinds.reduce((told, kind) => kind.explain?.(one, told) ?? told, mistake));
}

/** Whatever else is missing follows from that. A dialogue says for itself where it broke off. */
function withEarlyEndFirst({ dialogue }: Case, run: Run, found: Mistake[]): Mistake[] {
  const read = run.typedAt?.length ?? run.input.length;
  if (found.length === 0 || dialogue || read === run.input.length) return found;
  const early = read === 0 ? "without reading its input" : "before it has read all of its input";
  return [{ ...found[0], cause: `The program ends ${early}. ${found[0].cause}`, wording: undefined }];
}

export const hasUncaughtError = (run: Run) => run.hasUncaughtError || UNCAUGHT.test(run.errorOutput);

const wantsRefusal = ({ errors, exitCode }: Case) => !!errors?.length || !!exitCode;

export function hasCrashed(one: Case, run: Run): boolean {
  const { ending } = run;
  if (kindsOf(one).some((kind) => kind.excuses?.(one, run))) return false;
  if (ending.kind !== "exited") return true;
  if (ending.code === 0) return false;
  if (hasUncaughtError(run)) return true;
  // Where a case asks for an error message, the word "Error" is no sign of a crash.
  return !wantsRefusal(one) && !one.dialogue && endedBadly(run);
}

const adviceOnCrash = (one: Case, run: Run) =>
  wantsRefusal(one) && run.ending.kind === "exited" && !ranOutOfInput(run)
    ? " A crash does not count as a refusal. Check for the problem or catch the error, and then exit."
    : "";

export const ranOutOfInput = (run: Run) =>
  OUT_OF_INPUT.test(run.errorOutput) && run.typedAt?.length === run.input.length;

export const causeOfCrash = (run: Run) =>
  ranOutOfInput(run) ? "The program asks for more input than the case has." : (causeOfStop(run) ?? "");
