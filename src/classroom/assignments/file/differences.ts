// Turns the places where two texts part into mistakes that a learner can mend.

import { quote } from "../../../core/text.ts";
import { causeOfDifference } from "../../marking/causes.ts";
import { writtenBy } from "../../marking/conversation.ts";
import type { Run } from "../../marking/runner.ts";
import type { Finding } from "../../marking/scheme.ts";
import { type Comparison, type Mismatch, mismatchesOf, type Span } from "./compare.ts";

const MOST_MISTAKES = 20;
const NUMBER = /^[-+]?[\d.]+(e[-+]?\d+)?$/i;
/** Of a long line, this much before a mistake is shown. */
const LONGEST_LEAD = 60;

export interface Mistake extends Finding {
  /** The same for the mistakes of one line, which are drawn together. */
  readonly line?: string;
  /** For what may be a slip in words or spacing, and so recur in other cases. */
  readonly wording?: { readonly right: string; readonly wrong: string };
}

/** One mistake in its line. */
interface Excerpt {
  readonly what: string;
  readonly right: string;
  readonly wrong: string;
  readonly shown: string;
  /** `shown` with this one mistake mended, so that a cause names no other. */
  readonly mended: string;
}

/** The output up to an offset, with each line where it was typed. */
export function screenOf({ output, input, typedAt = [] }: Run, end = output.length): string {
  const stops = typedAt.filter((offset) => offset <= end);
  const typed = stops.map(
    (offset, index) => `${output.slice(stops[index - 1] ?? 0, offset)}${input[index]}\n`,
  );
  return typed.join("") + output.slice(stops.at(-1) ?? 0, end);
}

export const mistakeAtEnd = (run: Run, cause: string): Mistake => ({ run, cause, screen: screenOf(run) });

const lineStart = (text: string, offset: number) => text.slice(0, offset).lastIndexOf("\n") + 1;
const lineEnd = (text: string, offset: number) => text.indexOf("\n", offset) + 1 || text.length;
const firstLines = (text: string) =>
  text
    .slice(0, 400)
    .split(/(?<=\n)/, 2)
    .join("");

/** In the output, or else in the file that is named. */
export function differencesFrom(
  expected: string,
  run: Run,
  comparison: Comparison,
  file?: string,
): Mistake[] {
  const actual = file === undefined ? run.output : (writtenBy(run, file) ?? "");
  const typedAt = file === undefined ? (run.typedAt ?? []) : [];
  const whole = file === undefined ? "the output" : `the file ${quote(file, 200)}`;
  // Nobody can see how many line ends follow the last line. What should be empty must still be empty.
  const isAtVeryEnd = ({ expected: [from], actual: [start] }: Mismatch) =>
    expected.trim() !== "" && !/[^\n]/.test(expected.slice(from)) && !/[^\n]/.test(actual.slice(start));
  const mismatches = mismatchesOf(expected, actual, comparison)
    .filter((mismatch) => !isAtVeryEnd(mismatch))
    .slice(0, MOST_MISTAKES)
    .flatMap(apartFromPrompt);

  /** The space that a prompt lacks is one mistake, and whatever follows the answer another. */
  function apartFromPrompt(mismatch: Mismatch): Mismatch[] {
    const [[from, to], [start, end]] = [mismatch.expected, mismatch.actual];
    const holdsMore = to > from + 1 || (to > from && end > start);
    if (!typedAt.includes(start) || expected[from] !== " " || !holdsMore) return [mismatch];
    return [
      { expected: [from, from + 1], actual: [start, start] },
      { expected: [from + 1, to], actual: [start, end] },
    ];
  }

  /** On the screen a prompt is a line of its own, since the answer ends it. */
  function lineOf({ expected: [from, to], actual: [start, end] }: Mismatch): Span {
    const endsPrompt = start === end && expected.slice(from, to).trim() === "" && typedAt.includes(start);
    const lastTyped = typedAt.findLast((offset) => (endsPrompt ? offset < start : offset <= start)) ?? 0;
    const head = Math.max(lineStart(actual, start), lastTyped);
    const nextTyped = typedAt.find((offset) => offset >= end && offset > head) ?? actual.length;
    return [head, end > start && actual[end - 1] === "\n" ? end : Math.min(lineEnd(actual, end), nextTyped)];
  }

  /** A stretch of the actual text, with the right text in place of these mistakes. */
  function withMended(some: readonly Mismatch[], [head, tail]: Span): string {
    const pieces = some.map(
      (one, index) =>
        actual.slice(some[index - 1]?.actual[1] ?? head, one.actual[0]) + expected.slice(...one.expected),
    );
    return pieces.join("") + actual.slice(some.at(-1)?.actual[1] ?? head, tail);
  }

  function explain(mismatch: Mismatch): Mistake {
    const [right, wrong] = [expected.slice(...mismatch.expected), actual.slice(...mismatch.actual)];
    const [head, tail] = lineOf(mismatch);
    const left = Math.max(head, mismatch.actual[0] - LONGEST_LEAD);
    const dots = left > head ? "…" : "";
    const inLine = mismatches.filter((other) => lineOf(other)[0] === head && other.actual[0] >= left);
    const lead = actual.slice(left, mismatch.actual[0]);
    const [shown, mended, wanted] = [[], [mismatch], inLine].map(
      (some) => dots + withMended(some, [left, tail]),
    );
    const what = typedAt.includes(tail) && (wrong === "\n" || !shown.endsWith("\n")) ? "the prompt" : whole;
    // White space is told apart by the word before it.
    const word = right.trim() === "" ? (/[^\s\d]*\s*$/.exec(lead)?.[0] ?? "") : "";
    const mayRecur = shown !== "" && !/\d/.test(right + wrong);
    return {
      run,
      line: `${whole} ${head}`,
      cause: causeOf({ what, right, wrong, shown, mended }, comparison, run),
      screen: screenOf(run, file === undefined ? head : undefined),
      difference: { kind: "text", expected: firstLines(wanted), actual: shown },
      wording: mayRecur ? { right: word + right, wrong } : undefined,
    };
  }

  return mismatches.map(explain);
}

function causeOf(
  { what, right, wrong, shown, mended }: Excerpt,
  { tolerance }: Comparison,
  run: Run,
): string {
  const firstLine = (text: string) => quote(text.trim().split("\n", 1)[0], 80);
  if (shown.trim() === "" && mended.trim() === "") return `A blank line or white space differs in ${what}.`;
  if (shown.trim() === "") {
    const isMisdirected = run.errorOutput.includes(right.trim());
    return isMisdirected
      ? `The program prints ${firstLine(right)} on standard error, but it belongs in ${what}.`
      : `${firstLine(right)} is missing from ${what}.`;
  }
  if (mended === "") return `There is an extra ${firstLine(wrong)} in ${what}.`;
  if (!NUMBER.test(right) || !NUMBER.test(wrong))
    return causeOfDifference(what, mended.slice(0, 400), shown.slice(0, 400), run);
  if (Number(right) === Number(wrong) && Math.abs(Number(right)) <= Number.MAX_SAFE_INTEGER)
    return `A number in ${what} has the right value, but write it as ${quote(right)}, not ${quote(wrong)}.`;
  const allowed = tolerance ? `, give or take ${tolerance.amount}${tolerance.isPercent ? "%" : ""}` : "";
  return `There is ${quote(wrong)} in ${what} where ${quote(right)} belongs${allowed}.`;
}
