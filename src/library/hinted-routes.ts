// Unproven routes from one position and the next may disagree, so a hint remembers those that it gave lately.
import { haulOfSolution, movesOf, type Solution } from "../core/solution.ts";
import { makeGameFile, type SavedGame, withoutMoves } from "../games/catalogue.ts";
import { type Achievement, isBetter } from "../games/hunt/rules.ts";
import { beginsWith } from "../games/hunt/strategy.ts";

/** Its moves and its length are from the level's start. */
interface HintedRoute extends Achievement {
  readonly level: string;
  readonly moves: readonly string[];
}

const MOST_REMEMBERED = 64;

/** The latest first. */
let remembered: HintedRoute[] = [];

/** The next move of `found`, unless that is unproven and the game is on a hinted route that ends as well. */
export function nextHintedMove(saved: SavedGame, found: Solution): string | undefined {
  if (found.status === "unsolvable") return undefined;
  const level = JSON.stringify(makeGameFile(withoutMoves(saved)));
  const moves = [...saved.moves, ...movesOf(found)];
  const { count = 0, score = 0 } = haulOfSolution(found) ?? {};
  const fresh: HintedRoute = { level, moves, count, score, length: moves.length };
  const followed = remembered.filter(
    (route) =>
      route.level === level && route.length > saved.moves.length && beginsWith(route.moves, saved.moves),
  );
  const best =
    found.status === "optimal"
      ? fresh
      : [...followed, fresh].reduce((best, route) => (isBetter(route, best) ? route : best));
  remembered = [best, ...remembered.filter((route) => !followed.includes(route))].slice(0, MOST_REMEMBERED);
  return best.moves.at(saved.moves.length);
}
