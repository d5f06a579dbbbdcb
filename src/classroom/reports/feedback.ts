import { counted, listed } from "../../core/text.ts";
import type { MarkingOptions } from "../marking/marking.ts";
import type { CheckResult, Finding, TaskResult } from "../marking/scheme.ts";
import { drawDifference } from "./difference.ts";
import { clipped, NO_PAINT, type Paint, visible } from "./display.ts";
import { repeatCommand } from "./repeat.ts";

const SCREEN_LINES = 8;
/** Above a map of the program's own, which takes room and says more. */
const SCREEN_LINES_ABOVE_MAP = 3;
/** The input is shown whole, in lines that fit 80 columns. */
const INPUT_LINE = /\S.{0,65}(?= |$)|\S+/g;
/** Causes that differ only in this are one mistake. */
const CIRCUMSTANCE = /the \w+ question|after [\d.]+ s( of silence)?/;

const indented = (lines: readonly string[]) => lines.map((line) => (line === "" ? "" : `  ${line}`));

/** What a learner reads about one task: each mistake once, then the checks that could not be made. */
export function taskFeedback(
  { name, checks }: TaskResult,
  options: MarkingOptions,
  paint = NO_PAINT,
): string[] {
  const lost = (some: readonly CheckResult[]) =>
    paint.faint(`(−${some.reduce((sum, { marks }) => sum + marks, 0)})`);
  const titles = (some: readonly CheckResult[]) => some.map(({ title }) => title).join("; ");
  const failures = checks.filter((check) => check.status === "failed");
  const blocks = groupBy(failures, ({ finding }) => finding.cause.replace(CIRCUMSTANCE, "")).map((group) => [
    `${paint.bad("✗")} ${paint.strong(titles(group))} ${lost(group)}`,
    ...indented(findingLines(group[0].finding, options, paint)),
  ]);
  const blocked = checks.filter((check) => check.status === "blocked");
  for (const group of groupBy(blocked, ({ by }) => by)) {
    const reason = `blocked by ${group[0].by}${group[0].by === name ? ", see above" : ""}`;
    blocks.push([`${paint.held("–")} ${titles(group)}: ${paint.held(reason)} ${lost(group)}`]);
  }
  return blocks.flatMap((block, index) => (index === 0 ? block : ["", ...block]));
}

export function findingLines(finding: Finding, options: MarkingOptions, paint: Paint = NO_PAINT): string[] {
  const { run, cause, screen, difference } = finding;
  const label = (text: string) => paint.faint(text.padEnd(10));
  const lines = screen === "" ? [] : screen.replace(/\n$/, "").split("\n");
  const room = difference?.kind === "map" && difference.actual ? SCREEN_LINES_ABOVE_MAP : SCREEN_LINES;
  const hidden = Math.max(0, lines.length - room);
  const input = run.input.join(" ").match(INPUT_LINE) ?? [];
  const shown = lines.slice(hidden).map((line) => visible(clipped(line)));
  if (hidden > 0) shown.unshift(paint.faint(`(${counted(hidden, "earlier line")})`));
  return [
    visible(cause),
    "",
    ...input.map((line, index) => `${label(index === 0 ? "Input" : "")} ${visible(line)}`),
    ...shown.map((line, index) =>
      `${paint.faint(`${(index === 0 ? "Screen" : "").padEnd(8)} │`)} ${line}`.trimEnd(),
    ),
    ...(difference ? drawDifference(difference, paint) : []),
    `${label("Repeat")} ${paint.faint(visible(repeatCommand(run, options)))}`,
  ];
}

/** `blocked by Player's turn`, or nothing if no other task's mistake is in the way. */
export function blockedNote({ name, checks }: TaskResult): string {
  const tasks = new Set(
    checks.flatMap((check) => (check.status === "blocked" && check.by !== name ? [check.by] : [])),
  );
  return tasks.size > 0 ? `blocked by ${listed([...tasks])}` : "";
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}
