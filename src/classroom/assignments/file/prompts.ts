// Tells a program's prompts from its answers, by where its output stood when each line was typed.
import type { Run } from "../../marking/runner.ts";
import { type Comparison, mismatchesOf } from "./compare.ts";

/** What is printed from one typed line to the next. `before` and `prompt` together are all of it. */
interface Turn {
  readonly before: string;
  /** The line that it left open for the answer. Without one, its last line, if that reads like a question. */
  readonly prompt: string;
  /** It waited for input after this. */
  readonly asks: boolean;
}

const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const isBlank = (text: string) => text.trim() === "";

export const cutAt = (text: string, offsets: readonly number[] = []) =>
  [0, ...offsets].map((start, index) => text.slice(start, offsets[index]));

export function turnsOf({ output, typedAt = [], ending }: Run): Turn[] {
  const known = new Set<string>();
  return cutAt(output, typedAt).map((text, index) => {
    const asks = index < typedAt.length || ending.kind === "stopped";
    const start = text.trimEnd().lastIndexOf("\n") + 1;
    const last = text.slice(start);
    const isQuestion = index === 0 || !last.includes("\n") || /[?:>？：]\s*$/.test(last);
    // A program that reads to the end of its input asks once more than it is answered.
    if (!known.has(last) && !(asks && isQuestion)) return { before: text, prompt: "", asks };
    if (!last.includes("\n") || index === 0) known.add(last);
    return { before: text.slice(0, start), prompt: last, asks };
  });
}

function withTexts(run: Run, texts: readonly string[]): Run {
  let length = 0;
  const ends = texts.map((text) => {
    length += text.length;
    return length;
  });
  return { ...run, output: texts.join(""), typedAt: run.typedAt && ends.slice(0, -1) };
}

export const withPrompts = (run: Run, change: (prompt: string) => string) =>
  withTexts(
    run,
    turnsOf(run).map(({ before, prompt }) => before + (prompt && change(prompt))),
  );

export const onlyPrompts = (run: Run) =>
  withTexts(
    run,
    turnsOf(run).map(({ prompt }) => prompt),
  );

/**
 * For each turn, the lines that every run prints before it reads again, whatever was just typed. They belong to a
 * question or a menu, unless some case expects them.
 */
export function questionsIn(runs: readonly Run[], expected: readonly string[]): Set<string>[] {
  const answers = new Set(expected.flatMap(linesOf).map((line) => line.trim()));
  const turns: { typed: Set<string>; lines: Set<string> }[] = [];
  for (const { output, typedAt, input } of runs) {
    for (const [turn, text] of cutAt(output, typedAt).slice(0, -1).entries()) {
      const lines = linesOf(text).filter((line) => turns[turn]?.lines.has(line) ?? !answers.has(line.trim()));
      turns[turn] = { typed: (turns[turn]?.typed ?? new Set()).add(input[turn - 1]), lines: new Set(lines) };
    }
  }
  return turns.map(({ typed, lines }) => (typed.size > 1 ? lines : new Set()));
}

/**
 * The run without its prompts. A prompt on a line of its own looks like an answer, so the last line before a
 * read stays only where it is the next one expected. So do blank lines, known questions, and all that
 * comes before the first read.
 */
export function withoutPrompts(run: Run, expected: string, comparison: Comparison): Run {
  const wanted = linesOf(expected).filter((line) => !comparison.ignoresSpace || !isBlank(line));
  const isAlike = (one: string | undefined, other: string) =>
    one !== undefined && mismatchesOf(one, other, comparison).length === 0;
  let next = 0;
  const texts = turnsOf(run).map(({ before, prompt, asks }, turn) => {
    const isOpen = prompt !== "" && !prompt.includes("\n");
    const lines = linesOf(isOpen ? before : before + prompt);
    const last = lines.findLastIndex((line) => !isBlank(line));
    const first = lines.findIndex((line) => !isBlank(line));
    const mayGo = (line: string, at: number) =>
      (turn > 0 && at < first) ||
      (asks && comparison.questions?.[turn]?.has(line)) ||
      ((asks || prompt !== "") && (turn === 0 || isBlank(line) || (at === last && !isOpen)));
    const kept = lines.filter((line, at) => {
      if (comparison.ignoresSpace && isBlank(line)) return true;
      if (mayGo(line, at) && !isAlike(wanted[next], line)) return false;
      next++;
      return true;
    });
    return kept.join("");
  });
  return withTexts(run, texts);
}
