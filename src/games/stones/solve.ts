import { assertWins } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { parseMoves } from "../../core/schema.ts";
import { type Route, routeOf, type Unsolvable, unsolvable } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import { CHEST_POSITION, GROUND_POSITIONS, type StonesLevel } from "./level.ts";
import { answersOf, nearestAnswer, shortestAnswer } from "./puzzle/answers.ts";
import { isPuzzle, type Puzzle } from "./puzzle/level.ts";
import { shortestWinFrom } from "./puzzle/search.ts";
import { STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "./rules.ts";

interface Visit {
  readonly state: StonesState;
  readonly length: number;
  readonly move?: StonesMove;
  readonly before?: Visit;
}

export function solveStones(
  level: StonesLevel,
  from: StonesState = stonesRules.start(level),
): Route | Unsolvable {
  const moves = isPuzzle(level) ? shortestPuzzleWin(level, from) : shortestWin(from);
  if (!moves) return unsolvable(`No order of the stones makes ${level.combination}.`);
  if (moves.length > from.movesLeft) {
    const limit = from.movesLeft === level.maxMoves ? "allowed" : "remaining";
    const needed = `the shortest win takes ${counted(moves.length, "move")}, not ${from.movesLeft}`;
    return unsolvable(`The ${limit} moves are too few: ${needed}.`, moves.length);
  }
  assertWins(stonesRules, { level, moves }, from);
  return routeOf(moves.join(""), moves.length);
}

/** Only a puzzle has a nearest-first route, and only if its moves are enough for it. */
export function nearestAnswerLength(level: StonesLevel): number | undefined {
  const answers = isPuzzle(level) ? answersOf(level) : [];
  if (answers.length === 0) return undefined;
  const { length } = nearestAnswer(answers).moves;
  return length <= level.maxMoves ? length : undefined;
}

function shortestPuzzleWin(puzzle: Puzzle, from: StonesState): StonesMove[] | undefined {
  const answers = answersOf(puzzle);
  if (answers.length === 0) return undefined;
  if (from.movesLeft < puzzle.maxMoves) return shortestWinFrom(puzzle, from);
  return unwrap(parseMoves(shortestAnswer(answers).moves, STONES_MOVES));
}

/**
 * The classic game's A* search: states are tried in the order of the shortest win that might lead through them, so the first
 * open chest is a nearest one. Every move can be taken back, so there is one.
 */
function shortestWin(from: StonesState): StonesMove[] {
  const shortest = new Map<number, number>();
  const byEstimate: Visit[][] = [];
  function reach(visit: Visit): void {
    const key = keyOf(visit.state);
    if (visit.length >= (shortest.get(key) ?? Number.POSITIVE_INFINITY)) return;
    shortest.set(key, visit.length);
    const estimate = visit.length + leastMovesToFill(visit.state);
    byEstimate[estimate] ??= [];
    byEstimate[estimate].push(visit);
  }

  reach({ state: from, length: 0 });
  for (const visits of byEstimate) {
    for (const visit of visits ?? []) {
      if (visit.state.isWon()) return movesTo(visit);
      for (const move of STONES_MOVES) {
        reach({ state: visit.state.after(move), length: visit.length + 1, move, before: visit });
      }
    }
  }
  throw new RangeError(`No order of the stones makes ${from.chest.combination}.`);
}

/**
 * Never too high, and no move lowers it by more than 1. Each stone must still be picked up, carried right and
 * dropped. The player ends at the chest, so there are as many steps left as right, less the way there.
 */
function leastMovesToFill({ player, ground }: StonesState): number {
  const toChest = CHEST_POSITION - player.position;
  let handling = player.stone ? 1 : 0;
  let carrying = player.stone ? toChest : 0;
  for (const position of GROUND_POSITIONS) {
    if (!ground.stoneAt(position)) continue;
    handling += 2;
    carrying += CHEST_POSITION - position;
  }
  return handling + Math.max(2 * carrying - toChest, toChest);
}

function movesTo({ move, before }: Visit): StonesMove[] {
  return move && before ? [...movesTo(before), move] : [];
}

/** One digit for each place where a stone can be. The hand holds whichever stone is missing. */
function keyOf({ player, ground, chest }: StonesState): number {
  let key = 0;
  for (const stone of chest.stones) key = key * 8 + stone.value;
  for (const position of GROUND_POSITIONS) key = key * 8 + (ground.stoneAt(position)?.value ?? 0);
  return key * 8 + player.position;
}
