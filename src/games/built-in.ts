import corner from "../../levels/suite/corner.txt?raw";
import corridor from "../../levels/suite/corridor.txt?raw";
import crowd from "../../levels/suite/crowd.txt?raw";
import detour from "../../levels/suite/detour.txt?raw";
import fullMaze from "../../levels/suite/full-maze.txt?raw";
import lure from "../../levels/suite/lure.txt?raw";
import type { GameName } from "./catalogue.ts";
import { EXAMPLE_HUNTS } from "./hunt/built-in.ts";
import { BUILT_IN_MAPS } from "./pacman/built-in.ts";
import { GREATEST_COMBINATION, LEAST_COMBINATION } from "./stones/level.ts";

type Named = readonly [name: string, text: string];

function stonesLevel(combination: number): Named {
  return [
    `stones-${combination}`,
    JSON.stringify({ game: "stones", version: 1, combination, maxMoves: 100 }),
  ];
}

/** Each game's built-in levels, from the easiest to the hardest. */
export const SUITES: Readonly<Record<GameName, readonly Named[]>> = {
  pacman: [
    ...Object.entries({ corridor, corner, detour, lure }),
    ...BUILT_IN_MAPS.map(({ name, text }): Named => [name, text]),
    ...Object.entries({ crowd, "full-maze": fullMaze }),
  ],
  hunt: Object.entries(EXAMPLE_HUNTS).map(([number, text]) => [`hunt-${number}`, text]),
  stones: Array.from({ length: GREATEST_COMBINATION - LEAST_COMBINATION + 1 }, (_, index) =>
    stonesLevel(LEAST_COMBINATION + index),
  ),
};

/** The text of each built-in level, by the name that stands for it in place of a file. */
export const BUILT_IN_LEVELS: ReadonlyMap<string, string> = new Map(Object.values(SUITES).flat());
