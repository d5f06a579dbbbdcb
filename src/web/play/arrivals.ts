import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../core/problem.ts";
import type { GameName, SavedGame } from "../../games/catalogue.ts";
import { navigate, path } from "../platform/router.ts";

export type SavedOf<Name extends GameName> = Extract<SavedGame, { game: Name }>;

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
      if (!arrival || pathOf(arrival.saved) !== here || !isGame(arrival.saved, game)) return;
      pending.value = undefined;
      latest.current({ ...arrival, saved: arrival.saved });
    });
  }, []);
}

export function isGame<Name extends GameName>(saved: SavedGame, game: Name): saved is SavedOf<Name> {
  return saved.game === game;
}

function pathOf(saved: SavedGame): string {
  return saved.game === "hunt" ? `/hunt/${saved.level.number}` : `/${saved.game}`;
}
