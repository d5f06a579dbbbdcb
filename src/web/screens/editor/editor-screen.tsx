import "./editor.css";
import { useMemo } from "preact/hooks";
import { describeCell } from "../../../core/grid.ts";
import type { Result } from "../../../core/problem.ts";
import { Board } from "../../board/board.tsx";
import { CellMark, Trail } from "../../board/overlays.tsx";
import { afterStroke, contentAt, useStroke } from "../../board/stroke.ts";
import { contentsOf, DRAWABLE, piecesOf, saveLevel, survey } from "../../drafts/draft.ts";
import type { GridGame } from "../../drafts/drawable.ts";
import { LevelStats } from "../../drafts/level-stats.tsx";
import { parChecks, routesOf } from "../../drafts/measure.ts";
import { edit, nameOf, openLevel } from "../../drafts/open-level.ts";
import { robotTone } from "../../games/hunt/pieces.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { ParStatus, usePar } from "../../play/par/par.tsx";
import { ShareButton } from "../../play/share/share-button.tsx";
import { announce } from "../../ui/announcer.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { tell } from "../../ui/questions.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { EDITOR_HELP } from "./editor-help.tsx";
import { Checklist, EditorPanel } from "./editor-panel.tsx";
import { isZoomed, showsRoute, Toolbar, toolFor } from "./toolbar.tsx";
import { useLevelFiles } from "./use-level-files.ts";

export function EditorScreen() {
  const level = openLevel.value;
  const { draft } = level;
  const { title, verdicts } = DRAWABLE[draft.game];
  const tools = contentsOf(draft);
  const { shown, picking } = useStroke(draft, {
    tools,
    toolAt: () => toolFor(draft),
    onEnd(stroke, cell) {
      const next = afterStroke(draft, stroke);
      edit(next);
      announce(`${describeCell(settled.grid, cell)}: ${contentAt(next, cell, tools)}`);
    },
  });
  const warnings = useLevelFiles();

  // The marks and the checklist follow a stroke cell by cell. Par is sought, in a worker, when it ends.
  const settled = useMemo(() => survey(draft), [draft]);
  const live = useMemo(() => (shown === draft ? settled : survey(shown)), [shown]);
  const saved = settled.saved.ok ? settled.saved.value : undefined;
  const par = usePar(saved);
  const { solution } = par;
  const routes = useMemo(() => (saved && solution ? routesOf(saved, solution) : []), [saved, solution]);
  const pieces = useMemo(() => {
    const cutOff = new Set(live.unreachable);
    return piecesOf(shown).map((piece) =>
      cutOff.has(piece.cell) ? { ...piece, class: `${piece.class ?? ""} unreachable`, badge: "!" } : piece,
    );
  }, [live]);

  function play() {
    if (readyTo("play", settled.playable)) navigate("/editor/play");
  }
  function save() {
    const ready = readyTo("save", settled.saved);
    if (ready) saveLevel(ready, nameOf(level));
  }
  useKeys({ p: play });

  return (
    <GameLayout
      title="Editor"
      subtitle={title}
      class={`editor editor-${draft.game}`}
      help={EDITOR_HELP}
      helpTitle="How to edit"
      tools={<ShareButton game={() => readyTo("share", settled.playable)} />}
      onSave={save}
      stats={<LevelStats saved={saved} par={par} />}
      footer={
        <>
          {warnings.length > 0 && <Warnings warnings={warnings} />}
          <Toolbar draft={draft} />
        </>
      }
      panel={
        <EditorPanel onPlay={play}>
          <div class="editor-verdict">
            <Checklist
              verdicts={verdicts}
              checks={[...live.checks, ...(saved && solution ? parChecks(saved, solution) : [])]}
            />
            {saved && solution?.status !== "unsolvable" && <ParStatus par={par} />}
          </div>
        </EditorPanel>
      }
    >
      <Board
        key={level.id}
        grid={live.grid}
        pieces={pieces}
        label={title}
        zoomed={isZoomed(draft)}
        picking={picking}
      >
        {showsRoute.value &&
          shown === draft &&
          routes.map((cells, index) => (
            <Trail key={index} grid={live.grid} cells={cells} tone={robotTone(index)} />
          ))}
        {live.unreachable.map((cell) => (
          <CellMark key={cell} grid={live.grid} cell={cell} kind="warning" />
        ))}
      </Board>
    </GameLayout>
  );
}

/** The level. For a draft that is none yet, the user is told what it lacks. */
function readyTo(action: string, saved: Result<GridGame>): GridGame | undefined {
  if (saved.ok) return saved.value;
  tell(`Not ready to ${action}`, `${saved.problem.message} The draft is kept in My levels.`);
  return undefined;
}
