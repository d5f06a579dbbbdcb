import type { Position } from "../../../core/grid.ts";
import { MENU } from "../../../games/pacman/text.ts";

/** Words that tell each entry of the menu in any wording. */
const WORDS = {
  S: /start|new|again|reset/i,
  P: /print|show|display|view|map/i,
  U: /up|north|move\b/i,
  D: /down|south|move\b/i,
  L: /left|west|move\b/i,
  R: /right|east|move\b/i,
  E: /end|exit|quit|stop|leave/i,
};

/** A prompt such as `(S/P/U/D/L/R/E)` lists the keys, but does not say what they do. */
const LIST_OF_KEYS = /\b[SPUDLRE](?:[\s/,|]{1,3}[SPUDLRE]\b){4,}/gi;

/** No menu is wider, so a flood is not searched to its end. */
const LONGEST_LINE = 500;

/** The entries for these keys that the text does not offer. */
export function missingFromMenu(lines: readonly string[], keys: string): string[] {
  const menu = lines.map((line) => line.slice(0, LONGEST_LINE).replace(LIST_OF_KEYS, "").trim());
  const offers = (key: string, words: RegExp) => {
    const alone = new RegExp(`(?<![\\w'])${key}(?!\\w)`, "i");
    // A line of its own is an entry in any language: `S) Nueva partida`, `Nueva partida (S)`.
    const entry = new RegExp(`^\\W*${key} *[-:=.)\\]>] *\\D*[^\\s\\d]$|^\\D{2,}[([]${key}[)\\]]\\W*$`, "i");
    return menu.some(
      (line) => entry.test(line) || (alone.test(line) && words.test(line.replace(/[()[\]<>]/g, ""))),
    );
  };
  return MENU.filter(({ key }) => keys.includes(key) && !offers(key, WORDS[key])).map(
    ({ key, label }) => `${label} (${key})`,
  );
}

/** A flood is not searched to its end. */
const MOST_NUMBERS = 5000;

interface PositionsShown {
  readonly pacman: boolean;
  readonly missingGhosts: readonly Position[];
}

/** Looks for each position as two numbers in a row, in whichever way of counting finds the most. */
export function findPositions(
  lines: readonly string[],
  pacman: Position,
  ghosts: readonly Position[],
): PositionsShown {
  const numbers = Array.from(lines.join("\n").matchAll(/\d+/g), Number).slice(0, MOST_NUMBERS);
  const readings = [0, 1].flatMap((base) =>
    [false, true].map((columnFirst) => {
      const placesOf = ({ row, column }: Position) => {
        const [first, second] = columnFirst ? [column, row] : [row, column];
        return numbers.flatMap((number, at) =>
          number === first + base && numbers[at + 1] === second + base ? [at] : [],
        );
      };
      const ghostPlaces = ghosts.map(placesOf);
      // One ghost's column and the next one's row must not pass for Pacman's position.
      const isFree = (at: number) =>
        ghostPlaces.every(
          (places) => places.length === 0 || places.some((other) => Math.abs(other - at) > 1),
        );
      const missingGhosts = ghosts.filter((_, ghost) => ghostPlaces[ghost].length === 0);
      return { pacman: placesOf(pacman).some(isFree), missingGhosts };
    }),
  );
  const misses = (reading: PositionsShown) => reading.missingGhosts.length + Number(!reading.pacman);
  return readings.reduce((best, reading) => (misses(reading) < misses(best) ? reading : best));
}
