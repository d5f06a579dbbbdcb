import "./play.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/problem.ts";
import { makeGameFile, type SavedGame } from "../../games/catalogue.ts";
import type { TurnGame } from "./game.ts";
import { LivePlay } from "./live-play.tsx";
import { usePar } from "./par/use-par.ts";
import { Replay, type Watched } from "./replay.tsx";
import { useResult } from "./result.tsx";
import { saveGame } from "./save-game.ts";
import { Session } from "./session.ts";
import type { PlaySetting } from "./setting.ts";
import { ShareButton } from "./share/share-button.tsx";
import { gameStore, useAutosave } from "./stored-game.ts";

/** What a game's own screen adds. */
interface OwnScreenSetting<Level, State, Move extends string> {
  /** `saved` takes the place of what is stored, even of a game on the same level. */
  readonly replacesStored?: boolean;
  /** Whether a hint was taken in the moves of `saved`. */
  readonly usedHint?: boolean;
  readonly warnings?: readonly Problem[];
  /** The last row of the panel. */
  readonly menu?: (session: Session<Level, State, Move>) => ComponentChildren;
}

interface PlayProps<Level, State, Move extends string>
  extends PlaySetting<SavedGame>,
    OwnScreenSetting<Level, State, Move> {
  readonly game: TurnGame<Level, State, Move>;
}

/** The screen of a game that is played one move at a time: live play, or one of its replays. */
export function Play<Level, State, Move extends string>(props: PlayProps<Level, State, Move>) {
  const { game, saved, title = game.title, subtitle, back, storeAs, replacesStored } = props;
  const loadStored = () => {
    const stored = storeAs ? gameStore(storeAs).load() : undefined;
    return stored && isSameLevel(stored.saved, saved) ? stored : undefined;
  };
  const [{ session, isResumed }] = useState(() => {
    const resumed = replacesStored ? undefined : loadStored();
    const playthrough = game.load(resumed?.saved ?? saved);
    if (!playthrough) throw new TypeError(`This is not a game of ${game.title}.`);
    return {
      session: new Session(game, playthrough, resumed?.usedHint ?? props.usedHint ?? false),
      isResumed: Boolean(resumed),
    };
  });
  const history = session.history.value;
  const opensAsReplay =
    history.length > 0 &&
    (props.watchFirst ? history.length === saved.moves.length : !isResumed && history.outcome !== "playing");
  const [watched, setWatched] = useState<Watched | undefined>(opensAsReplay ? "played" : undefined);
  const par = usePar(game.save({ level: history.level, moves: [] }));
  const result = useResult(session, par, props.onFinish);

  useLayoutEffect(() => () => session.stopSearch(), []);
  useAutosave([session.history, session.usedHint], {
    isUnsaved: Boolean(replacesStored),
    save() {
      if (!storeAs) return;
      const usedHint = session.usedHint.value;
      gameStore(storeAs).save({ saved: session.saved, name: subtitle ?? title, usedHint });
      props.onStore?.(storeAs);
    },
    onReturn() {
      const stored = loadStored();
      const playthrough = stored && game.load(stored.saved);
      if (playthrough) session.catchUp(playthrough.moves, stored.usedHint);
    },
  });

  const watch = (next: Watched | undefined) => {
    if (next !== undefined && next !== "played" && history.outcome === "playing")
      session.usedHint.value = true;
    setWatched(next);
  };
  const tools = (
    <>
      {props.tools}
      <ShareButton game={() => session.saved} />
    </>
  );
  const page = { title, subtitle, back, tools, help: game.help, onSave: () => saveGame(session.saved) };
  if (watched)
    return <Replay game={game} played={history} par={par} page={page} watched={watched} onWatch={watch} />;
  return (
    <LivePlay
      session={session}
      par={par}
      page={page}
      result={result}
      warnings={props.warnings}
      note={props.note}
      menu={props.menu?.(session)}
      afterResult={result && props.afterResult?.(result)}
      onWatch={watch}
    />
  );
}

function isSameLevel(a: SavedGame, b: SavedGame): boolean {
  const [first, second] = [a, b].map((saved) => JSON.stringify(makeGameFile({ ...saved, moves: [] })));
  return first === second;
}
