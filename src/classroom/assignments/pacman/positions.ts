import type { Grid, Position } from "../../../core/grid.ts";

/** A flood is not searched to its end. */
const MOST_NUMBERS = 5000;
const MOST_ADDRESSES = 150;

/** One way to write a position: where in a text it stands, as indexes of the text's numbers. */
export type Notation = (position: Position, text: string) => number[];

export interface PositionsShown {
  readonly notation: Notation;
  readonly pacman: boolean;
  readonly missingGhosts: readonly Position[];
  /** Other notations that fit just as well, as when the ghosts' own numbers happen to equal their rows. */
  readonly rivals?: readonly Notation[];
}

/** Reads a text's numbers. Every notation asks about the same text, so the last answer is kept. */
function numberReader(digits: RegExp, radix: number) {
  let last = { text: "", numbers: [] as number[] };
  return (text: string): readonly number[] => {
    if (text === last.text) return last.numbers;
    last = { text, numbers: [] };
    for (const match of text.matchAll(digits))
      if (last.numbers.push(Number.parseInt(match[1], radix)) === MOST_NUMBERS) break;
    return last.numbers;
  };
}

const decimals = numberReader(/(\d+)/g, 10);
const hexadecimals = numberReader(/\b(?:0x)?([\da-f]+)h?\b/gi, 16);

/** Counted from 0 or from 1, with the row and the column in either order. */
const CONVENTIONS = [0, 1].flatMap((base) => [false, true].map((isSwapped) => ({ base, isSwapped })));

/** Two numbers that stand `distance` apart. */
const pairsAt = (distance: number) =>
  CONVENTIONS.map(
    ({ base, isSwapped }): Notation =>
      ({ row, column }, text) => {
        const [first, second] = isSwapped ? [column, row] : [row, column];
        const numbers = decimals(text);
        const places: number[] = [];
        for (let at = numbers.indexOf(first + base); at >= 0; at = numbers.indexOf(first + base, at + 1))
          if (numbers[at + distance] === second + base) places.push(at);
        return places;
      },
  );
const PAIRS = pairsAt(1);

/** A list of all the ghosts' rows and one of their columns. Pacman is a pair outside them, or has a place in both. */
function readLists(text: string, pacman: Position, ghosts: readonly Position[]): PositionsShown[] {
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
    ({ row, column }, text) => {
      const [letter, number] = isSwapped ? [row, column] : [column, row];
      const square = String.fromCharCode("A".charCodeAt(0) + letter) + (number + base);
      const squares = text.toUpperCase().match(/\b[A-Z]\d+\b/g) ?? [];
      return squares.slice(0, MOST_NUMBERS).flatMap((one, at) => (one === square ? 2 * at : []));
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
function addressNotations(text: string, positions: readonly Position[], columns: number): Notation[] {
  const notations: Notation[] = [];
  for (const read of [decimals, hexadecimals]) {
    const numbers = new Set([...new Set(read(text))].slice(0, MOST_ADDRESSES));
    const add = (base: number, stride: number, size: number, leastFitting: number) => {
      const addressOf = ({ row, column }: Position) => base + row * stride + column * size;
      if (positions.filter((position) => numbers.has(addressOf(position))).length < leastFitting) return;
      // Doubled, because one address never overlaps the next as two pairs can.
      notations.push((position, text) =>
        read(text).flatMap((number, at) => (number === addressOf(position) ? 2 * at : [])),
      );
    };
    // The plainest need no others to bear them out: an index into the cells, or into the file.
    if (read === decimals)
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
  text: string,
  pacman: Position,
  ghosts: readonly Position[],
  { rows, columns }: Pick<Grid, "rows" | "columns">,
): PositionsShown {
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
