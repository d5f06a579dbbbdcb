import { scoreMatch } from "../../../../classroom/bots/match.ts";
import { unwrap } from "../../../../core/problem.ts";
import { haulOfSolution, movesOf, type Solution } from "../../../../core/solution.ts";
import { outcomeOf, type SavedGame, withMoves } from "../../../../games/catalogue.ts";

/** The number of the first move after which par was out of reach. None if it never was, or without a proof. */
export async function findParLost(
  played: SavedGame,
  par: Solution,
  solveOnward: (position: SavedGame) => Promise<Solution>,
): Promise<number | undefined> {
  if (par.status !== "optimal") return undefined;

  async function isInReach(count: number): Promise<boolean | undefined> {
    const moves = played.moves.slice(0, count);
    const position = withMoves(played, moves);
    const makesPar = (rest: readonly string[]) =>
      scoreMatch(withMoves(played, [...moves, ...rest]), par).gap === 0;
    if (makesPar([])) return true;
    if (count >= (par.length ?? 0) || unwrap(outcomeOf(position)) !== "playing") return false;
    const onward = await solveOnward(position);
    if (makesPar(movesOf(onward))) return true;
    if (onward.status !== "best-found") return false;
    return !haulOfSolution(onward) && count + onward.bound > (par.length ?? 0) ? false : undefined;
  }

  // Once lost, par stays lost, so the moves can be halved.
  let [kept, lost] = [0, Math.min(played.moves.length, par.length)];
  if ((await isInReach(lost)) !== false) return undefined;
  while (lost - kept > 1) {
    const middle = Math.floor((kept + lost) / 2);
    const answer = await isInReach(middle);
    if (answer === undefined) return undefined;
    if (answer) kept = middle;
    else lost = middle;
  }
  return lost || undefined;
}
