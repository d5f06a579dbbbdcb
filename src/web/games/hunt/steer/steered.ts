// The moves that the player has steered. They belong to the hunt, whichever screen or card it is opened from.
import { isGame, withoutMoves } from "../../../../games/catalogue.ts";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { bringTo } from "../../../play/bring.ts";
import { recentGames } from "../../../play/recent.ts";
import { GAME_PLACE, gamePlace, readStoredGame, type StoredGame } from "../../../play/stored-game.ts";
import { type Run, savedOf } from "../run.ts";
import { type Hunt, isSameHunt } from "../session.ts";

type Steerer = Pick<Hunt, "number" | "trial">;

export const steeringSlot = ({ number, trial }: Steerer) => trial?.storeAs ?? `hunt-${number}`;
export const steeringName = ({ number }: Steerer) => `Level ${number}: Beat nearest`;

function readIfPossible(data: unknown): StoredGame | undefined {
  try {
    return readStoredGame(data);
  } catch {
    return undefined;
  }
}

/** Puts the game that was last steered on this hunt in its place, and gives the level to play it on. */
export function resumeSteering(hunt: Steerer, saved: SavedHunt): SavedHunt {
  const place = gamePlace(steeringSlot(hunt));
  const listed = recentGames().filter((recent) => recent.place === GAME_PLACE + steeringSlot(hunt));
  for (const game of [place.load(), ...listed.map(({ data }) => readIfPossible(data))]) {
    if (!game || !isGame(game.saved, "hunt") || !isSameHunt(game.saved.level, saved.level)) continue;
    if (game !== place.load()) place.replace(game);
    return withoutMoves(game.saved);
  }
  return saved;
}

/** Hands the robots to the player. After a `step` of a run, they go on from there. */
export function steer(hunt: Steerer & Pick<Hunt, "go">, run: Run, step = 0): void {
  if (step > 0) {
    const saved = { ...savedOf(run, step), usedHint: run.usedHint || run.driver === "optimal" };
    bringTo(gamePlace(steeringSlot(hunt)), { saved, name: steeringName(hunt) });
  }
  hunt.go({ name: "steering", saved: savedOf(run, 0) });
}
