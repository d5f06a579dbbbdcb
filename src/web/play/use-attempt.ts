import { useLayoutEffect, useState } from "preact/hooks";
import { Attempt, type AttemptEvent } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { makeGameFile, type SavedGame, withMoves, withoutMoves } from "../../games/catalogue.ts";
import { announce } from "../ui/announcer.tsx";
import { solveInWorker } from "./par/client.ts";
import { gameStore, useAutosave } from "./stored-game.ts";
import type { View } from "./view.tsx";

export interface AttemptSetting<Saved extends SavedGame> {
  /** Read once: give the component a new `key` for a new game. */
  readonly saved: Saved;
  /** Whether a hint was taken in the moves of `saved`. */
  readonly usedHint?: boolean;
  /** With a name here, moves survive a reload for as long as the level stays the same. */
  readonly storeAs?: string;
  /** `saved` takes the place of what is stored, even of a game on the same level. */
  readonly replacesStored?: boolean;
  /** Called after the moves have been stored under that name. */
  readonly onStore?: (name: string) => void;
}

/** What screen readers hear before how things stand, for the events that change the history. */
const PREFACES: Readonly<Partial<Record<AttemptEvent, string>>> = {
  played: "",
  undone: "Undone. ",
  redone: "Redone. ",
  restarted: "Back at the start. ",
  renewed: "New game. ",
  "caught-up": "Played on in another tab. ",
};

/** An attempt that redraws its component, speaks to screen readers, and is stored under `name`. */
export function useAttempt<Level, State, Move extends string>(
  view: View<Level, State, Move>,
  setting: AttemptSetting<SavedGame & Playthrough<Level, Move>>,
  name: string,
) {
  const { storeAs, replacesStored } = setting;
  const [saved] = useState(setting.saved);
  const loadStored = () => {
    const stored = storeAs ? gameStore(storeAs).load() : undefined;
    if (!stored || !isSameLevel(stored.saved, saved)) return undefined;
    return { saved: withMoves(saved, stored.saved.moves), usedHint: stored.usedHint };
  };
  const [resumed] = useState(() => (replacesStored ? undefined : loadStored()));
  const [, redraw] = useState({});
  // The history with which the player last ended the game, as opposed to opening it already ended.
  const [ending, setEnding] = useState<History<Level, State, Move>>();
  const toSave = (): SavedGame => withMoves(saved, attempt.playthrough.moves);

  const saveSoon = useAutosave({
    save() {
      if (!storeAs) return;
      gameStore(storeAs).save({ saved: toSave(), name, usedHint: attempt.state.usedHint });
      setting.onStore?.(storeAs);
    },
    onReturn() {
      const stored = loadStored();
      if (stored) attempt.catchUp(stored.saved.moves, stored.usedHint);
    },
  });

  const [attempt] = useState(() => {
    const start = resumed ?? setting;
    const made: Attempt<Level, State, Move> = new Attempt(view.definition, start.saved, {
      usedHint: start.usedHint,
      solve: ({ moves }, options) => solveInWorker(withMoves(saved, moves), options),
      onChange(event) {
        const { history, usedHint, remark } = made.state;
        const preface = PREFACES[event];
        if (preface !== undefined) announce(preface + view.describe(history));
        if (event === "remark" && remark) announce(remark.text);
        if (before.history.outcome === "playing" && history.outcome !== "playing") setEnding(history);
        if (history !== before.history || usedHint !== before.usedHint) saveSoon();
        before = made.state;
        redraw({});
      },
    });
    let before = made.state;
    return made;
  });
  useLayoutEffect(() => {
    if (replacesStored) saveSoon();
    attempt.par.start();
    return () => attempt.close();
  }, []);

  return { attempt, ending, isResumed: resumed !== undefined, toSave };
}

function isSameLevel(a: SavedGame, b: SavedGame): boolean {
  const [first, second] = [a, b].map((saved) => JSON.stringify(makeGameFile(withoutMoves(saved))));
  return first === second;
}
