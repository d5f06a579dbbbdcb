import { type Change, diffChars } from "diff";
import { groupsOf } from "../../core/groups.ts";
import { counted, listed } from "../../core/text.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../marking/assignment.ts";
import type { MarkedWith } from "../marking/result.ts";
import type { Run } from "../marking/runner.ts";
import {
  type CheckResult,
  type Difference,
  type Finding,
  lostBy,
  type TaskResult,
} from "../marking/scheme.ts";
import type { Draw } from "../program.ts";
import { clipped, NO_PAINT, type Paint, visible } from "./display.ts";

const SCREEN_LINES = 8;
/** Enough for a map and a menu. */
export const FLAG_SCREEN_LINES = 30;
/** Above a map of the program's own, which takes room and says more. */
const SCREEN_LINES_ABOVE_MAP = 3;
const MOST_INPUT_LINES = 20;
/** The input is shown in lines that fit 80 columns. */
const INPUT_LINE = /\S.{0,65}(?= |$)|\S+/g;
/** Causes that differ only in this are one mistake. */
const CIRCUMSTANCE = /the \w+ question|after [\d.]+ s( of silence)?/;

const indented = (lines: readonly string[]) => lines.map((line) => (line === "" ? "" : `  ${line}`));

/** What a learner reads about one task: each mistake once, then the checks that could not be made. */
export const taskFeedback = (...given: Parameters<typeof feedbackBlocks>) =>
  feedbackBlocks(...given).flatMap((block, index) => (index === 0 ? block : ["", ...block]));

/** Each block is a heading and, for a mistake, its cause and the details, which are indented. */
export function feedbackBlocks(
  { name, checks }: TaskResult,
  options: MarkedWith,
  paint = NO_PAINT,
  withRepeat = true,
): string[][] {
  const lost = (some: readonly CheckResult[]) => paint.faint(`(−${lostBy(some)})`);
  const titles = (some: readonly CheckResult[]) => some.map(({ title }) => title).join("; ");
  const failures = checks.filter((check) => check.status === "failed");
  const blocks = groupsOf(failures, ({ finding }) => finding.cause.replace(CIRCUMSTANCE, "")).map((group) => [
    `${paint.bad("✗")} ${paint.strong(titles(group))} ${lost(group)}`,
    ...indented(findingLines(group[0].finding, options, paint, withRepeat)),
  ]);
  const blocked = checks.filter((check) => check.status === "blocked");
  for (const group of groupsOf(blocked, ({ by }) => by)) {
    const reason = `blocked by ${group[0].by}${group[0].by === name ? ", see above" : ""}`;
    blocks.push([`${paint.held("–")} ${titles(group)}: ${paint.held(reason)} ${lost(group)}`]);
  }
  return blocks;
}

export function findingLines(
  finding: Finding,
  options: MarkedWith,
  paint: Paint = NO_PAINT,
  withRepeat = true,
): string[] {
  const { run, cause, screen, difference, picture, hint, isHidden } = finding;
  if (isHidden) return [cause];
  const label = (text: string) => paint.faint(text.padEnd(10));
  const room = difference?.kind === "map" && difference.actual ? SCREEN_LINES_ABOVE_MAP : SCREEN_LINES;
  const part = (title: string, lines: readonly string[]) =>
    lines.map((line, index) => `${label(index === 0 ? title : "")} ${visible(line)}`);
  return [
    visible(cause),
    "",
    ...part("Test", testLines(run)),
    ...part("Random", run.random ? [clipped(run.random.map(describeDraw).join(", "))] : []),
    ...part("Arguments", run.args?.length && run.outputs ? [clipped(asWords(run.args))] : []),
    ...part("Given", run.outputs ? (run.files ?? []).map(({ path }) => path) : []),
    ...part("Input", inputLines(run)),
    ...screenLines(screen, room, paint),
    ...(difference ? drawDifference(difference, paint) : []),
    ...part("Picture", picture?.split("\n") ?? []),
    ...part("Hint", hint?.trimEnd().split("\n") ?? []),
    ...(withRepeat ? [`${label("Repeat")} ${paint.faint(visible(repeatCommand(run, options)))}`] : []),
  ];
}

function testLines({ code }: Run): string[] {
  const lines =
    code
      ?.trimEnd()
      .split("\n")
      .map((line) => clipped(line)) ?? [];
  return lines.length > MOST_INPUT_LINES ? [...lines.slice(0, MOST_INPUT_LINES), "…"] : lines;
}

const describeDraw = ({ share, outcomes }: Draw) =>
  outcomes ? `${Math.ceil(share * outcomes)} of ${outcomes}` : `${share}`;

/** On one line. One that is empty or holds a space stands in quotes. */
export const asWords = (lines: readonly string[]) =>
  lines.map((line) => (/^[^\s"]+$/.test(line) ? line : JSON.stringify(line))).join(" ");

export function inputLines({ input }: Run): string[] {
  const lines = (asWords(input).match(INPUT_LINE) ?? []).map((line) => clipped(line));
  return lines.length > MOST_INPUT_LINES ? [...lines.slice(0, MOST_INPUT_LINES), "…"] : lines;
}

/** The end of what a program showed. */
export function screenLines(screen: string, room: number, paint: Paint): string[] {
  const lines = screen === "" ? [] : screen.replace(/\n$/, "").split("\n");
  const hidden = Math.max(0, lines.length - room);
  const shown = lines.slice(hidden).map((line) => visible(clipped(line)));
  if (hidden > 0) shown.unshift(paint.faint(`(${counted(hidden, "earlier line")})`));
  return shown.map((line, index) =>
    `${paint.faint(`${(index === 0 ? "Screen" : "").padEnd(8)} │`)} ${line}`.trimEnd(),
  );
}

/** `blocked by Player's turn`, or nothing if no other task's mistake is in the way. */
export function blockedNote({ name, checks }: TaskResult): string {
  const tasks = new Set(
    checks.flatMap((check) => (check.status === "blocked" && check.by !== name ? [check.by] : [])),
  );
  return tasks.size > 0 ? `blocked by ${listed([...tasks])}` : "";
}

/** With more pieces than this, the texts have only chance letters in common. */
const MOST_PIECES = 31;
const STAND_INS: Readonly<Record<string, string>> = { " ": "·", "\n": "⏎", "\t": "→" };

export function drawDifference(difference: Difference, paint: Paint): string[] {
  return difference.kind === "map" ? drawMaps(difference, paint) : drawTexts(difference, paint);
}

function piecesOf(expected: string, actual: string): Change[] {
  const [right, shown] = [[...expected], [...actual]];
  // A diff would explain two swapped characters by moving the one between them.
  if (right.length === shown.length && right.filter((letter, at) => letter !== shown[at]).length <= 2) {
    return right.flatMap((letter, at) => diffChars(letter, shown[at]));
  }
  const pieces = diffChars(expected, actual);
  const kept = pieces.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
  const isAlike = pieces.length <= MOST_PIECES && kept >= Math.min(right.length, shown.length) / 2;
  return isAlike ? pieces : [...diffChars(expected, ""), ...diffChars("", actual)];
}

function drawTexts({ expected, actual }: Difference, paint: Paint): string[] {
  // A line end that both have needs no showing.
  const end = expected.endsWith("\n") && /[^\n]\n$/.test(actual) ? -1 : undefined;
  const pieces = piecesOf(expected.slice(0, end), clipped(actual.slice(0, end)));
  const side = (label: string, other: "added" | "removed", brush: Paint["wanted"]) => {
    const own = pieces.filter((piece) => !piece[other]);
    let [line, carets] = ["", ""];
    for (const [index, { value, added, removed }] of own.entries()) {
      const differs = added || removed;
      const isBlank = value.trim() === "";
      const pattern = differs && isBlank ? /\s/g : index === own.length - 1 ? / (?= *$)|[\n\t]/g : /[\n\t]/g;
      const text = visible(value.replace(pattern, (space) => STAND_INS[space] ?? space));
      line += differs ? brush(text) : text;
      carets += (differs ? "^" : " ").repeat([...text].length);
    }
    const marks = carets.trim() !== "" && /[^^]/.test(carets) ? [`${" ".repeat(11)}${carets.trimEnd()}`] : [];
    return [`${paint.faint(`${label.padEnd(8)} │`)} ${line || paint.faint("(nothing)")}`, ...marks];
  };
  return [...side("Expected", "added", paint.wanted), ...side("Yours", "removed", paint.unwanted)];
}

function drawMaps({ expected, actual, before }: Difference, paint: Paint): string[] {
  const [right, shown, earlier] = [expected, actual, before?.map ?? ""].map((map) =>
    map ? map.split("\n") : [],
  );
  const heading = before?.key ? `Expected after ${clipped(before.key, 11)}` : "Expected";
  const width = Math.max(right[0].length, heading.length) + 3;
  const column = (row = "", other = "", brush: Paint["wanted"]) => {
    const cells = [...row].map((cell, at) => {
      const symbol = visible(cell) === cell ? cell : "?";
      return shown.length === 0 || cell === other[at] ? symbol : brush(STAND_INS[symbol] ?? symbol);
    });
    return cells.join("") + " ".repeat(Math.max(0, width - cells.length));
  };
  const titles = [...(before ? ["Before"] : []), heading, shown.length > 0 ? "Yours" : "Yours: no such map"];
  const rows = Array.from({ length: Math.max(right.length, shown.length) }, (_, index) => {
    const row = right.at(index) ?? "";
    const mine = shown.at(index);
    const wrong =
      mine === undefined ? [] : [...row].flatMap((cell, at) => (cell === mine[at] ? [] : [at + 1]));
    const note = wrong.length === 0 ? "" : `< column ${clipped(wrong.join(", "), 14)}`;
    const first = before ? paint.faint((earlier.at(index) ?? "").padEnd(width)) : "";
    return `${first}${column(row, mine, paint.wanted)}${column(mine, row, paint.unwanted)}${note}`.trimEnd();
  });
  const head = titles.map((title) => title.padEnd(width)).join("");
  return [paint.faint(head.trimEnd()), ...rows];
}

type Started = MarkedWith["program"];

function shellWord(word: string, { isWindows }: Started): string {
  if (isWindows) return /^[\w+=:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^([\w@%+=:,./-]|\{map\})+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export const commandLine = (program: Started, words = program.command) =>
  words.map((word) => shellWord(word, program)).join(" ");

/** A command that repeats one run. Where it can, it leaves the marker out, so that a debugger fits in. */
export function repeatCommand(run: Run, options: MarkedWith): string {
  const { assignment, program, seed, repeatFlags, timeoutMilliseconds, from, settingsFile } = options;
  const { command, folder, isWindows } = program;
  const timeout = timeoutMilliseconds / 1000;
  const flags = [
    ...(assignment.usesSeed ? [`--seed=${seed}`] : []),
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : [`--timeout=${timeout}`]),
    ...repeatFlags,
    ...(settingsFile ? ["--settings", settingsFile] : []),
  ];
  const marker = ["trove", "mark", assignment.name, ...flags, "--run", run.name];
  if (command.length === 0)
    return commandLine(program, from && from !== "." ? [...marker, "--from", from] : marker);
  const byMarker = [...marker, "--", ...command];
  const alone = commandLine(program, [...command, ...(run.args ?? [])]);
  const piped = `printf '%s\\n' ${commandLine(program, run.input)} | ${alone}`;
  const needsMarker = run.files?.length || run.code || run.main || run.random || run.stopsAfterInput;
  const line = needsMarker || run.input.length === 0 || isWindows ? commandLine(program, byMarker) : piped;
  return folder === undefined ? line : `(cd ${shellWord(folder, program)} && ${line})`;
}
