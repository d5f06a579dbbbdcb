// What is wrong with one run of a case, in words for a learner.
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import { kindsOf } from "./cases/kinds.ts";
import { type Mistake, mistakeAtEnd } from "./differences.ts";
import type { Case } from "./read.ts";

const OUT_OF_INPUT = /^EOFError\b|NoSuchElementException/m;

/** In the order in which a learner should hear of them. None means that the case is passed. */
export function mistakesIn(one: Case, run: Run): Mistake[] {
  const kinds = kindsOf(one);
  const found = kinds.flatMap((kind) => kind.mistakes?.(one, run) ?? []);
  const mistakes = hasCrashed(one, run)
    ? [{ ...mistakeAtEnd(run, ""), ...found.at(0), cause: causeOfCrash(run), wording: undefined }]
    : found;
  return mistakes.map((mistake) => kinds.reduce((told, kind) => kind.explain?.(one, told) ?? told, mistake));
}

export const hasCrashed = ({ exitCode }: Case, run: Run) =>
  endedBadly(run) && !(run.ending.kind === "exited" && run.ending.code === exitCode);

export const ranOutOfInput = (run: Run) =>
  OUT_OF_INPUT.test(run.errorOutput) && run.typedAt?.length === run.input.length;

export const causeOfCrash = (run: Run) =>
  ranOutOfInput(run) ? "The program asks for more input than the case has." : (causeOfStop(run) ?? "");
