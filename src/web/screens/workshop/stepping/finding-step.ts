import type { Finding } from "../../../../classroom/marking/scheme.ts";
import type { Trace } from "../../../runtime/api.ts";

const withoutSpace = (text: string) => text.replace(/\s/g, "");

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * The step that printed what a check found wrong, or the run's end if that is what came in its place. A finding has
 * the screen up to there, which one marker gives with the typed lines and another without.
 */
export function stepOfFinding(
  { screen, difference }: Finding,
  trace: Pick<Trace, "pieces" | "lastStep">,
): number {
  const right =
    difference?.kind === "text"
      ? difference.actual.slice(0, sharedLength(difference.actual, difference.expected))
      : "";
  const before = withoutSpace(screen);
  const [{ pieces, length }] = [["output"], ["output", "input"]]
    .map((streams) => {
      const pieces = trace.pieces.filter(({ stream }) => streams.includes(stream));
      const all = withoutSpace(pieces.map(({ text }) => text).join(""));
      return { pieces, length: sharedLength(before + withoutSpace(right), all) };
    })
    .sort((a, b) => b.length - a.length);

  // A difference in white space alone, or a screen that lacks something, is the doing of what printed last.
  const goesOn = difference && withoutSpace(difference.expected) !== withoutSpace(difference.actual);
  const isCutShort = right !== "" && withoutSpace(right) === withoutSpace(difference?.actual ?? "");
  const ended = !difference && length === withoutSpace(pieces.map(({ text }) => text).join("")).length;
  let left = goesOn && !isCutShort ? length + 1 : length;
  for (const { text, step } of ended ? [] : pieces) {
    left -= withoutSpace(text).length;
    if (left <= 0) return step;
  }
  return trace.lastStep;
}
