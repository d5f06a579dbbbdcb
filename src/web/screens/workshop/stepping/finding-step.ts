import type { Finding } from "../../../../classroom/marking/scheme.ts";
import type { Trace } from "../../../runtime/api.ts";

type Steps = Pick<Trace, "pieces" | "lastStep" | "at">;

const withoutSpace = (text: string) => text.replace(/\s/g, "");

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The step that printed what a check found wrong. Where the run ended in its place, that of the last line to run. */
export function stepOfFinding(finding: Finding, trace: Steps): number {
  // A finding has the screen up to the mistake, which one marker gives with the typed lines and another without.
  const [{ pieces, all }] = [["output"], ["output", "input"]]
    .map((streams) => {
      const pieces = trace.pieces.filter(({ stream }) => streams.includes(stream));
      const all = withoutSpace(pieces.map(({ text }) => text).join(""));
      return { pieces, all, fit: sharedLength(withoutSpace(finding.screen), all) };
    })
    .sort((a, b) => b.fit - a.fit);

  const { lastStep } = trace;
  const hasCrashed = trace.at(lastStep).line !== undefined;
  let left = placeOfMistake(finding, all, hasCrashed);
  for (const { text, step } of pieces) {
    left -= withoutSpace(text).length;
    if (left < 0) return step;
  }
  return hasCrashed ? lastStep : Math.max(0, lastStep - 1);
}

/** An index into all that was shown. White space is not counted, because markers tidy it. */
function placeOfMistake({ screen, difference }: Finding, all: string, hasCrashed: boolean): number {
  const before = sharedLength(withoutSpace(screen), all);
  if (!difference) return before < all.length ? before - 1 : before;
  const [expected, actual] = [difference.expected, difference.actual].map(withoutSpace);
  if (actual === "") return before;
  if (difference.kind === "map") {
    // A map that did not change has no place of its own on the screen.
    const unchanged = before === all.length && !hasCrashed ? all.lastIndexOf(actual) : -1;
    return unchanged < 0 ? before : unchanged;
  }
  return before + Math.min(sharedLength(expected, actual), actual.length - 1);
}
