import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../core/problem.ts";
import { useKeys } from "../platform/keys.ts";
import { Button } from "../ui/button.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { GameLayout } from "../ui/game-layout.tsx";
import type { PageProps } from "../ui/page.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { ParStatus } from "./par/par-status.tsx";
import type { ParSearch } from "./par/use-par.ts";
import type { Watched } from "./replay.tsx";
import { type DescribedResult, ResultCard } from "./result.tsx";
import type { Session } from "./session.ts";
import { PlayStats } from "./stats.tsx";

interface LivePlayProps<Level, State, Move extends string> {
  readonly session: Session<Level, State, Move>;
  readonly par: ParSearch;
  readonly page: PageProps;
  readonly result: DescribedResult | undefined;
  readonly warnings: readonly Problem[] | undefined;
  readonly note: string | undefined;
  readonly menu: ComponentChildren;
  readonly afterResult: ComponentChildren;
  readonly onWatch: (watched: Watched) => void;
}

export function LivePlay<Level, State, Move extends string>(props: LivePlayProps<Level, State, Move>) {
  const { session, par, page, result, warnings, note, menu, afterResult, onWatch } = props;
  const { game } = session;
  const history = session.history.value;
  const { text, hint, refused } = session.remark.value;
  const [endingAtMount] = useState(session.ending.value);
  const hasJustWon = result?.won && session.ending.value !== endingAtMount;
  const undo = history.canUndo ? session.undo : undefined;
  const redo = history.canRedo ? session.redo : undefined;

  useKeys({
    ...Object.fromEntries(
      Object.entries(game.keys).map(([key, move]) => [key, move && (() => session.move(move))]),
    ),
    z: undo,
    y: redo,
    "Mod+z": undo,
    "Mod+y": redo,
    "Mod+Shift+z": redo,
    h: session.hint,
  });

  const panel = (
    <>
      <div class="play-controls">
        {result ? <ResultCard result={result} /> : <game.Controls onMove={session.move} />}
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
          onClick={result ? session.playAgain : session.restart}
        >
          {result ? "Play again" : "Restart"}
        </Button>
        <Button icon="hint" shortcut="H" disabled={Boolean(result)} onClick={session.hint}>
          Hint
        </Button>
        <Button icon="replay" disabled={!undo} onClick={() => onWatch("played")}>
          Replay
        </Button>
        <Button icon="watch" disabled={!par.solution?.length} onClick={() => onWatch("solution")}>
          Watch the solution
        </Button>
      </div>
      {menu && <div class="play-menu">{menu}</div>}
    </>
  );
  return (
    <GameLayout
      {...page}
      stats={<PlayStats game={game} history={history} par={par} />}
      footer={warnings?.length ? <Warnings warnings={warnings} /> : note && <p class="play-note">{note}</p>}
      panel={panel}
    >
      <game.View history={history} onMove={session.move} hint={hint} refused={refused} />
      {text && <p class="play-remark">{text}</p>}
      {hasJustWon && <Confetti />}
    </GameLayout>
  );
}
