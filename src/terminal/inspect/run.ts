import { describeCell, positionOf } from "../../core/grid.ts";
import { describeProblem } from "../../core/problem.ts";
import { formatNumber, printable } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { drawField } from "../../games/hunt/field.ts";
import type { HuntLevel } from "../../games/hunt/level.ts";
import { huntRules } from "../../games/hunt/rules.ts";
import { clock, describeCounts } from "../../games/hunt/text.ts";
import type { PacmanLevel } from "../../games/pacman/level.ts";
import { drawMap, positionLines } from "../../games/pacman/text.ts";
import type { StonesLevel } from "../../games/stones/level.ts";
import { stonesRules } from "../../games/stones/rules.ts";
import { stateLine } from "../../games/stones/text.ts";
import { loadGame } from "../io/files.ts";
import { EXIT, printJson, printStyled } from "../io/output.ts";
import { paintMap } from "../screen/symbols.ts";

export interface InspectOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** A level for people, and the same for programs. */
interface Inspection {
  readonly map?: readonly string[];
  readonly lines: readonly string[];
  readonly fields: object;
}

export async function run(file: string, { strict, json }: InspectOptions): Promise<void> {
  const saved = await loadGame(file);
  const { map, lines, fields } = inspect(saved);
  if (json) {
    printJson({
      game: saved.game,
      map,
      ...fields,
      warnings: saved.warnings.map((warning) => describeProblem(warning)),
    });
  } else {
    printStyled(paintMap(map ?? []));
    printStyled(lines.map(printable));
  }
  if (strict && saved.warnings.length > 0) process.exitCode = EXIT.negativeVerdict;
}

function inspect({ game, level }: SavedGame): Inspection {
  if (game === "stones") return inspectStones(level);
  return game === "pacman" ? inspectPacman(level) : inspectHunt(level);
}

function inspectStones(level: StonesLevel): Inspection {
  const lines = [stateLine(stonesRules.start(level)), `Allowed moves: ${formatNumber(level.maxMoves)}`];
  return { lines, fields: level };
}

function inspectPacman(level: PacmanLevel): Inspection {
  const { grid, start, ghosts } = level;
  const fields = { pacman: positionOf(grid, start), ghosts: ghosts.map((cell) => positionOf(grid, cell)) };
  return { map: drawMap(level), lines: positionLines(level), fields };
}

function inspectHunt(level: HuntLevel): Inspection {
  const { grid, robots, treasures, traps, seconds, scores, wishlist } = level;
  const lines = [
    `Level ${level.number}: collect ${describeCounts(wishlist)} in ${clock(level, huntRules.start(level))}.`,
    ...robots.map((cell, robot) => `robot ${robot + 1} at ${describeCell(grid, cell)}`),
    ...treasures.map(({ type, cell }) => `${type} (${scores[type]}) at ${describeCell(grid, cell)}`),
    ...[...traps].map((cell) => `trap at ${describeCell(grid, cell)}`),
  ];
  const fields = {
    level: level.number,
    seconds,
    scores,
    wishlist,
    robots: robots.map((cell) => positionOf(grid, cell)),
    treasures: treasures.map(({ type, cell }) => ({ type, ...positionOf(grid, cell) })),
    traps: [...traps].map((cell) => positionOf(grid, cell)),
  };
  return { map: drawField(level), lines, fields };
}
