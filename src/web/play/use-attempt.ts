import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Attempt, type AttemptEvent, type AttemptState } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { type SavedGame, withHint, withMoves } from "../../games/catalogue.ts";
import { announce } from "../ui/announcer.tsx";
import { useAutosave } from "./autosave.ts";
import { tellWhereItWent } from "./bring.ts";
import { solveInWorker } from "./par/client.ts";
import { canBeListed, gamePlace, isSameLevel, wholeGame } from "./stored-game.ts";
import type { View } from "./view.tsx";

export interface AttemptSetting<Saved extends SavedGame> {
  /** Read once: give the component a new `key` for a new game. */
  readonly saved: Saved;
  /** With a name here, moves survive a reload for as long as the level stays the same. */
  readonly storeAs?: string;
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
};

/** An attempt that redraws its component, speaks to screen readers, and is stored under `name`. */
export function useAttempt<Level, State, Move extends string>(
  view: View<Level, State, Move>,
  setting: AttemptSetting<SavedGame & Playthrough<Level, Move>>,
  name: string,
) {
  type Standing = AttemptState<Level, State, Move>;
  const { storeAs } = setting;
  const [saved] = useState(setting.saved);
  const [resumed] = useState(() => {
    const stored = storeAs ? gamePlace(storeAs).load() : undefined;
    if (!stored || !isSameLevel(stored.saved, saved)) return undefined;
    // A link's moves are not hidden behind a game that was given up.
    return saved.moves.length > 0 && wholeGame(stored).moves.length === 0 ? undefined : stored;
  });
  const warnings = useRef(resumed?.warnings);
  const [, redraw] = useState({});
  // The history with which the player last ended the game, as opposed to opening it already ended.
  const [ending, setEnding] = useState<History<Level, State, Move>>();
  const savedAt = ({ history, usedHint }: Standing): SavedGame =>
    withHint(withMoves(saved, history.moves), usedHint);

  function store(state: Standing) {
    if (!storeAs) return;
    const { history, sawSolution } = state;
    gamePlace(storeAs).save({
      ...resumed,
      saved: savedAt(state),
      name,
      undone: history.undoneMoves,
      sawSolution,
      warnings: warnings.current,
      isPlayed: true,
    });
    setting.onStore?.(storeAs);
  }
  const saveSoon = useAutosave(() => store(attempt.state));

  const [attempt] = useState(() => {
    const start = resumed ? withMoves(saved, wholeGame(resumed).moves) : saved;
    const made: Attempt<Level, State, Move> = new Attempt(view.definition, start, {
      undone: resumed?.undone?.length,
      usedHint: (resumed?.saved ?? saved).usedHint,
      sawSolution: resumed?.sawSolution,
      solve: ({ moves }, options) => solveInWorker(withMoves(saved, moves), options),
      onChange(event) {
        const { history, usedHint, remark } = made.state;
        const preface = PREFACES[event];
        if (preface !== undefined) announce(preface + view.describe(history));
        if (event === "remark" && remark) announce(remark.text);
        const wasPlaying = before.history.outcome === "playing";
        if (wasPlaying && history.outcome !== "playing") setEnding(history);
        // These drop moves, which the recent games must have seen first.
        if (event === "renewed" || (event === "played" && before.history.canRedo)) {
          store(before);
          store(made.state);
        }
        const isGivenUp = event === "renewed" && wasPlaying && before.history.canUndo;
        if (isGivenUp && canBeListed({ saved: savedAt(before), name })) tellWhereItWent();
        if (history !== before.history || usedHint !== before.usedHint || event === "helped") saveSoon();
        before = made.state;
        redraw({});
      },
    });
    let before = made.state;
    return made;
  });
  useLayoutEffect(() => {
    attempt.par.start();
    return () => attempt.close();
  }, []);

  function dismissWarnings() {
    warnings.current = undefined;
    saveSoon();
    redraw({});
  }
  const toSave = () => savedAt(attempt.state);
  return { attempt, ending, resumed, warnings: warnings.current, dismissWarnings, toSave };
}
