import "./editor.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { describeCell } from "../../../core/grid.ts";
import { Board } from "../../board/board.tsx";
import { CellMark, Trail } from "../../board/overlays.tsx";
import { afterStroke, contentAt, useStroke } from "../../board/stroke.ts";
import { contentsOf, DRAWABLE, piecesOf, survey } from "../../drafts/draft.ts";
import type { Draft } from "../../drafts/drawable.ts";
import { LevelStats, MEASURES_HELP } from "../../drafts/level-stats.tsx";
import { parChecks, routesOf } from "../../drafts/measure.ts";
import { edit, openLevel } from "../../drafts/open-level.ts";
import { robotTone } from "../../games/hunt/pieces.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { ParStatus, usePar } from "../../play/par/par.tsx";
import { ShareButton } from "../../play/share/share-button.tsx";
import { announce } from "../../ui/announcer.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { HelpTerms } from "../../ui/help.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { Checklist, EditorPanel, GridFields } from "./editor-panel.tsx";
import { readyTo, saveOpenLevel, useLevelFiles } from "./level-files.ts";
import { PuzzleEditor } from "./puzzle-editor.tsx";
import { isZoomed, showsRoute, Toolbar, toolFor } from "./toolbar.tsx";

export function EditorScreen() {
  const { draft } = openLevel.value;
  const { warnings, dismissWarnings } = useLevelFiles();
  const notes = warnings.length > 0 && <Warnings warnings={warnings} onDismiss={dismissWarnings} />;
  return draft.game === "stones" ? (
    <PuzzleEditor draft={draft} notes={notes} />
  ) : (
    <GridEditor draft={draft} notes={notes} />
  );
}

function GridEditor({ draft, notes }: { draft: Draft; notes: ComponentChildren }) {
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
  useKeys({ p: play });

  return (
    <GameLayout
      title="Editor"
      subtitle={title}
      class={`editor editor-${draft.game}`}
      help={EDITOR_HELP}
      helpTitle="How to edit"
      tools={<ShareButton game={() => readyTo("share", settled.playable)} />}
      onSave={() => saveOpenLevel(settled.saved)}
      stats={<LevelStats saved={saved} par={par} />}
      footer={
        <>
          {notes}
          <Toolbar draft={draft} />
        </>
      }
      panel={
        <EditorPanel onPlay={play}>
          <GridFields draft={draft} />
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
        key={openLevel.value.id}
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

const EDITOR_HELP = (
  <>
    <p>
      Pick a tool, then click, tap or drag on the board. Drag a piece to move it. To remove something,
      right-click it, or click it with the tool that draws it. Every change is saved in{" "}
      <strong>My levels</strong>, even if the level is not finished, as long as the browser has room.
    </p>
    {MEASURES_HELP}
    <HelpTerms
      terms={[
        ["1 2 3", "Pick a tool by its number"],
        ["← ↑ ↓ →", "Move the cursor. Press Tab first to reach the board"],
        ["Enter", "Use the tool at the cursor"],
        ["Shift", "With the arrow keys, draw a line or carry a piece"],
        ["Delete", "Clear the cell"],
        ["Z Y", "Undo and redo"],
        ["R", "Show or hide the best route"],
        ["P", "Play the level"],
      ]}
    />
  </>
);
