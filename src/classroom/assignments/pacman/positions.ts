import type { Grid, Position } from "../../../core/grid.ts";

/** A flood is not searched to its end. */
const MOST_NUMBERS = 5000;
const MOST_ADDRESSES = 150;

/** One way to write a position: where in a text it stands, as indexes of the text's numbers. */
export type Notation = (position: Position, numbers: Numbers) => number[];

export interface PositionsShown {
  readonly notation: Notation;
  readonly pacman: boolean;
  readonly missingGhosts: readonly Position[];
  /** Other notations that fit just as well, as when the ghosts' own numbers happen to equal their rows. */
  readonly rivals?: readonly Notation[];
}

/** A text's numbers, read once, as hundreds of notations may be tried on them. */
function numbersIn(text: string) {
  function firstOf<Value>(pattern: RegExp, read: (digits: string) => Value): Value[] {
    const found: Value[] = [];
    for (const match of text.matchAll(pattern)) if (found.push(read(match[1])) === MOST_NUMBERS) break;
    return found;
  }
  return {
    decimals: firstOf(/(\d+)/g, (digits) => Number.parseInt(digits, 10)),
    hexadecimals: firstOf(/\b(?:0x)?([\da-f]+)h?\b/gi, (digits) => Number.parseInt(digits, 16)),
    squares: firstOf(/\b([a-z]\d+)\b/gi, (square) => square.toUpperCase()),
  };
}

type Numbers = ReturnType<typeof numbersIn>;

/** Where in a text the position stands, in this notation. */
export const placesIn = (text: string, notation: Notation, position: Position) =>
  notation(position, numbersIn(text));

/** Counted from 0 or from 1, with the row and the column in either order. */
const CONVENTIONS = [0, 1].flatMap((base) => [false, true].map((isSwapped) => ({ base, isSwapped })));

/** Two numbers that stand `distance` apart. */
const pairsAt = (distance: number) =>
  CONVENTIONS.map(
    ({ base, isSwapped }): Notation =>
      ({ row, column }, { decimals: numbers }) => {
        const [first, second] = isSwapped ? [column, row] : [row, column];
        const places: number[] = [];
        for (let at = numbers.indexOf(first + base); at >= 0; at = numbers.indexOf(first + base, at + 1))
          if (numbers[at + distance] === second + base) places.push(at);
        return places;
      },
  );
const PAIRS = pairsAt(1);

/** A list of all the ghosts' rows and one of their columns. Pacman is a pair outside them, or has a place in both. */
function readLists(text: Numbers, pacman: Position, ghosts: readonly Position[]): PositionsShown[] {
  const readings: PositionsShown[] = [];
  // Pacman's own number, or a count, may stand between the lists.
  for (const distance of [ghosts.length, ghosts.length + 1])
    for (const [index, inLists] of pairsAt(distance).entries()) {
      const places = ghosts.map((ghost) => inLists(ghost, text));
      const isListStart = (start: number) =>
        places.every((own) => own.some((at) => at >= start && at < start + ghosts.length));
      const start = places.flat().find(isListStart);
      if (start === undefined) continue;
      const isOutside = (at: number) => at + 1 < start || at >= start + distance + ghosts.length;
      const isListed = inLists(pacman, text).some((at) => at === start - 1 || at === start + ghosts.length);
      const isPair = PAIRS[index](pacman, text).some(isOutside);
      readings.push({
        notation: isPair ? PAIRS[index] : inLists,
        pacman: isPair || isListed,
        missingGhosts: [],
      });
    }
  return readings;
}

/** A letter for the column or the row and a number for the other, as on a chessboard: `D7`. */
const SQUARES = CONVENTIONS.map(
  ({ base, isSwapped }): Notation =>
    ({ row, column }, { squares }) => {
      const [letter, number] = isSwapped ? [row, column] : [column, row];
      const square = String.fromCharCode("A".charCodeAt(0) + letter) + (number + base);
      return squares.flatMap((one, at) => (one === square ? 2 * at : []));
    },
);

/** The same, with the rows counted from the bottom, as on a graph. */
function upwards(notation: Notation, rows: number): Notation {
  return ({ row, column }, text) => notation({ row: rows - 1 - row, column }, text);
}

/** Bytes to a cell: a character, or an element of a wider array. */
const CELL_SIZES = [1, 2, 4, 8];
/** Fewer numbers than this could fit some base and stride by chance. */
const LEAST_FITTING = 5;

/** The ways to write a position as one number, base + row × stride + column × size, that fit these positions. */
function addressNotations(text: Numbers, positions: readonly Position[], columns: number): Notation[] {
  const notations: Notation[] = [];
  for (const kind of ["decimals", "hexadecimals"] as const) {
    const numbers = new Set([...new Set(text[kind])].slice(0, MOST_ADDRESSES));
    const add = (base: number, stride: number, size: number, leastFitting: number) => {
      const addressOf = ({ row, column }: Position) => base + row * stride + column * size;
      if (positions.filter((position) => numbers.has(addressOf(position))).length < leastFitting) return;
      // Doubled, because one address never overlaps the next as two pairs can.
      notations.push((position, text) =>
        text[kind].flatMap((number, at) => (number === addressOf(position) ? 2 * at : [])),
      );
    };
    // The plainest need no others to bear them out: an index into the cells, or into the file.
    if (kind === "decimals")
      for (const lineEnd of [0, 1, 2]) for (const base of [0, 1]) add(base, columns + lineEnd, 1, 1);
    for (const one of positions.slice(0, 3)) {
      const other = positions.findLast(({ row }) => row !== one.row);
      if (!other) continue;
      for (const size of CELL_SIZES)
        for (const first of numbers)
          for (const second of numbers) {
            const stride = (second - first - (other.column - one.column) * size) / (other.row - one.row);
            if (Number.isInteger(stride) && stride >= columns * size)
              add(first - one.row * stride - one.column * size, stride, size, LEAST_FITTING);
          }
    }
  }
  return notations;
}

/** Looks for the positions in whichever notation finds the most. */
export function findPositions(
  printed: string,
  pacman: Position,
  ghosts: readonly Position[],
  { rows, columns }: Pick<Grid, "rows" | "columns">,
): PositionsShown {
  const text = numbersIn(printed);
  const readingOf = (notation: Notation) => {
    const ghostPlaces = ghosts.map((ghost) => notation(ghost, text));
    // One ghost's column and the next one's row must not pass for Pacman's position.
    const isFree = (at: number) =>
      ghostPlaces.every((places) => places.length === 0 || places.some((other) => Math.abs(other - at) > 1));
    const missingGhosts = ghosts.filter((_, ghost) => ghostPlaces[ghost].length === 0);
    return { notation, pacman: notation(pacman, text).some(isFree), missingGhosts };
  };
  const misses = (reading: PositionsShown) => reading.missingGhosts.length + Number(!reading.pacman);
  const bestOf = (readings: PositionsShown[]) =>
    readings.reduce((best, reading) => (misses(reading) < misses(best) ? reading : best));
  const pairs = [...PAIRS.map(readingOf), ...readLists(text, pacman, ghosts)];
  const pair = bestOf(pairs);
  const rivals = pairs.filter((other) => other !== pair && other.pacman && misses(other) === misses(pair));
  if (misses(pair) <= 1) return { ...pair, rivals: rivals.map(({ notation }) => notation) };
  // Another number may stand between the two: `row 3 of 12, column 5 of 12`.
  const rarer = [...SQUARES, ...pairsAt(2), ...[...PAIRS, ...SQUARES].map((one) => upwards(one, rows))];
  const rare = bestOf(rarer.map(readingOf));
  if (misses(rare) <= 1) return rare;
  const addresses = addressNotations(text, [pacman, ...ghosts], columns).map(readingOf);
  // A lone address is believed only as Pacman's, where no pair is.
  const isBelieved = (reading: PositionsShown) => misses(reading) <= 2 || (reading.pacman && !pair.pacman);
  // A few ghosts that fit by chance must not outvote the notation that has Pacman.
  const isChance = pair.missingGhosts.length > ghosts.length / 2;
  const likeliest = (isChance && !pair.pacman && pairs.find((other) => other.pacman)) || pair;
  return bestOf([likeliest, ...addresses.filter(isBelieved)]);
}
