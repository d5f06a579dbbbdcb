import { DEFAULT_SOLVE_SECONDS } from "../../core/limits.ts";
import type { Solution } from "../../core/solution.ts";
import { withoutMoves } from "../../games/catalogue.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import type { SavedStones } from "../../games/stones/file.ts";
import { solveInBackground } from "../solve/solver.ts";

export type PlayedGame = SavedStones | SavedPacman;

export type Hint = { readonly move: string; readonly isProven: boolean } | { readonly reason: string };

/** A player waits for a hint, but not for par, which is sought while they play. */
const HINT_SECONDS = 3;

/** Par and hints for one level. */
export class Coach {
  readonly par: Promise<Solution>;
  private readonly ending = new AbortController();
  /** The moves made at the last hint and the route onward, so that following hints needs no new search. */
  private advice?: { readonly made: string; readonly onward: string; readonly isProven: boolean };

  constructor(level: PlayedGame) {
    this.par = this.solve(withoutMoves(level), DEFAULT_SOLVE_SECONDS);
  }

  async hint(saved: PlayedGame): Promise<Hint> {
    const made = saved.moves.join("");
    const { advice } = this;
    if (advice && made.startsWith(advice.made) && (advice.made + advice.onward).startsWith(made)) {
      return { move: advice.onward[made.length - advice.made.length], isProven: advice.isProven };
    }
    const solution = await this.solve(saved, HINT_SECONDS);
    if (solution.status === "unsolvable") return { reason: solution.reason };
    this.advice = { made, onward: String(solution.moves), isProven: solution.status === "optimal" };
    return { move: this.advice.onward.charAt(0), isProven: this.advice.isProven };
  }

  dismiss(): void {
    this.ending.abort();
  }

  private solve(saved: PlayedGame, seconds: number): Promise<Solution> {
    return solveInBackground(saved, { seconds, signal: this.ending.signal });
  }
}
