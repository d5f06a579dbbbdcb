// Cases that say what a run must have printed and written by its end, and how it must end.
import * as v from "valibot";
import { quote } from "../../../../core/text.ts";
import { writtenBy } from "../../../marking/conversation.ts";
import type { Run } from "../../../marking/runner.ts";
import { firstMissing } from "../compare.ts";
import { differencesFrom, type Mistake, mistakeAtEnd, screenOf } from "../differences.ts";
import type { CaseKind } from "../kind.ts";
import { withoutPrompts, withPrompts } from "../prompts.ts";
import type { Case } from "../read.ts";
import { files, inEditor, lines, optional, text } from "../values.ts";
import { missingAnswers } from "./answers.ts";

const EXIT_CODE = 'a whole number from 0 to 255, or "nonzero"';

export const OUTPUT_FIELDS = {
  expect: optional("All that the program prints. trove record fills this in.", text),
  lines: optional("Texts that must be printed in this order, each within a line.", lines),
  pattern: optional("A regular expression (RE2) that must match somewhere in the output.", text),
  errors: optional("Texts that must be printed on standard error, in this order.", lines),
  writes: optional(
    "Files that the program must write. trove record fills in their text.",
    files(v.nullable(text)),
  ),
  exitCode: optional(
    "The code that the program must end with, or nonzero for any but 0. A crash never passes.",
    v.pipe(
      v.string(EXIT_CODE),
      v.check((word) => /^non-?zero$/i.test(word) || (/^\d+$/.test(word) && Number(word) <= 255), EXIT_CODE),
      v.transform((word) => (/^\d/.test(word) ? Number(word) : ("nonzero" as const))),
      inEditor({
        type: ["integer", "string"],
        anyOf: [{ type: "integer", minimum: 0, maximum: 255 }, { const: "nonzero" }],
      }),
    ),
  ),
};

export const OUTPUT: CaseKind = {
  has: () => true,
  expectsSomething: ({ lines, pattern, errors, exitCode }) =>
    Array.isArray(lines) || pattern !== undefined || !!errors?.length || exitCode === "nonzero",
  script: (one) => ({ outputs: [...(one.writes?.keys() ?? [])] }),
  mistakes,
};

function mistakes(one: Case, run: Run): Mistake[] {
  // With a judge, what is expected is only one of the right answers.
  const found = one.judge ? [] : differencesInOutput(one, run);
  const add = (cause?: string) => cause && found.push(mistakeAtEnd(run, cause));
  for (const cause of missingAnswers(one, run)) add(cause);
  const error = missingError(one, run);
  if (error) found.push({ run, cause: error, screen: screenOf(run) + run.errorOutput });
  for (const [path, text] of one.writes ?? []) {
    if (writtenBy(run, path) === undefined) add(`The program does not write the file ${quote(path, 200)}.`);
    else if (!one.judge) found.push(...differencesFrom(text ?? "", run, one.comparison, path));
  }
  add(wrongExit(one, run));
  return found;
}

/** The run as `expect` is compared with it, and as it is recorded. */
export const asExpected = ({ comparison }: Case, run: Run) =>
  comparison.ignoresPrompts ? withPrompts(run, () => "") : run;

export function differencesInOutput(one: Case, run: Run): Mistake[] {
  const { expect, comparison, code } = one;
  if (typeof expect !== "string") return [];
  // `expect: 6` is how anyone writes what `print(6)` gives.
  const isLoose = comparison.ignoresPrompts || typeof code === "string";
  const against = (seen: Run) => {
    const lacksLineEnd = isLoose && /[^\n]$/.test(expect) && seen.output.endsWith("\n");
    return differencesFrom(lacksLineEnd ? `${expect}\n` : expect, seen, comparison);
  };
  if (!comparison.ignoresPrompts) return against(run);
  const whole = expect.replace(/(?<=[^\n])$/, "\n");
  const answers = withoutPrompts(run, whole, comparison);
  if (against(answers).length === 0) return [];
  // A greeting is no mistake, so it stays out. But with lines missing, a wrong answer may have been taken for a prompt.
  const countLines = (text: string) => text.match(/\S.*/g)?.length ?? 0;
  const told = countLines(answers.output) >= countLines(expect) ? answers : asExpected(one, run);
  return against(told).map((mistake) => ({ ...mistake, run, screen: screenOf(run) }));
}

function missingError({ errors, comparison }: Case, { output, errorOutput }: Run): string | undefined {
  const missing = firstMissing(errors ?? [], errorOutput, comparison);
  if (missing === undefined) return undefined;
  const words = quote(missing, 160);
  if (firstMissing([missing], errorOutput, comparison) === undefined)
    return `${words} comes too early on standard error, or too few times.`;
  return firstMissing([missing], output, comparison) === undefined
    ? `The program prints ${words} on standard output, but it belongs on standard error.`
    : `The program does not print ${words} on standard error.`;
}

function wrongExit({ exitCode }: Case, { ending }: Run): string | undefined {
  if (exitCode === undefined || exitCode === null) return undefined;
  const wanted = exitCode === "nonzero" ? "a code other than 0" : exitCode;
  if (ending.kind !== "exited") return `The program does not end, but it should exit with ${wanted}.`;
  const fits = exitCode === "nonzero" ? ending.code !== 0 : ending.code === exitCode;
  return fits
    ? undefined
    : `The program ends with exit code ${ending.code}, but it should end with ${wanted}.`;
}
