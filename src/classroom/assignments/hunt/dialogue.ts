// The dialogue of the sheet: what is typed, what a right program prints, and how its lines are found.
import { type Grid, positionOf } from "../../../core/grid.ts";
import { drawField } from "../../../games/hunt/field.ts";
import type { HuntSetUp } from "../../../games/hunt/level.ts";
import { WISHLIST_ORDER } from "../../../games/hunt/treasure.ts";

export const KEYWORDS = ["Step", "Result", "Haul", "Total", "Sorted", "Refused"] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const REFUSALS = [
  "treasures",
  "robots",
  "squares",
  "triangles",
  "circles",
  "wishlist",
  "time",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const NOTHING = "nothing";
export const SORT_QUESTION = "Sort ascending or descending? ";

/** Each line that is typed before the hunt, with the question that the starters ask for it. */
export function questionsFor(setUp: HuntSetUp): (readonly [question: string, answer: string | number])[] {
  const { number, scores, grid, wishlist, seconds } = setUp;
  const wished = number === 1 ? [] : WISHLIST_ORDER;
  return [
    ["Level? ", number],
    ...WISHLIST_ORDER.map((type) => [`Score of a ${type}? `, scores[type]] as const),
    ["Rows? ", grid.rows],
    ...drawField(setUp).map((row) => ["", row] as const),
    ...wished.map((type) => [`How many ${type}s? `, wishlist[type]] as const),
    ["Minutes? ", Math.trunc(seconds / 60)],
    ["Seconds? ", seconds % 60],
  ];
}

export function stepLine(grid: Grid, step: number, cells: readonly number[]): string {
  const places = cells.map((cell) => positionOf(grid, cell));
  return `Step ${step}: ${places.map(({ row, column }) => `${row + 1} ${column + 1}`).join(" ")}`;
}

export const typesOf = (haul: readonly { readonly type: string }[]) =>
  haul.map(({ type }) => type).join(" ") || NOTHING;

/** One of the program's lines that has a keyword. */
export interface Line {
  readonly keyword: Keyword;
  /** From the keyword on, as it was printed. */
  readonly text: string;
  /** The numbers or words that count, in small letters. Those of a step begin with its own number. */
  readonly values: readonly string[];
  /** Whether any letter or digit follows the colon. */
  readonly hasText: boolean;
}

const NUMBER = /(?:(?<!\d)-)?\d+(?:\.\d+)?/g;
const TYPE = /\b(?:square|triangle|circle|nothing)\b/g;
const VALUES: Readonly<Record<Keyword, RegExp>> = {
  Step: NUMBER,
  Result: /(?<=:\W*)(?:complete|timeout|exhausted)\b/g,
  Haul: TYPE,
  Total: NUMBER,
  Sorted: TYPE,
  Refused: /(?<=^\w+\s*:\W*)[a-z]+/g,
};

/** A keyword need not begin its line: typed text is not echoed, so it can follow a question. */
const LABEL = /(?=(?:step[ \t]{0,9}\d{1,9}|result|haul|total|sorted|refused)[ \t]{0,9}:)|\n/i;
const LABELLED = /^(step(?=\s*\d+\s*:)|(?:result|haul|total|sorted|refused)(?=\s*:))[^:]*:(.*)/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with this character
const COLOUR = /\x1b\[[\d;]*[a-z]/gi;
const LONGEST_LINE = 1000;

export function linesIn(output: string): Line[] {
  return output
    .replace(COLOUR, "")
    .split(LABEL)
    .flatMap((piece) => {
      const [text, word, rest] = LABELLED.exec(piece.slice(0, LONGEST_LINE).trimEnd()) ?? [];
      const keyword = KEYWORDS.find((known) => known.toLowerCase() === word?.toLowerCase());
      if (!text || !keyword) return [];
      const values = text.toLowerCase().match(VALUES[keyword]) ?? [];
      return [{ keyword, text, values, hasText: /[\p{L}\d]/u.test(rest) }];
    });
}
