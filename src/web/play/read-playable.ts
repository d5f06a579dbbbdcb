import { fail, type Result, type Warned } from "../../core/problem.ts";
import { definitionOf, readGame, type SavedGame } from "../../games/catalogue.ts";

export const MAX_BOARD_SIDE = 200;

/** Reads a map or a game file as the terminal does, and refuses a map that is too large for the browser. */
export function readPlayable(text: string): Result<Warned<SavedGame>> {
  const saved = readGame(text);
  if (!saved.ok) return saved;
  const { rows, columns } = definitionOf(saved.value).size?.(saved.value.level) ?? { rows: 0, columns: 0 };
  if (Math.max(rows, columns) <= MAX_BOARD_SIDE) return saved;
  const limit = `${MAX_BOARD_SIDE} × ${MAX_BOARD_SIDE}`;
  return fail(
    "map-too-large",
    `The map is ${rows} × ${columns}; the limit in the browser is ${limit}. Play it with "trove ${saved.value.game}".`,
  );
}
