import { type Change, diffChars } from "diff";
import type { Difference } from "../marking/scheme.ts";
import { clipped, type Paint, visible } from "./display.ts";

/** With more pieces than this, the texts have only chance letters in common. */
const MOST_PIECES = 31;
const STAND_INS: Readonly<Record<string, string>> = { " ": "·", "\n": "⏎", "\t": "→" };

export function drawDifference(difference: Difference, paint: Paint): string[] {
  return difference.kind === "map" ? drawMaps(difference, paint) : drawTexts(difference, paint);
}

type Piece = Pick<Change, "value" | "added" | "removed">;

function piecesOf(expected: string, actual: string): Piece[] {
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
  const rows = right.map((row, index) => {
    const mine = shown.at(index);
    const wrong =
      mine === undefined ? [] : [...row].flatMap((cell, at) => (cell === mine[at] ? [] : [at + 1]));
    const note = wrong.length === 0 ? "" : `< column ${clipped(wrong.join(", "), 14)}`;
    const first = before ? paint.faint(earlier[index].padEnd(width)) : "";
    return `${first}${column(row, mine, paint.wanted)}${column(mine, row, paint.unwanted)}${note}`.trimEnd();
  });
  const head = titles.map((title) => title.padEnd(width)).join("");
  return [paint.faint(head.trimEnd()), ...rows];
}
