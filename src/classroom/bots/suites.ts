import corner from "../../../levels/suite/corner.txt?raw";
import corridor from "../../../levels/suite/corridor.txt?raw";
import crowd from "../../../levels/suite/crowd.txt?raw";
import detour from "../../../levels/suite/detour.txt?raw";
import fullMaze from "../../../levels/suite/full-maze.txt?raw";
import lure from "../../../levels/suite/lure.txt?raw";
import { unwrap } from "../../core/problem.ts";
import { readGame, type SavedGame } from "../../games/catalogue.ts";
import { EXAMPLE_HUNTS } from "../../games/hunt/built-in.ts";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import { GREATEST_COMBINATION, LEAST_COMBINATION } from "../../games/stones/level.ts";

export interface NamedLevel {
  readonly name: string;
  readonly saved: SavedGame;
}

export type SuiteName = "pacman" | "hunt" | "stones" | "all";

const STONES_MAX_MOVES = 100;

const named = (name: string, text: string): NamedLevel => ({ name, saved: unwrap(readGame(text)) });

/** Each suite goes from its easiest level to its hardest. */
export function suite(name: SuiteName): NamedLevel[] {
  switch (name) {
    case "pacman":
      return [
        ...Object.entries({ corridor, corner, detour, lure }).map(([name, text]) => named(name, text)),
        ...BUILT_IN_MAPS.map(({ name, text }) => named(name, text)),
        named("crowd", crowd),
        named("full-maze", fullMaze),
      ];
    case "hunt":
      return Object.entries(EXAMPLE_HUNTS).map(([number, text]) => named(`hunt-${number}`, text));
    case "stones":
      return Array.from({ length: GREATEST_COMBINATION - LEAST_COMBINATION + 1 }, (_, index) => {
        const level = { combination: LEAST_COMBINATION + index, maxMoves: STONES_MAX_MOVES, name: "Bot" };
        return { name: `stones-${level.combination}`, saved: { game: "stones", level, moves: [] } };
      });
    case "all":
      return [...suite("pacman"), ...suite("hunt"), ...suite("stones")];
  }
}
