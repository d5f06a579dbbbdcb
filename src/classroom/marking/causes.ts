import { diffWordsWithSpace } from "diff";
import { quote } from "../../core/text.ts";
import { adviceIn } from "../languages.ts";
import { describeEnding } from "../program.ts";
import type { Run } from "./runner.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives binary output away
const NOT_TEXT = /[\u0000-\u0006\u000e-\u001a\ufffd]/;
const NOT_TEXT_CAUSE =
  "The program prints bytes that are not text, perhaps from a variable that was never set.";
/** These are named, because they are hard to see between quotes and to tell apart. */
const QUOTATION_MARKS = new Map([
  ['"', 'double quote (")'],
  ["'", "single quote (')"],
  ...[..."“”„‘’‚"].map((mark) => [mark, `curly quote (${mark})`] as const),
]);
const ERROR_LINE = /Exception\b|Error\b|^\w+\.error\b|\bpanicked\b/m;

/** What a program says when it wants a real terminal, a window or a library, and so fails here only. */
const NEEDS_MORE =
  /java\.io\.Console\b|HeadlessException|\/dev\/tty|termios\.error|setRawMode is not|_curses\.error|TclError|Inappropriate ioctl|Error opening terminal|ModuleNotFoundError|Cannot find (module|package) '[^./]/;

/** How to fix the usual mistakes, in the program's language. Where that is unknown, in the assignment's. */
export const adviceFor = ({ language = "java" }: Run) => adviceIn(language);

/** Why the run says nothing about the program, if it failed for want of something that the marker cannot give. */
export function unmetNeed(run: Run): string | undefined {
  if (!endedBadly(run) || !NEEDS_MORE.test(errorLine(run.errorOutput) ?? "")) return undefined;
  return `${causeOfStop(run)} It needs a real terminal, a window or a library that it does not have here.`;
}

export const withoutSpace = (text: string) => text.replace(/\s+/g, "");

/** The assignments settle no exit code, so one other than 0 is a crash only with an error message. */
export function endedBadly({ ending, errorOutput }: Run): boolean {
  return ending.kind !== "exited" || (ending.code !== 0 && ERROR_LINE.test(errorOutput));
}

/** Why a run that had input left stopped short, or `undefined` if it ended of its own accord. */
export function causeOfStop(run: Run): string | undefined {
  const { ending, errorOutput } = run;
  if (ending.kind === "not-run") return ending.reason;
  if (/NoSuchElementException/.test(errorOutput) && /java\.util\.Scanner/.test(errorOutput)) {
    return "A Scanner found no input left. Closing one Scanner closes System.in for all of them. Make only one Scanner, share it, and leave it open.";
  }
  if (ending.kind === "exited" && ending.code === 0) return undefined;
  const happened = `The program ${describeEnding(ending)}`;
  if (ending.kind === "timed-out" && !run.readInput) return `${happened}, and never read its input.`;
  if (ending.kind === "timed-out") return `${happened}: look for a loop that never ends.`;
  if (ending.kind === "flooded" && NOT_TEXT.test(run.output))
    return `${happened}, in bytes that are not text.`;
  if (ending.kind === "flooded") return `${happened}: look for a loop that never ends.`;
  const error = errorLine(errorOutput);
  return error ? `${happened}: ${quote(error, 160)}.` : `${happened}.`;
}

/** The line of a stack trace that says what went wrong, and where it happened if the next line tells. */
export function errorLine(errorOutput: string): string | undefined {
  const lines = errorOutput.slice(-20_000).trim().split("\n");
  const index = lines.findIndex((line) => /^\S/.test(line) && ERROR_LINE.test(line) && !/^throw /.test(line));
  if (index < 0) return lines.at(-1)?.trim();
  const frame = lines.slice(index + 1).find((line) => /^\s+at (?!java\.|.*node:)/.test(line));
  const place = frame?.match(/[\w.-]+:\d+/)?.[0];
  return lines[index].replace(/^Exception in thread "main" /, "") + (place ? ` at ${place}` : "");
}

export function causeOfNotText(output: string): string | undefined {
  return NOT_TEXT.test(output) ? NOT_TEXT_CAUSE : undefined;
}

/** Whether a program prints the same whatever it is given, as one does that replays a stored game. */
export function ignoresInput(runs: readonly Run[]): boolean {
  return runs.length > 1 && runs.every(({ output }) => output === runs[0].output);
}

export const IGNORES_INPUT =
  "The program prints the same output for every input, so it earns no marks. It must read the input and play the game.";

/** The likely cause of a difference between two pieces of output. `what` names the piece: `the prompt`. */
export function causeOfDifference(what: string, expected: string, actual: string, run: Run): string {
  if (actual.trim() === "") {
    // Python's stack traces quote the source, and with it the prompt.
    if (run.errorOutput.split(/^Traceback /m, 1)[0].includes(expected.trim())) {
      return `The program prints ${what} on standard error, but it belongs on standard output.`;
    }
    return causeOfStop(run) ?? `The program does not print ${what}.`;
  }
  if (actual.includes("\x1b")) return `There is a colour or cursor code in ${what}: print plain text only.`;
  if (NOT_TEXT.test(actual)) return NOT_TEXT_CAUSE;
  if (withoutSpace(actual) === withoutSpace(expected)) return causeInSpacing(what, expected, actual, run);
  if (lettersOf(actual) === lettersOf(expected))
    return `The right characters are in the wrong order in ${what}.`;
  const changes = diffWordsWithSpace(expected, actual.slice(0, 400)).filter(
    ({ value }) => value.trim() !== "",
  );
  const first = changes.findIndex(({ added, removed }) => added || removed);
  const [change, next] = first < 0 ? [] : changes.slice(first);
  if (!change) return `There is more text after ${what}.`;
  const text = quoteLines(change.value);
  const mark = QUOTATION_MARKS.get(change.value.trim());
  if (change.added) return `There is an extra ${mark ?? text} in ${what}.`;
  if (!next?.added) return `${mark ? `A ${mark}` : text} is missing from ${what}.`;
  const written = quoteLines(next.value);
  const writtenMark = QUOTATION_MARKS.get(next.value.trim());
  if (mark || writtenMark)
    return `There is ${writtenMark ? `a ${writtenMark}` : written} in ${what} where ${mark ? `a ${mark}` : text} belongs.`;
  return written.toLowerCase() === text.toLowerCase()
    ? `The letter case differs in ${what}: write ${text}, not ${written}.`
    : `There is ${written} in ${what} where ${text} belongs.`;
}

const lettersOf = (text: string) => [...text].sort().join("");
const quoteLines = (text: string) => quote(text.trim().replaceAll("\n", "⏎"));

function causeInSpacing(what: string, expected: string, actual: string, run: Run): string {
  const surplus = (pattern: RegExp) => actual.split(pattern).length - expected.split(pattern).length;
  if (actual.endsWith("\n") && !expected.endsWith("\n")) {
    return `There is a line end (newline) after ${what}: ${adviceFor(run).stayOnLine}, so that the answer is typed on the same line.`;
  }
  if (surplus(/\n/) > 0) return `There is an extra line end (newline) in or around ${what}.`;
  if (surplus(/\n/) < 0) return `The line end (newline) after ${what} is missing: ${adviceFor(run).endLine}.`;
  if (surplus(/[^\S \n]/) > 0)
    return `There is a tab or other white space in ${what} that is not a plain space.`;
  const where = actual.trimEnd() === expected.trimEnd() ? "at the end of" : "in";
  if (surplus(/ /) < 0) return `A space is missing ${where} ${what}.`;
  return surplus(/ /) > 0 ? `There is an extra space ${where} ${what}.` : `A space is misplaced in ${what}.`;
}
