import { useState } from "preact/hooks";
import { type Arrival, isGame, type SavedOf, useArrival } from "../shell/arrivals.ts";
import { gameStore } from "./stored-game.ts";

/** The game on a game's own screen: the stored one, until another arrives. `props` go to `Play`. */
export function useOwnGame<Name extends "pacman" | "stones">(game: Name, onArrival: () => void) {
  const [{ current, arrivals }, setState] = useState<{ current?: Arrival<SavedOf<Name>>; arrivals: number }>(
    () => {
      const stored = gameStore(game).load();
      if (!stored || !isGame(stored.saved, game)) return { arrivals: 0 };
      return { current: { saved: stored.saved, name: stored.name }, arrivals: 0 };
    },
  );
  useArrival(game, (arrival) => {
    setState((last) => ({ current: arrival, arrivals: last.arrivals + 1 }));
    onArrival();
  });
  return {
    current,
    key: arrivals,
    props: { storeAs: game, replacesStored: arrivals > 0, warnings: current?.warnings },
  };
}
