import { WALL } from "../../core/map-rows.ts";
import { ROBOT, TRAP } from "../../games/hunt/field.ts";
import { TREASURE_LETTERS } from "../../games/hunt/treasure.ts";
import { GHOST, PACMAN } from "../../games/pacman/level.ts";
import type { SpriteName } from "../art/sprite.tsx";
import { type Draft, FLOORS } from "./draft.ts";

export interface Tool {
  readonly name: string;
  readonly symbol: string;
  /** The eraser has none. */
  readonly sprite?: SpriteName;
  /** A drag paints every cell on its way. With the other tools it carries one piece. */
  readonly spreads?: boolean;
}

const wall: Tool = { name: "Wall", symbol: WALL, sprite: "wall", spreads: true };

export function eraserOf(game: Draft["game"]): Tool {
  return { name: "Eraser", symbol: FLOORS[game], spreads: true };
}

/** In the order of the palette and of the number keys. */
export const TOOLS: Readonly<Record<Draft["game"], readonly Tool[]>> = {
  pacman: [
    wall,
    { name: "Ghost", symbol: GHOST, sprite: "ghost", spreads: true },
    { name: "Pacman", symbol: PACMAN, sprite: "pacman" },
    eraserOf("pacman"),
  ],
  hunt: [
    wall,
    { name: "Robot", symbol: ROBOT, sprite: "robot-1" },
    { name: "Square", symbol: TREASURE_LETTERS.square, sprite: "square" },
    { name: "Circle", symbol: TREASURE_LETTERS.circle, sprite: "circle" },
    { name: "Triangle", symbol: TREASURE_LETTERS.triangle, sprite: "triangle" },
    { name: "Trap", symbol: TRAP, sprite: "trap", spreads: true },
    eraserOf("hunt"),
  ],
};
