// What the engine's rules say of a draft.
import type { Grid } from "../../core/grid.ts";
import { cellsWith } from "../../core/map-rows.ts";
import { type Failure, fail, ok, type Result, unwrap } from "../../core/problem.ts";
import { capitalised, counted } from "../../core/text.ts";
import {
  describeUnreachable as describeTreasure,
  parseField,
  reachableTreasures,
} from "../../games/hunt/field.ts";
import { checkRobots, checkTraps, checkTreasures, checkWishlist, huntLevel } from "../../games/hunt/level.ts";
import { describeCounts } from "../../games/hunt/text.ts";
import { GHOST, parsePacmanLevel } from "../../games/pacman/level.ts";
import { describeUnreachable, layoutMisses, unreachableGhosts } from "../../games/pacman/regulation.ts";
import { type Draft, type GridGame, gridOf, type HuntDraft } from "./draft.ts";

export interface Check {
  readonly met: boolean;
  /** What holds, or what is wrong. */
  readonly text: string;
}

export interface Survey {
  readonly grid: Grid;
  /** The level, or why the draft is none yet. */
  readonly saved: Result<GridGame>;
  /** The cells of the ghosts or treasures that cannot be reached. */
  readonly unreachable: readonly number[];
  readonly checks: readonly Check[];
}

export function survey(draft: Draft): Survey {
  return draft.game === "hunt" ? surveyHunt(draft) : surveyPacman(draft);
}

/** The level, if there is something to play for. A map without ghosts loads, but is won before the first move. */
export function playable({ saved }: Survey): Result<GridGame> {
  const isWon = saved.ok && saved.value.game === "pacman" && saved.value.level.ghosts.length === 0;
  return isWon ? fail("no-ghosts", "The map has no ghost to touch.") : saved;
}

function surveyPacman(draft: Draft): Survey {
  const level = parsePacmanLevel(draft.map);
  const grid = level.ok ? level.value.grid : gridOf(draft);
  const ghosts = cellsWith(draft.map, GHOST);
  const misses = layoutMisses({ grid, ghosts });
  const unreachable = level.ok ? unreachableGhosts(level.value) : [];
  const checks = [
    check("One Pacman", level.ok ? undefined : level),
    check(`${grid.rows} × ${grid.columns} cells`, misses.size),
    check("Walled all round", misses.walls),
    check(counted(ghosts.length, "ghost"), misses.ghosts),
  ];
  if (level.ok && ghosts.length > 0) {
    const miss = unreachable.length > 0 ? describeUnreachable(grid, unreachable, 1) : undefined;
    checks.push(check("Every ghost can be reached", miss));
  }
  const saved = level.ok ? ok<GridGame>({ game: "pacman", level: level.value, moves: [] }) : level;
  return { grid, saved, unreachable, checks };
}

function surveyHunt({ map, rules }: HuntDraft): Survey {
  const setUp = { ...unwrap(parseField(map)), ...rules };
  const { grid, robots, treasures, traps, wishlist } = setUp;
  const reachable = new Set(robots.length > 0 ? reachableTreasures(setUp) : treasures);
  const unreachable = treasures.filter((treasure) => !reachable.has(treasure));
  const checks = [
    check(counted(robots.length, "robot"), checkRobots(setUp)),
    check(counted(treasures.length, "treasure"), checkTreasures(setUp)),
  ];
  if (traps.size > 0) checks.push(check(counted(traps.size, "trap"), checkTraps(setUp)));
  if (rules.number > 1)
    checks.push(check(`Wanted: ${describeCounts(wishlist)}`, checkWishlist(setUp, wishlist)));
  if (robots.length > 0 && treasures.length > 0) {
    checks.push(
      check("Every treasure can be reached", unreachable[0] && describeTreasure(grid, unreachable[0])),
    );
  }
  const level = huntLevel(setUp);
  const saved = level.ok ? ok<GridGame>({ game: "hunt", level: level.value, moves: [] }) : level;
  return { grid, saved, unreachable: unreachable.map(({ cell }) => cell), checks };
}

function check(holds: string, miss: Failure | string | undefined): Check {
  if (miss === undefined) return { met: true, text: holds };
  return { met: false, text: typeof miss === "string" ? asSentence(miss) : miss.problem.message };
}

function asSentence(clause: string): string {
  return `${capitalised(clause).replace(/\.$/, "")}.`;
}
