import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Attempt } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import { useKeys } from "../platform/keys.ts";
import { Button } from "../ui/button.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { GameLayout } from "../ui/game-layout.tsx";
import type { PageProps } from "../ui/page.tsx";
import { ParStatus, type ShownPar } from "./par/par.tsx";
import type { Watched } from "./replay.tsx";
import { type DescribedResult, type PlayResult, ResultCard } from "./result.tsx";
import { PlayStats, type View } from "./view.tsx";

interface LivePlayProps<Level, State, Move extends string> {
  readonly view: View<Level, State, Move>;
  readonly attempt: Attempt<Level, State, Move>;
  /** The history with which the player last ended the game. */
  readonly ending: History<Level, State, Move> | undefined;
  readonly par: ShownPar;
  readonly page: PageProps;
  readonly result: DescribedResult | undefined;
  /** Stands under the board while there is no remark. */
  readonly note?: string;
  readonly footer: ComponentChildren;
  readonly menu?: (attempt: Attempt<Level, State, Move>) => ComponentChildren;
  readonly afterResult?: (result: PlayResult) => ComponentChildren;
  readonly onWatch: (watched: Watched) => void;
}

const WAY_ON = ".play-controls .button, .play-tools .button-primary";

export function LivePlay<Level, State, Move extends string>(props: LivePlayProps<Level, State, Move>) {
  const { view, attempt, ending, par, page, result, note, footer, menu, onWatch } = props;
  const afterResult = result && props.afterResult?.(result);
  const { history, remark } = attempt.state;
  const [endingAtMount] = useState(ending);
  const hasJustEnded = result !== undefined && ending !== endingAtMount;
  // So that Enter leads on, whichever button was pressed last.
  useLayoutEffect(() => {
    if (hasJustEnded) document.querySelector<HTMLElement>(WAY_ON)?.focus();
  }, [hasJustEnded]);
  const undo = history.canUndo ? attempt.undo : undefined;
  const redo = history.canRedo ? attempt.redo : undefined;

  useKeys({
    ...Object.fromEntries(
      Object.entries(view.keys).map(([key, move]) => [key, move && (() => attempt.play(move))]),
    ),
    z: undo,
    y: redo,
    "Mod+z": undo,
    "Mod+y": redo,
    "Mod+Shift+z": redo,
    h: attempt.hint,
  });

  const panel = (
    <>
      <div class="play-controls">
        {result ? <ResultCard result={result} /> : <view.Controls onMove={attempt.play} />}
        {afterResult}
      </div>
      <ParStatus par={par} />
      <div class="play-tools">
        <Button icon="undo" shortcut="Z" disabled={!undo} onClick={undo}>
          Undo
        </Button>
        <Button icon="redo" shortcut="Y" disabled={!redo} onClick={redo}>
          Redo
        </Button>
        <Button
          icon="restart"
          kind={result && !afterResult ? "primary" : "plain"}
          disabled={!undo}
          onClick={result ? attempt.playAgain : attempt.restart}
        >
          {result ? "Play again" : "Restart"}
        </Button>
        <Button icon="hint" shortcut="H" disabled={Boolean(result)} onClick={attempt.hint}>
          Hint
        </Button>
        <Button icon="replay" disabled={!undo} onClick={() => onWatch("played")}>
          Replay
        </Button>
        <Button
          icon="watch"
          label="Watch the solution"
          disabled={!par.solution?.length}
          onClick={() => onWatch("solution")}
        >
          <span class="play-solution">
            <span>Watch the </span>solution
          </span>
        </Button>
      </div>
      {menu && <div class="play-menu">{menu(attempt)}</div>}
    </>
  );
  return (
    <GameLayout
      {...page}
      stats={<PlayStats view={view} history={history} par={par} />}
      footer={
        <>
          <div class="play-line">
            <p class="play-note">{note}</p>
            {remark && <p class="play-remark">{remark.text}</p>}
          </div>
          {footer}
        </>
      }
      panel={panel}
    >
      <view.Scene history={history} onMove={attempt.play} remark={remark} />
      {hasJustEnded && result.won && <Confetti />}
    </GameLayout>
  );
}
