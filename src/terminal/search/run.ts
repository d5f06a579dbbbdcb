import { basename } from "node:path";
import { describeCell, type Position } from "../../core/grid.ts";
import { fail, ok, type Result, unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import type { PacmanLevel } from "../../games/pacman/level.ts";
import { METHOD_NAMES, verdict } from "../../games/pacman/search-words.ts";
import { Recording } from "../../routing/search/recording.ts";
import { movesTo, search } from "../../routing/search/search.ts";
import type { Strategy } from "../../routing/search/strategy.ts";
import { loadGameOf, sourceName } from "../io/files.ts";
import { EXIT, isInteractive, printJson, printStyled } from "../io/output.ts";
import { paintMap } from "../screen/symbols.ts";
import { drawSearch, LEGEND, watchSearch } from "./view.ts";

interface SearchOptions extends Strategy {
  readonly to?: Position;
  readonly json?: boolean;
}

export async function run(file: string, { to, json, ...strategy }: SearchOptions): Promise<void> {
  const { level } = await loadGameOf("pacman", file, "not-regulation");
  const goal = unwrap(goalOf(level, to), sourceName(file));
  const recording = new Recording(search({ grid: level.grid, start: level.start, goal }, strategy));
  const { found, expanded } = recording.search;
  const moves = found ? movesTo(found).join("") : null;
  if (!found) process.exitCode = EXIT.negativeVerdict;
  if (json) {
    return printJson({
      method: strategy.method,
      moves,
      length: found?.g ?? null,
      expanded: expanded.length,
      shortest: recording.shortest ?? null,
      ...(!found && { reason: verdict(recording) }),
    });
  }
  const name = METHOD_NAMES[strategy.method];
  if (isInteractive()) await watchSearch(recording, `${name}: ${basename(sourceName(file))}`);
  printStyled([
    ...paintMap(drawSearch(recording, recording.length, found)),
    LEGEND,
    "",
    `${name}: ${verdict(recording)}`,
    ...(moves ? [`Moves: ${moves}`] : []),
  ]);
}

function goalOf({ grid, ghosts }: PacmanLevel, to: Position | undefined): Result<number> {
  if (!to) {
    if (ghosts.length > 0) return ok(ghosts[0]);
    return fail("no-ghosts", "The map has no ghost to search for. Name a cell with --to ROW,COLUMN.");
  }
  if (to.row < 0 || to.row >= grid.rows || to.column < 0 || to.column >= grid.columns) {
    const size = `${counted(grid.rows, "row")} and ${counted(grid.columns, "column")}`;
    return fail("bad-cell", `--to is outside the map, which has ${size}, counted from 1.`);
  }
  const cell = to.row * grid.columns + to.column;
  if (!grid.walls[cell]) return ok(cell);
  return fail(
    "bad-cell",
    `--to is a wall: ${describeCell(grid, cell)}, counted from 1. Choose a floor cell.`,
  );
}
