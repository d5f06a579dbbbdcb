// Whether two texts count as the same, and where they part.
import { diffArrays } from "diff";

export interface Comparison {
  readonly ignoresCase: boolean;
  /** White space still parts two words or two numbers: `1 2` is not `12`. */
  readonly ignoresSpace: boolean;
  /** Only for `expect`, which then holds no prompts. */
  readonly ignoresPrompts?: boolean;
  /** With `ignoresPrompts`: the lines that this program is known to ask with, for each turn. */
  readonly questions?: readonly ReadonlySet<string>[];
  readonly tolerance?: { readonly amount: number; readonly isPercent: boolean };
}

/** A word, a number or one other character. */
interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly value?: number;
}

/** From an offset up to another. */
export type Span = readonly [start: number, end: number];

/** A place where the texts differ. */
export interface Mismatch {
  readonly expected: Span;
  readonly actual: Span;
}

const TOKEN =
  /((?:(?<![\p{L}\d)])[-+])?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]?\d+)?)|[\p{L}\p{M}]+|[\s\S]/gu;
/** Where only space is ignored, `3 -4` must equal `3 - 4`, so a sign stands alone. */
const UNSIGNED_TOKEN = /\d+(?:\.\d+)?|[\p{L}\p{M}]+|[\s\S]/gu;
/** Past either, only the first mismatch is looked for. */
const [MOST_TOKENS_TO_ALIGN, MOST_EDITS] = [20_000, 200];

function tokensOf(text: string, { ignoresCase, ignoresSpace }: Comparison, token = TOKEN): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, 1: number, index } of text.matchAll(token)) {
    if (ignoresSpace && written.trim() === "") continue;
    tokens.push({
      text: ignoresCase ? written.toLowerCase() : written,
      start: index,
      end: index + written.length,
      value: number === undefined ? undefined : Number(number),
    });
  }
  return tokens;
}

function isSame(expected: Token, actual: Token | undefined, { tolerance }: Comparison): boolean {
  if (expected.text === actual?.text) return true;
  if (!tolerance || expected.value === undefined || actual?.value === undefined) return false;
  const allowed = tolerance.isPercent
    ? (Math.abs(expected.value) * tolerance.amount) / 100
    : tolerance.amount;
  // Whole numbers too long for a floating point would seem the same.
  if (/^-?\d{16,}$/.test(expected.text) && /^-?\d+$/.test(actual.text)) {
    const gap = BigInt(expected.text) - BigInt(actual.text);
    return Math.abs(Number(gap)) <= allowed;
  }
  // In binary, 1.01 is a little more than 0.01 from 1.
  return Number.isFinite(expected.value) && Math.abs(expected.value - actual.value) <= allowed * (1 + 1e-6);
}

/** None if the texts count as the same. */
export function mismatchesOf(expected: string, actual: string, comparison: Comparison): Mismatch[] {
  if (expected === actual) return [];
  const token = comparison.ignoresSpace && !comparison.tolerance ? UNSIGNED_TOKEN : TOKEN;
  const [right, shown] = [expected, actual].map((text) => tokensOf(text, comparison, token));
  const comparator = (one: Token, other: Token) => isSame(one, other, comparison);
  let first = 0;
  while (first < right.length && comparator(right[first], shown[first])) first++;
  if (first === right.length && first === shown.length) return [];

  const spanOf = (tokens: readonly Token[], text: string, from: number, to: number): Span => {
    const start = tokens.at(from)?.start ?? text.length;
    return [start, to > from ? (tokens.at(to - 1)?.end ?? text.length) : start];
  };
  const between = (from: readonly number[], to: readonly number[]) => ({
    expected: spanOf(right, expected, from[0], to[0]),
    actual: spanOf(shown, actual, from[1], to[1]),
  });
  const changes =
    right.length + shown.length <= MOST_TOKENS_TO_ALIGN &&
    diffArrays(right.slice(first), shown.slice(first), { comparator, maxEditLength: MOST_EDITS });
  if (!changes) return [between([first, first], [first + 1, first + 1])];

  const mismatches: Mismatch[] = [];
  let from = [first, first];
  let at = from;
  for (const [index, { added, removed, count }] of changes.entries()) {
    at = [at[0] + (added ? 0 : count), at[1] + (removed ? 0 : count)];
    const next = changes.at(index + 1);
    if (!added && !removed) from = at;
    else if (!next?.added && !next?.removed) mismatches.push(between(from, at));
  }
  return mismatches;
}

/** As in `1,500`. In a list such as `3,4` or `1,2,300` each number stands alone. */
const WITH_THOUSANDS = /(?<![\d.]|\d[,'’_])[1-9]\d{0,2}([,'’_\u00a0\u202f])\d{3}(?:\1\d{3})*(?!\d|\1\d)/g;

/** No word or number runs on from one piece into the next. `isInNumber` is for a token that continues one. */
function tokensOfPieces(pieces: readonly string[], comparison: Comparison) {
  let length = 0;
  return pieces.flatMap((piece) => {
    const offset = length;
    length += piece.length;
    const inNumber = new Uint8Array(piece.length);
    for (const { 0: number, index } of piece.matchAll(WITH_THOUSANDS))
      inNumber.fill(1, index + 1, index + number.length);
    return tokensOf(piece, comparison).map((token) => ({
      ...token,
      start: offset + token.start,
      isInNumber: inNumber[token.start] === 1,
    }));
  });
}

/**
 * The first of the texts that is not there, after those before it. Each must stand whole: `3` is not in `13`, nor
 * `500` in `1,500`. `isBarred` tells where in the output the text with that index does not count.
 */
export function firstMissing(
  wanted: readonly string[],
  output: string | readonly string[],
  comparison: Comparison,
  isBarred?: (index: number, offset: number) => boolean,
) {
  const shown = wanted.length > 0 ? tokensOfPieces([output].flat(), comparison) : [];
  let next = 0;
  for (const [index, text] of wanted.entries()) {
    const tokens = tokensOf(text, comparison);
    if (tokens.length === 0) continue;
    const standsAt = (start: number) => {
      const end = start + tokens.length;
      if (!tokens.every((token, at) => isSame(token, shown[start + at], comparison))) return false;
      return !shown[start].isInNumber && !shown[end]?.isInNumber && !isBarred?.(index, shown[end - 1].start);
    };
    let start = next;
    while (start < shown.length && !standsAt(start)) start++;
    if (start === shown.length) return text;
    next = start + tokens.length;
  }
  return undefined;
}
