import "./play.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Attempt } from "../../core/attempt.ts";
import type { Problem } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import type { PageProps } from "../ui/page.tsx";
import { LivePlay } from "./live-play.tsx";
import { shownPar } from "./par/par.tsx";
import { Replay, type Watched } from "./replay.tsx";
import { type PlayResult, useResult } from "./result.tsx";
import { ShareButton } from "./share/share-button.tsx";
import { saveGame } from "./stored-game.ts";
import { type AttemptSetting, useAttempt } from "./use-attempt.ts";
import type { View } from "./view.tsx";

/** How a screen has a game played. A finished game opens as a replay. */
export interface PlaySetting<Saved extends SavedGame = SavedGame>
  extends AttemptSetting<Saved>,
    Pick<PageProps, "subtitle" | "back"> {
  readonly title?: string;
  /** A line to show under the board. */
  readonly note?: string;
  readonly warnings?: readonly Problem[];
  /** Opens the moves of `saved` as a replay even when they do not finish the game. */
  readonly watchFirst?: boolean;
  /** Called each time the player ends the game, as soon as par is known. Replays do not call it. */
  readonly onFinish?: (result: PlayResult) => void;
  /** Shown under the result: a *Next level* button, or a line to copy. */
  readonly afterResult?: (result: PlayResult) => ComponentChildren;
}

/** How the editor and the generator have a level tried out, with a way back to them. */
export type TrialSetting<Saved extends SavedGame = SavedGame> = PlaySetting<Saved> &
  Required<Pick<PlaySetting, "title" | "back" | "storeAs">>;

interface PlayProps<Level, State, Move extends string>
  extends PlaySetting<SavedGame & Playthrough<Level, Move>> {
  readonly view: View<Level, State, Move>;
  /** The last row of the panel. */
  readonly menu?: (attempt: Attempt<Level, State, Move>) => ComponentChildren;
}

/** The screen of a game that is played one move at a time: live play, or one of its replays. */
export function Play<Level, State, Move extends string>(props: PlayProps<Level, State, Move>) {
  const { view, saved, title = view.definition.title, subtitle, back } = props;
  const { attempt, ending, isResumed, toSave } = useAttempt(view, props, subtitle ?? title);
  const { history } = attempt.state;
  const opensAsReplay =
    history.length > 0 &&
    (props.watchFirst ? history.length === saved.moves.length : !isResumed && history.outcome !== "playing");
  const [watched, setWatched] = useState<Watched | undefined>(opensAsReplay ? "played" : undefined);
  const result = useResult(view, attempt, ending, props.onFinish);

  const watch = (next: Watched | undefined) => {
    if (next !== undefined && next !== "played" && history.outcome === "playing") attempt.noteHelp();
    setWatched(next);
  };
  const tools = <ShareButton game={toSave} />;
  const page = { title, subtitle, back, tools, help: view.help, onSave: () => saveGame(toSave()) };
  const shown = { view, page, par: shownPar(attempt.par), onWatch: watch };
  if (watched) return <Replay {...shown} played={history} watched={watched} />;
  return <LivePlay {...props} {...shown} attempt={attempt} ending={ending} result={result} />;
}
