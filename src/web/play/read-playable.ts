import { fail, type Result, type Warned } from "../../core/problem.ts";
import { readGame, type SavedGame } from "../../games/catalogue.ts";

export const MAX_BOARD_SIDE = 200;

/** Reads a map or a game file as the terminal does, and refuses a map that is too large for the browser. */
export function readPlayable(text: string): Result<Warned<SavedGame>> {
  const saved = readGame(text);
  if (!saved.ok || saved.value.game !== "pacman") return saved;
  const { rows, columns } = saved.value.level.grid;
  if (Math.max(rows, columns) <= MAX_BOARD_SIDE) return saved;
  const limit = `${MAX_BOARD_SIDE} × ${MAX_BOARD_SIDE}`;
  return fail(
    "map-too-large",
    `The map is ${rows} × ${columns}; the limit in the browser is ${limit}. Play it with "trove pacman".`,
  );
}
