import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../core/problem.ts";
import type { GameName, SavedGame, SavedOf } from "../../games/catalogue.ts";
import { navigate, path } from "../platform/router.ts";
import { notify } from "../ui/notices.tsx";

/** A game on its way to its own screen. */
export interface Arrival<Saved extends SavedGame = SavedGame> {
  readonly saved: Saved;
  /** What to call it: a file's name, say. */
  readonly name: string;
  readonly warnings?: readonly Problem[];
  /** A file may be dropped or pasted with no thought of the game that it replaces. */
  readonly isFile?: boolean;
}

const pending = signal<Arrival>();

/** Goes to the game's own screen, where it takes the place of the game in progress. */
export function openGame(arrival: Arrival, options?: { replace: boolean }): void {
  navigate(pathOf(arrival.saved), options);
  pending.value = arrival;
}

/** For a game's own screen: receives what `openGame` sends, before the first paint and from then on. */
export function useArrival<Name extends GameName>(
  game: Name,
  receive: (arrival: Arrival<SavedOf<Name>>) => void,
): void {
  const latest = useRef(receive);
  latest.current = receive;
  useLayoutEffect(() => {
    // One level's screen must not take what is meant for the level that is about to replace it.
    const here = path.peek();
    return pending.subscribe((arrival) => {
      if (!arrival || pathOf(arrival.saved) !== here || !isFor(arrival, game)) return;
      pending.value = undefined;
      latest.current(arrival);
    });
  }, []);
}

function isFor<Name extends GameName>(arrival: Arrival, game: Name): arrival is Arrival<SavedOf<Name>> {
  return arrival.saved.game === game;
}

function pathOf(saved: SavedGame): string {
  return saved.game === "hunt" ? `/hunt/${saved.level.number}` : `/${saved.game}`;
}

/** Offers to bring back a game that a file has replaced, until the offer is answered or the screen is left. */
export function useWayBack(): (bringBack: () => void) => void {
  const withdraw = useRef<() => void>(undefined);
  useLayoutEffect(() => () => withdraw.current?.(), []);
  return (run) => {
    withdraw.current = notify("This replaced your game.", {
      lasting: true,
      action: { label: "Bring it back", run },
    });
  };
}
