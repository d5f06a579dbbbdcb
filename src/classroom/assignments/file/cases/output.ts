// Cases that say what a run must have printed and written by its end.
import * as v from "valibot";
import { quote } from "../../../../core/text.ts";
import { writtenBy } from "../../../marking/conversation.ts";
import { CannotTell } from "../../../marking/remarks.ts";
import type { Run } from "../../../marking/runner.ts";
import { firstMissing } from "../compare.ts";
import { differencesFrom, type Mistake, mistakeAtEnd } from "../differences.ts";
import type { CaseKind } from "../kind.ts";
import type { Case } from "../read.ts";
import { files, lines, number, optional, text } from "../values.ts";

/** The size of a pattern times the length of the output. */
const MOST_PATTERN_WORK = 20_000_000;

export const OUTPUT_FIELDS = {
  expect: optional("All that the program prints. trove record fills this in.", text),
  lines: optional("Texts that must be printed in this order, each within a line.", lines),
  pattern: optional("A regular expression (RE2) that must match somewhere in the output.", text),
  writes: optional(
    "Files that the program must write. trove record fills in their text.",
    files(v.nullable(text)),
  ),
  exitCode: optional(
    "The code that the program must end with.",
    number(/^\d+$/, 0, 255, "a whole number from 0 to 255", "integer"),
  ),
  errors: optional("Texts that must be printed on standard error, in this order.", lines),
};

export const OUTPUT: CaseKind = {
  has: () => true,
  script: (one) => ({ outputs: [...(one.writes?.keys() ?? [])] }),
  mistakes,
};

function mistakes(one: Case, run: Run): Mistake[] {
  const { expect, exitCode, comparison } = one;
  const found = typeof expect === "string" ? differencesFrom(expect, run, comparison) : [];
  const add = (cause: string) => found.push(mistakeAtEnd(run, cause));
  for (const cause of [missingLine(one, run), missingPattern(one, run)]) if (cause) add(cause);
  for (const [path, text] of one.writes ?? []) {
    if (writtenBy(run, path) !== undefined) found.push(...differencesFrom(text ?? "", run, comparison, path));
    else add(`The program does not write the file ${quote(path, 200)}.`);
  }
  if (typeof exitCode === "number" && run.ending.kind === "exited" && run.ending.code !== exitCode)
    add(`The program ends with exit code ${run.ending.code}, where ${exitCode} belongs.`);
  return found;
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
