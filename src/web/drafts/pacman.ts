import { cellsWith, parseGrid, WALL } from "../../core/map-rows.ts";
import { fail, ok, unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { DEGHOST, FLOOR, GHOST, MAP_FORMAT, PACMAN, parsePacmanLevel } from "../../games/pacman/level.ts";
import {
  describeUnreachable,
  layoutMisses,
  REGULATION,
  unreachableGhosts,
} from "../../games/pacman/regulation.ts";
import { drawMap } from "../../games/pacman/text.ts";
import { toolsOf } from "../board/stroke.ts";
import { check, type Draft, type Drawable, type GridGame, type Survey } from "./drawable.ts";

const MOST_GHOSTS_GRADED = 100;

export const drawablePacman: Drawable<SavedPacman> = {
  title: "Pacman map",
  untitled: "Untitled map",
  sprites: ["pacman", "ghost"],
  verdicts: { met: "A regulation map", unmet: "Not regulation yet" },
  format: MAP_FORMAT,
  tools: toolsOf(FLOOR, [
    { name: "Ghost", symbol: GHOST, sprite: "ghost", spreads: true },
    { name: "Pacman", symbol: PACMAN, sprite: "pacman", isUnique: true },
  ]),
  // A map that was printed in the middle of a game has these.
  otherPieces: [{ name: "De-ghost", symbol: DEGHOST, floor: FLOOR, sprite: "de-ghost" }],
  blank() {
    const side = REGULATION.leastSide;
    const inner = [PACMAN, ...Array<string>(side - 3).fill("")].map(
      (row) => WALL + row.padEnd(side - 2, FLOOR) + WALL,
    );
    return { game: "pacman", map: [WALL.repeat(side), ...inner, WALL.repeat(side)] };
  },
  draftOf: (level) => ({ game: "pacman", map: drawMap(level) }),
  survey: surveyPacman,
  starts: ({ start }) => [start],
  isSlowToGrade: ({ ghosts }) => ghosts.length > MOST_GHOSTS_GRADED,
};

function surveyPacman({ map }: Draft): Survey {
  const level = parsePacmanLevel(map);
  const grid = level.ok ? level.value.grid : unwrap(parseGrid(map, MAP_FORMAT));
  const ghosts = cellsWith(map, GHOST);
  const misses = layoutMisses({ grid, ghosts });
  const unreachable = level.ok ? unreachableGhosts(level.value) : [];
  const checks = [
    check("One Pacman", level.ok ? undefined : level),
    check(`${grid.rows} × ${grid.columns} cells`, misses.size),
    check("Has a wall on every side", misses.walls),
    check(counted(ghosts.length, "ghost"), misses.ghosts),
  ];
  if (level.ok && ghosts.length > 0) {
    const miss = unreachable.length > 0 ? describeUnreachable(grid, unreachable, 1) : undefined;
    checks.push(check("Every ghost can be reached", miss));
  }
  const saved = level.ok ? ok<GridGame>({ game: "pacman", level: level.value, moves: [] }) : level;
  // A map without ghosts loads, but is won before the first move.
  const playable =
    saved.ok && ghosts.length === 0 ? fail("no-ghosts", "The map has no ghost to touch.") : saved;
  return { grid, saved, playable, unreachable, checks };
}
