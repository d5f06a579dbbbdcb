import "./play.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Attempt } from "../../core/attempt.ts";
import type { Playthrough } from "../../core/rules.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { useKeys } from "../platform/keys.ts";
import { Button } from "../ui/button.tsx";
import type { PageProps } from "../ui/page.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { bringTo } from "./bring.ts";
import { LivePlay } from "./live-play.tsx";
import { shownPar } from "./par/par.tsx";
import { Replay, type Watched } from "./replay.tsx";
import { type PlayResult, useResult } from "./result.tsx";
import { ShareButton } from "./share/share-button.tsx";
import { gamePlace, movesBeyond, saveGame } from "./stored-game.ts";
import { type AttemptSetting, useAttempt } from "./use-attempt.ts";
import type { View } from "./view.tsx";

/** How a screen has a game played. A finished game opens as a replay. */
export interface PlaySetting<Saved extends SavedGame = SavedGame>
  extends AttemptSetting<Saved>,
    Pick<PageProps, "subtitle" | "back"> {
  readonly title?: string;
  /** A line to show under the board. */
  readonly note?: string;
  /** `saved` is someone else's: its moves open as a replay, and can always be brought back. */
  readonly isShared?: boolean;
  /** Called for a win, and again whenever the search for par starts or ends. `par` is missing until it is done. */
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
  /** The last row of the panel, in place of a button that starts a clean attempt. */
  readonly menu?: (attempt: Attempt<Level, State, Move>) => ComponentChildren;
}

/** The screen of a game that is played one move at a time: live play, or one of its replays. */
export function Play<Level, State, Move extends string>(props: PlayProps<Level, State, Move>) {
  const arrivals = props.storeAs ? gamePlace(props.storeAs).arrivals.value : 0;
  return <OneGame key={arrivals} {...props} />;
}

function OneGame<Level, State, Move extends string>(props: PlayProps<Level, State, Move>) {
  const { view, saved, storeAs, isShared, title = view.definition.title, subtitle, back } = props;
  const name = subtitle ?? title;
  const { attempt, ending, resumed, warnings, dismissWarnings, toSave } = useAttempt(view, props, name);
  const { history } = attempt.state;
  const [watched, setWatched] = useState<Watched | undefined>(() => {
    const isAsSent = history.length === saved.moves.length && movesBeyond(saved, toSave()) === 0;
    const opensAsReplay = isShared
      ? isAsSent
      : resumed?.isBrought && !resumed.isPlayed && history.outcome !== "playing";
    return history.length > 0 && opensAsReplay ? "played" : undefined;
  });
  const result = useResult(view, attempt, ending, props.onFinish);

  const watch = (next: Watched | undefined) => {
    if (next !== undefined && next !== "played") attempt.noteHelp();
    setWatched(next);
  };
  const tools = <ShareButton game={toSave} movesFirst={isShared && result?.won} />;
  const page = { title, subtitle, back, tools, help: view.help, onSave: () => saveGame(toSave()) };
  const shown = { view, page, par: shownPar(attempt.par), onWatch: watch };
  if (watched) return <Replay {...shown} played={history} watched={watched} />;

  const hasLeftShared = isShared && storeAs && saved.moves.length > 0 && movesBeyond(saved, toSave()) > 0;
  const wayBack = hasLeftShared && (
    <Button kind="quiet" icon="replay" onClick={() => bringTo(gamePlace(storeAs), { saved, name })}>
      Back to the shared game
    </Button>
  );
  const footer = warnings?.length ? <Warnings warnings={warnings} onDismiss={dismissWarnings} /> : wayBack;
  return (
    <LivePlay
      {...props}
      {...shown}
      footer={footer}
      menu={props.menu ?? (({ playAgain }) => <StartAfresh onClick={playAgain} />)}
      attempt={attempt}
      ending={ending}
      result={result}
    />
  );
}

/** Unlike Restart, it leaves no hint held against the player. */
export function StartAfresh({ onClick }: { onClick: () => void }) {
  useKeys({ s: onClick });
  return (
    <Button kind="quiet" icon="map" shortcut="S" onClick={onClick}>
      Start new game
    </Button>
  );
}
