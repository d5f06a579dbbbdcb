import { useLayoutEffect, useState } from "preact/hooks";
import { unwrap } from "../../core/problem.ts";
import {
  type GameName,
  isGame,
  outcomeOf,
  type SavedGame,
  type SavedOf,
  writeGame,
} from "../../games/catalogue.ts";
import { type Arrival, useArrival, useWayBack } from "./arrivals.ts";
import { gameStore, type StoredGame } from "./stored-game.ts";

interface Shown<Saved extends SavedGame> {
  readonly current?: Arrival<Saved> & { readonly usedHint?: boolean };
  /** The game before this one, as it was when it arrived. */
  readonly previous?: Arrival<Saved>;
  readonly arrivals: number;
}

/** The game on a game's own screen: the stored one, until another arrives. `props` go to `Play`. */
export function useOwnGame<Name extends GameName>(game: Name, onArrival: () => void) {
  const loadStored = () => {
    const stored = gameStore(game).load();
    return stored && isGame(stored.saved, game) ? { ...stored, saved: stored.saved } : undefined;
  };
  const [{ current, previous, arrivals }, setShown] = useState<Shown<SavedOf<Name>>>(() => ({
    current: loadStored(),
    arrivals: 0,
  }));
  const show = (next: Arrival<SavedOf<Name>>) => {
    setShown((last) => ({ current: next, previous: last.current, arrivals: last.arrivals + 1 }));
    onArrival();
  };
  useArrival(game, show);

  const offerWayBack = useWayBack();
  // By now the replaced game has stored its last move, and the new one has stored nothing.
  useLayoutEffect(() => {
    const replaced = current?.isFile ? loadStored() : undefined;
    if (replaced && wouldBeMissed(replaced, previous)) offerWayBack(() => show(replaced));
  }, [arrivals]);

  return {
    current,
    key: arrivals,
    props: {
      storeAs: game,
      replacesStored: arrivals > 0,
      usedHint: current?.usedHint,
      warnings: current?.warnings,
    },
  };
}

function wouldBeMissed({ saved }: StoredGame, arrival: Arrival | undefined): boolean {
  const isInItsFile = arrival?.isFile && writeGame(arrival.saved) === writeGame(saved);
  return saved.moves.length > 0 && !isInItsFile && unwrap(outcomeOf(saved)) === "playing";
}
