import { GROUND_POSITIONS } from "../../../games/stones/level.ts";

/** What a program printed for one move, or, in the first frame, before any. */
export interface Frame {
  /** All that it printed since the previous state line; empty in the first frame. */
  readonly prompt: string;
  /** With its line end. Empty if it printed none. */
  readonly state: string;
}

/** A program's output, cut into the dialogue's parts however they are worded. Joined, they are the output. */
export interface Transcript {
  /** The questions. */
  readonly opening: string;
  readonly frames: readonly Frame[];
  readonly closing: string;
}

type Span = { start: number; end: number };

/** What is left of a state line in any wording: the player's position, then the ground's four in rising order. */
const STATE_CORE = /^\d{1,2}(?:\D{1,16}\d(?!\d)){4}/;
const AFTER_STATE = /\n|(?=move|you )/i;
const MOVE_PROMPT = /(?:\b(?:enter |your |next )*move\b[^\n:]{0,4})?\(?l\W{1,2}r\W{1,2}p\W{1,2}d\W*$/i;
export const CLOSING = /\byou (lo|un|w)|game over|\b(lose|lost|unlocked|won)\b/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the digits in an escape sequence are no positions
const ESCAPE_SEQUENCE = /\x1b\[[\d;?]{0,20}[A-Za-z]/g;
/** No wording of one part of the dialogue is this long, so the rest of a flood need not be read. */
const LONGEST_PART = 1000;

export function readTranscript(output: string, name: string, mostMoves: number): Transcript {
  const text = output.slice(0, (mostMoves + 2) * LONGEST_PART).replace(ESCAPE_SEQUENCE, "\x1b");
  const spans = findStates(text, name, mostMoves + 2);
  if (spans.length === 0) return withoutStates(text, name);
  claimSurroundings(text, spans);
  const [opening, ...gaps] = gapsAround(text, spans);
  const states = spans.map(({ start, end }) => text.slice(start, end));
  const prompt = gaps.length > 1 || !CLOSING.test(gaps[0].split(":", 1)[0]) ? firstRepeat(gaps[0]) : "";
  const frames: Frame[] = [];

  const early = MOVE_PROMPT.exec(opening.slice(-LONGEST_PART))?.[0];
  if (early === undefined) frames.push({ prompt: "", state: states[0] });
  else frames.push({ prompt: "", state: "" }, { prompt: early, state: states[0] });
  let closing = "";
  for (let [index, gap] of gaps.entries()) {
    const state = states.at(index + 1);
    // Each prompt that no state line answers is a move all the same.
    const unanswered = state === undefined ? prompt : prompt + prompt;
    for (; prompt.trim() !== "" && gap.startsWith(unanswered); gap = gap.slice(prompt.length)) {
      frames.push({ prompt, state: "" });
    }
    if (state === undefined) closing = gap;
    else frames.push({ prompt: gap, state });
  }
  return { opening: opening.slice(0, opening.length - (early?.length ?? 0)), frames, closing };
}

function findStates(text: string, name: string, most: number): Span[] {
  const spans: Span[] = [];
  const numbers = /\d+/g;
  for (let match = numbers.exec(text); match && spans.length < most; match = numbers.exec(text)) {
    const from = spans.at(-1)?.end ?? 0;
    const length = coreLength(text.slice(match.index, match.index + 80), name);
    // A line that leaves positions out is still known by the player.
    const isNamed = text
      .slice(Math.max(from, match.index - 20), match.index)
      .replace(/[#@%$]?\($/, "(")
      .endsWith(`${name}(`);
    if (length === 0 && !isNamed) continue;
    const coreEnd = match.index + length;
    const after = AFTER_STATE.exec(text.slice(coreEnd, coreEnd + 80));
    const end = Math.min(text.length, coreEnd + (after ? after.index + after[0].length : 80));
    spans.push({ start: from + startOfState(text.slice(from, match.index), name), end });
    numbers.lastIndex = end;
  }
  return spans;
}

/** How much of the text, from its start, is a state line's core. 0 if none is. */
function coreLength(text: string, name: string): number {
  const core = STATE_CORE.exec(text)?.[0] ?? "";
  const [, first, second, third] = Array.from(core.matchAll(/\d+/g), Number);
  // A number before the player's name belongs to something else.
  return !core.includes(name) && second === first + 1 && third === second + 1 ? core.length : 0;
}

/** At the player's name or a stone just before it, or else after the last prompt. */
function startOfState(before: string, name: string): number {
  const afterPrompt = Math.max(...[":", "?", ">", "\n"].map((mark) => before.lastIndexOf(mark))) + 1;
  const named = before.toLowerCase().lastIndexOf(name.toLowerCase());
  if (named >= 0 && before.length - named < name.length + 16 && !before.includes("\n", named)) {
    return named - (/[#@%$] ?$/.exec(before.slice(Math.max(0, named - 2), named))?.[0].length ?? 0);
  }
  return before[afterPrompt] === " " ? afterPrompt + 1 : afterPrompt;
}

function gapsAround(text: string, spans: readonly Span[]): string[] {
  const ends = [0, ...spans.map(({ end }) => end)];
  return ends.map((end, index) => text.slice(end, spans.at(index)?.start));
}

/** What stands before or after every state line, such as a label or a blank line, is part of that line. */
function claimSurroundings(text: string, spans: Span[]): void {
  const gaps = gapsAround(text, spans);
  if (spans.length < 2) return;
  const [opening, first] = gaps;
  let shared = 0;
  while (shared < first.length && opening.at(-1 - shared) === first.at(-1 - shared)) shared++;
  const tail = first.slice(first.length - shared);
  // The shared text starts with the end of a prompt, which is no part of a label.
  const label = /^[^:?>]*[:?>]\s*([\s\S]*)/.exec(tail)?.[1] ?? "";

  const shape = (line = "") => line.replace(/\d+/g, "0");
  const [firstLines, lastLines] = [first, gaps[gaps.length - 1]].map((gap) => gap.split(/(?<=\n)/, 20));
  const isExtra = (line: string, at: number) =>
    line.endsWith("\n") &&
    !MOVE_PROMPT.test(line) &&
    !CLOSING.test(line) &&
    at < firstLines.length - 1 &&
    shape(line) === shape(lastLines[at]);
  const extraLines = firstLines.findIndex((line, at) => !isExtra(line, at));
  for (const [index, span] of spans.entries()) {
    if (gaps[index].endsWith(label)) span.start -= label.length;
    span.end += gaps[index + 1].split(/(?<=\n)/, Math.max(0, extraLines)).join("").length;
  }
}

/** The first prompt of several in a row. */
function firstRepeat(text: string): string {
  const again = text.length > 8 ? text.indexOf(text.slice(0, 8), 1) : -1;
  return text.slice(0, again > 0 ? again : LONGEST_PART);
}

/** With no state line to go by, whatever follows the last question is taken for the first one. */
function withoutStates(text: string, name: string): Transcript {
  const lastQuestion = /name\b[^\n:?>]{0,20}[:?>]? ?\n?/i.exec(text.slice(0, LONGEST_PART));
  const named = text.indexOf(name);
  const start = lastQuestion ? lastQuestion.index + lastQuestion[0].length : named < 0 ? text.length : named;
  const rest = text.slice(start, start + LONGEST_PART);
  const state = rest.split(/(?<=\n)|(?=move \()/i, 1)[0].replace(MOVE_PROMPT, "");
  const prompt = /^.*?l\Wr\Wp\Wd\W?:?\s*/i.exec(rest.slice(state.length))?.[0];
  const frames = [{ prompt: "", state }, ...(prompt ? [{ prompt, state: "" }] : [])];
  return { opening: text.slice(0, start), frames, closing: rest.slice(state.length + (prompt?.length ?? 0)) };
}

/** The game as it looked on screen before the state line of a frame, with the moves typed in. */
export function screenUpTo(frames: readonly Frame[], moves: readonly string[], index: number): string {
  const shown = frames.slice(0, index + 1).map(({ prompt, state }, at) => {
    const asked =
      at === 0 ? "" : prompt.replace(/^\s*[^\n]*?[:?>] ?\n?|$/, (text) => `${text}${moves[at - 1]}\n`);
    return at === index ? asked : asked + state;
  });
  return shown.join("");
}

/** What a state line says, whatever its punctuation. */
export interface ShownState {
  readonly position: number | undefined;
  readonly held: string;
  /** The stones shown at positions 1 to 4, by position. */
  readonly ground: readonly string[];
  /** The chest's slashes, which tell an open one from a shut one. */
  readonly lid: string;
}

const STONE = /[#@%$]/g;

export function readState(line: string, name: string): ShownState {
  // Anything before the player's own line is decoration.
  const text = line.slice(line.lastIndexOf("\n", Math.max(0, line.indexOf(name))) + 1);
  const [player, ...cells] = Array.from(text.matchAll(/(\D*)(\d+)/gy), ([, before, number]) => ({
    stones: before.match(STONE)?.join("") ?? "",
    number: /[([]-$/.test(before) ? -number : Number(number),
  }));
  const ground: string[] = [];
  for (const position of GROUND_POSITIONS)
    ground[position] = cells.find(({ number }) => number === position)?.stones ?? "";
  return { position: player?.number, held: player?.stones ?? "", ground, lid: text.replace(/[^/\\]/g, "") };
}

/** A part of the state: the player's position or hands, or a position on the ground. */
export type StateField = "position" | "held" | number;
export const STATE_FIELDS: readonly StateField[] = ["position", "held", ...GROUND_POSITIONS];

export function agree(a: ShownState, b: ShownState, field: StateField): boolean {
  return typeof field === "number" ? a.ground[field] === b.ground[field] : a[field] === b[field];
}

/** The player, the ground and the chest. */
export function partsOf(line: string): string[] {
  const match = /^(\D*\d+[^\w\s#@%$]?)((?:\D*\d+){4}[^\w\s]?)([\s\S]*)$/.exec(line);
  return match ? match.slice(1) : [line, "", ""];
}

/**
 * How a text departs from the right one, in terms that stay the same from line to line: `+[` and `-(` for
 * square brackets. So a slip in the format is known again in later lines, and costs nothing more there.
 */
export function quirksOf(expected: string, actual: string, name: string): string[] {
  if (expected === actual) return [];
  const surplus = new Map<string, number>();
  const count = (text: string, step: number) => {
    for (const token of text.replaceAll(name, "\0")) surplus.set(token, (surplus.get(token) ?? 0) + step);
  };
  count(actual, 1);
  count(expected, -1);
  const quirks = [...surplus].flatMap(([token, extra]) => {
    if (extra === 0) return [];
    return /\d/.test(token) ? ["digit"] : [(extra > 0 ? "+" : "-") + token.replace(STONE, "stone")];
  });
  return quirks.length > 0 ? quirks : ["order"];
}
