// What is wrong with one run of a case, in words for a learner.

import { quote } from "../../../core/text.ts";
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import { writtenBy } from "../../marking/conversation.ts";
import { CannotTell } from "../../marking/remarks.ts";
import type { Run } from "../../marking/runner.ts";
import { firstMissing } from "./compare.ts";
import { differencesFrom, type Mistake, screenOf } from "./differences.ts";
import type { Case } from "./read.ts";

/** The size of a pattern times the length of the output. */
const MOST_PATTERN_WORK = 20_000_000;
const OUT_OF_INPUT = /^EOFError\b|NoSuchElementException/m;

/** In the order in which a learner should hear of them. None means that the case is passed. */
export function mistakesIn(one: Case, run: Run): Mistake[] {
  const { expect, exitCode, comparison } = one;
  const mistakes = typeof expect === "string" ? differencesFrom(expect, run, comparison) : [];
  const atEnd = (cause: string) => ({ run, cause, screen: screenOf(run) });
  if (hasCrashed(one, run))
    return [{ ...atEnd(""), ...mistakes.at(0), cause: causeOfCrash(run), wording: undefined }];

  for (const cause of [missingLine(one, run), missingPattern(one, run)])
    if (cause) mistakes.push(atEnd(cause));
  for (const [path, text] of one.writes ?? []) {
    if (writtenBy(run, path) !== undefined)
      mistakes.push(...differencesFrom(text ?? "", run, comparison, path));
    else mistakes.push(atEnd(`The program does not write the file ${quote(path, 200)}.`));
  }
  if (typeof exitCode === "number" && run.ending.kind === "exited" && run.ending.code !== exitCode)
    mistakes.push(atEnd(`The program ends with exit code ${run.ending.code}, where ${exitCode} belongs.`));
  return mistakes;
}

function missingLine({ lines, comparison }: Case, { output }: Run): string | undefined {
  const missing = firstMissing(lines ?? [], output, comparison);
  if (missing === undefined) return undefined;
  return firstMissing([missing], output, comparison) === undefined
    ? `${quote(missing, 160)} comes too early, or too few times.`
    : `The program does not print ${quote(missing, 160)}.`;
}

function missingPattern({ pattern, title }: Case, { output }: Run): string | undefined {
  if (!pattern) return undefined;
  if (pattern.programSize() * output.length > MOST_PATTERN_WORK)
    throw new CannotTell(`The output of ${quote(title, 200)} is too long to search for its pattern.`);
  return pattern.test(output)
    ? undefined
    : `Nothing in the output matches the pattern ${quote(pattern.pattern(), 160)}.`;
}

export const hasCrashed = ({ exitCode }: Case, run: Run) =>
  endedBadly(run) && !(run.ending.kind === "exited" && run.ending.code === exitCode);

export const ranOutOfInput = (run: Run) =>
  OUT_OF_INPUT.test(run.errorOutput) && run.typedAt?.length === run.input.length;

export const causeOfCrash = (run: Run) =>
  ranOutOfInput(run) ? "The program asks for more input than the case has." : (causeOfStop(run) ?? "");
