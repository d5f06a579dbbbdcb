import { useLayoutEffect, useMemo } from "preact/hooks";
import { type GameName, isGame, type SavedOf } from "../../games/catalogue.ts";
import { bringTo } from "./bring.ts";
import { gamePlace, type StoredGame } from "./stored-game.ts";

/** The game on a game's own screen, as it was when it arrived there, and the way to start another. */
export function useOwnGame<Name extends GameName>(game: Name, onArrival: () => void) {
  const place = gamePlace(game);
  const arrivals = place.arrivals.value;
  const current = useMemo(() => {
    const stored = place.load();
    return stored && isGame(stored.saved, game) ? { ...stored, saved: stored.saved } : undefined;
  }, [arrivals]);
  useLayoutEffect(onArrival, [arrivals]);
  return { current, start: (next: StoredGame<SavedOf<Name>>) => bringTo(place, next) };
}
