import type { Position } from "../../../core/grid.ts";

/** A flood is not searched to its end. */
const MOST_NUMBERS = 5000;
const MOST_ADDRESSES = 150;

/** One way to write a position: where in a text it stands, as indexes of the text's numbers. */
export type Notation = (position: Position, text: string) => number[];

export interface PositionsShown {
  readonly notation: Notation;
  readonly pacman: boolean;
  readonly missingGhosts: readonly Position[];
}

const decimals = (text: string) => Array.from(text.matchAll(/\d+/g), Number).slice(0, MOST_NUMBERS);
const hexadecimals = (text: string) =>
  Array.from(text.matchAll(/\b(?:0x)?([\da-f]+)h?\b/gi), ([, digits]) => Number.parseInt(digits, 16)).slice(
    0,
    MOST_NUMBERS,
  );

/** Two numbers in a row, counted from 0 or from 1, row or column first. */
const PAIRS = [0, 1].flatMap((base) =>
  [false, true].map(
    (columnFirst): Notation =>
      ({ row, column }, text) => {
        const [first, second] = columnFirst ? [column, row] : [row, column];
        const numbers = decimals(text);
        return numbers.flatMap((number, at) =>
          number === first + base && numbers[at + 1] === second + base ? at : [],
        );
      },
  ),
);

/** A letter for the column or the row and a number for the other, as on a chessboard: `D7`. */
const SQUARES = [0, 1].flatMap((base) =>
  [false, true].map(
    (isRowLettered): Notation =>
      ({ row, column }, text) => {
        const [letter, number] = isRowLettered ? [row, column] : [column, row];
        const square = String.fromCharCode("A".charCodeAt(0) + letter) + (number + base);
        const squares = text.toUpperCase().match(/\b[A-Z]\d+\b/g) ?? [];
        return squares.slice(0, MOST_NUMBERS).flatMap((one, at) => (one === square ? 2 * at : []));
      },
  ),
);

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
  columns: number,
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
  const pair = bestOf(PAIRS.map(readingOf));
  if (misses(pair) <= 1) return pair;
  const square = bestOf(SQUARES.map(readingOf));
  if (misses(square) <= 1) return square;
  const addresses = addressNotations(text, [pacman, ...ghosts], columns).map(readingOf);
  // A lone address is believed only as Pacman's, where no pair is.
  const isBelieved = (reading: PositionsShown) => misses(reading) <= 2 || (reading.pacman && !pair.pacman);
  return bestOf([pair, ...addresses.filter(isBelieved)]);
}
