import { assertWins } from "../../core/history.ts";
import { type Route, routeOf, type Unsolvable, unsolvable } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import { GROUND_POSITIONS, type StonesLevel } from "./level.ts";
import { act, STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "./rules.ts";

interface Visit {
  readonly state: StonesState;
  readonly move?: StonesMove;
  readonly before?: Visit;
}

export function solveStones(
  level: StonesLevel,
  from: StonesState = stonesRules.start(level),
): Route | Unsolvable {
  const moves = shortestWin(from);
  if (moves.length > from.movesLeft) {
    const limit = from.movesLeft === level.maxMoves ? "allowed" : "remaining";
    const needed = `the shortest win takes ${counted(moves.length, "move")}, not ${from.movesLeft}`;
    return unsolvable(`The ${limit} moves are too few: ${needed}.`, moves.length);
  }
  assertWins(stonesRules, { level, moves }, from);
  return routeOf(moves.join(""), moves.length);
}

/** Breadth-first search, so the first open chest is a nearest one. Every move can be taken back, so there is one. */
function shortestWin(from: StonesState): StonesMove[] {
  const seen = new Set([keyOf(from)]);
  const queue: Visit[] = [{ state: from }];
  for (const visit of queue) {
    if (visit.state.chest.isOpen()) return movesTo(visit);
    for (const move of STONES_MOVES) {
      const state = act(visit.state, move);
      const key = keyOf(state);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ state, move, before: visit });
    }
  }
  throw new RangeError(`No order of the stones makes ${from.chest.combination}.`);
}

function movesTo({ move, before }: Visit): StonesMove[] {
  return move && before ? [...movesTo(before), move] : [];
}

/** One digit for each place where a stone can be. The hand holds whichever stone is missing. */
function keyOf({ player, ground, chest }: StonesState): number {
  let key = 0;
  for (const stone of chest.stones) key = key * 8 + stone.value;
  for (const position of GROUND_POSITIONS) key = key * 8 + (ground[position]?.value ?? 0);
  return key * 8 + player.position;
}
