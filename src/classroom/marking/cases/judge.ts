// What is wrong with one run of a case, in words for a learner.
import { quote } from "../../../core/text.ts";
import { causeOfDifference, causeOfStop, endedBadly } from "../causes.ts";
import { CannotTell } from "../remarks.ts";
import type { Run } from "../runner.ts";
import type { Finding } from "../scheme.ts";
import { firstMissing, type Mismatch, mismatchesOf } from "./compare.ts";
import type { Case } from "./read.ts";

/** The size of a pattern times the length of the output: about a second's work at worst. */
const MOST_PATTERN_WORK = 20_000_000;
const OUT_OF_INPUT = /^EOFError\b|NoSuchElementException: No line found/m;
const MOST_MISTAKES = 20;

export interface Mistake extends Finding {
  /** For a slip in words or spacing: the right text with what leads up to it, and what stood in its place. */
  readonly wording?: { readonly right: string; readonly wrong: string };
}

/** In the order in which a learner should hear of them. None means that the case is passed. */
export function mistakesIn(one: Case, run: Run): Mistake[] {
  const { expect, exitCode, comparison } = one;
  const { output, ending } = run;
  const atEnd = (cause: string) => ({ run, cause, screen: screenOf(run, output.length) });
  const code = ending.kind === "exited" ? ending.code : undefined;
  const mistakes: Mistake[] = [];
  if (typeof expect === "string") mistakes.push(...differences("the output", expect, output, one, run));

  const missing = one.lines && firstMissing(one.lines, output, comparison);
  if (missing) {
    const isEarlier = missing.after > 0 && !firstMissing([missing.text], output, comparison);
    const text = quote(missing.text, 160);
    mistakes.push(
      atEnd(isEarlier ? `${text} comes too early, or too few times.` : `The program does not print ${text}.`),
    );
  }
  if (one.pattern && code !== undefined) {
    if (one.pattern.programSize() * output.length > MOST_PATTERN_WORK)
      throw new CannotTell(`The output of ${quote(one.title, 200)} is too long to search for its pattern.`);
    if (!one.pattern.test(output))
      mistakes.push(atEnd(`Nothing in the output matches the pattern ${quote(one.pattern.pattern(), 160)}.`));
  }
  for (const [path, text] of one.writes ?? []) {
    const [what, written] = [`the file ${quote(path, 200)}`, run.written?.get(path)];
    if (written === undefined) mistakes.push(atEnd(`The program does not write ${what}.`));
    else
      mistakes.push(
        ...differences(what, text ?? "", written, one, run).map(({ cause, difference }) => ({
          ...atEnd(cause),
          difference,
        })),
      );
  }
  if (hasCrashed(one, run))
    return [
      {
        ...atEnd(causeOfCrash(run)),
        difference: mistakes.at(0)?.difference,
        screen: mistakes.at(0)?.screen ?? screenOf(run, output.length),
      },
    ];
  if (typeof exitCode === "number" && code !== exitCode)
    mistakes.push(atEnd(`The program ends with exit code ${code}, where ${exitCode} belongs.`));
  return mistakes;
}

export const hasCrashed = ({ exitCode }: Case, run: Run) =>
  endedBadly(run) && !(run.ending.kind === "exited" && run.ending.code === exitCode);

export function causeOfCrash(run: Run): string {
  const ranOut =
    OUT_OF_INPUT.test(run.errorOutput) &&
    (run.language !== "java" || run.typedAt?.length === run.input.length);
  return ranOut ? "The program asks for more input than the case has." : (causeOfStop(run) ?? "");
}

/** The output up to an offset, with each line where it was typed. */
function screenOf({ output, input, typedAt = [] }: Run, end: number): string {
  const stops = typedAt.filter((offset) => offset <= end);
  const typed = stops.map(
    (offset, index) => `${output.slice(stops[index - 1] ?? 0, offset)}${input[index]}\n`,
  );
  return typed.join("") + output.slice(stops.at(-1) ?? 0, end);
}

const lineStart = (text: string, offset: number) => text.slice(0, offset).lastIndexOf("\n") + 1;
const lineEnd = (text: string, offset: number) => text.indexOf("\n", offset) + 1 || text.length;

function differences(
  what: string,
  expected: string,
  actual: string,
  { comparison }: Case,
  run: Run,
): Mistake[] {
  const typedAt = actual === run.output ? (run.typedAt ?? []) : [];
  const mismatches = mismatchesOf(expected, actual, comparison)
    .slice(0, MOST_MISTAKES)
    .flatMap(apartFromPrompt);

  /** The space that a prompt lacks is one mistake, and whatever follows the answer another. */
  function apartFromPrompt(mismatch: Mismatch): Mismatch[] {
    const {
      expected: [from, to],
      actual: [start, end],
    } = mismatch;
    if (
      !typedAt.includes(start) ||
      expected[from] !== " " ||
      (to === from + 1 && start === end) ||
      to === from
    )
      return [mismatch];
    return [
      { expected: [from, from + 1], actual: [start, start] },
      { expected: [from + 1, to], actual: [start, end] },
    ];
  }

  function explain({ expected: [from, to], actual: [start, end] }: Mismatch): Mistake {
    const [right, wrong] = [expected.slice(from, to), actual.slice(start, end)];
    // A prompt is a line of its own on the screen, since the answer ends it. What it lacks at its end is its own.
    const isAtPromptEnd = wrong === "" && right.trim() === "" && typedAt.includes(start);
    const head = Math.max(
      lineStart(actual, start),
      typedAt.findLast((offset) => offset <= start - Number(isAtPromptEnd)) ?? 0,
    );
    const nextTyped = typedAt.find((offset) => offset >= end && offset > head) ?? actual.length;
    const tail = wrong.endsWith("\n") ? end : Math.min(lineEnd(actual, end), nextTyped);
    const [before, after] = [actual.slice(head, start), actual.slice(end, tail)];
    // With this one thing mended, so that the cause names no other.
    const [mended, shown] = [before + right + after, actual.slice(head, tail)];
    const wholeLine = expected.slice(lineStart(expected, from), lineEnd(expected, Math.max(from, to - 1)));
    const isOnlyOne = mismatches.every(
      ({ actual: [other] }) => other === start || other < head || other >= tail,
    );
    const lead = /\S*\s*$/.exec(expected.slice(Math.max(0, from - 20), from))?.[0] ?? "";
    return {
      run,
      cause: causeOf(
        typedAt.includes(tail) &&
          (tail < actual.length || !shown.endsWith("\n")) &&
          (!shown.endsWith("\n") || wrong === "\n")
          ? "the prompt"
          : what,
        mended,
        shown,
        right,
        wrong,
        wholeLine,
      ),
      screen: screenOf(run, head),
      difference: {
        kind: "text",
        expected: firstLines(isOnlyOne ? mended : wholeLine),
        actual: isOnlyOne ? shown : actual.slice(lineStart(actual, start), lineEnd(actual, start)),
      },
      wording:
        /\d/.test(right + wrong) || shown === ""
          ? undefined
          : { right: (right.trim() === "" ? lead.replace(/.*\d/, "") : "") + right, wrong },
    };
  }

  function causeOf(
    what: string,
    mended: string,
    shown: string,
    right: string,
    wrong: string,
    wholeLine: string,
  ): string {
    if (shown === "")
      return causeOfDifference(`${quote(wholeLine.trim() || "⏎", 80)} in ${what}`, mended, "", {
        ...run,
        ending: { kind: "exited", code: 0 },
      });
    if (shown.trim() === "" && mended.trim() === "") return `A blank line or white space differs in ${what}.`;
    if (shown.trim() === "") return `${quote(right.trim(), 80)} is missing from ${what}.`;
    if (mended === "")
      return `There is an extra ${quote(wrong.trim().replaceAll("\n", "⏎"), 80)} in ${what}.`;
    const [rightNumber, wrongNumber] = [right, wrong].map((text) =>
      /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN,
    );
    if (rightNumber === wrongNumber && Math.abs(rightNumber) <= Number.MAX_SAFE_INTEGER)
      return `A number in ${what} has the right value, but write it as ${right}, not ${wrong}.`;
    if (!Number.isNaN(rightNumber + wrongNumber)) {
      const { tolerance } = comparison;
      const allowed = tolerance ? `, give or take ${tolerance.amount}${tolerance.isPercent ? "%" : ""}` : "";
      return `There is ${quote(wrong)} in ${what} where ${quote(right)} belongs${allowed}.`;
    }
    return causeOfDifference(what, mended, shown, run);
  }

  return mismatches.map(explain);
}

const firstLines = (text: string) =>
  text
    .slice(0, 2000)
    .split(/(?<=\n)/, 2)
    .join("");
