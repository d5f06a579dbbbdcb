import "./editor.css";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { describeCell } from "../../../core/grid.ts";
import type { Problem, ProblemCode, Result } from "../../../core/problem.ts";
import { Board } from "../../board/board.tsx";
import { CellMark, Trail } from "../../board/overlays.tsx";
import { afterStroke, contentAt, useStroke } from "../../board/stroke.ts";
import {
  contentsOf,
  DRAWABLE,
  draftOf,
  isGridGame,
  piecesOf,
  saveLevel,
  stemOf,
  survey,
} from "../../drafts/draft.ts";
import type { GridGame } from "../../drafts/drawable.ts";
import { LevelStats, MEASURES_HELP } from "../../drafts/level-stats.tsx";
import { parChecks, routesOf } from "../../drafts/measure.ts";
import { areLevelsStored, saveDraft } from "../../drafts/my-levels.ts";
import { edit, nameOf, openLevel, startLevel } from "../../drafts/open-level.ts";
import { robotTone } from "../../games/hunt/pieces.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { openTabStore } from "../../platform/tab-storage.ts";
import { ParStatus, usePar } from "../../play/par/par.tsx";
import { readPlayable } from "../../play/read-playable.ts";
import { ShareButton } from "../../play/share/share-button.tsx";
import { warningsSchema } from "../../play/stored-game.ts";
import { announce } from "../../ui/announcer.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { HelpTerms } from "../../ui/help.tsx";
import { notify } from "../../ui/notices.tsx";
import { refuseFile, useFileHandler } from "../../ui/open-file.ts";
import { tell } from "../../ui/questions.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { Checklist, EditorPanel } from "./editor-panel.tsx";
import { isZoomed, showsRoute, Toolbar, toolFor } from "./toolbar.tsx";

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
  const { warnings, dismissWarnings } = useLevelFiles();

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
    if (settled.saved.ok) return saveLevel(settled.saved.value, nameOf(level));
    saveDraft(level, `${stemOf(nameOf(level)) || draft.game}.draft.json`);
    notify(`Saved as a draft, which only this app opens. ${settled.saved.problem.message}`);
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
          {warnings.length > 0 && <Warnings warnings={warnings} onDismiss={dismissWarnings} />}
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
  const fate = areLevelsStored()
    ? "The draft is kept in My levels."
    : "The browser could not store the draft: save it to a file.";
  tell(`Not ready to ${action}`, `${saved.problem.message} ${fate}`);
  return undefined;
}

const EDITOR_HELP = (
  <>
    <p>
      Pick a tool, then click, tap or drag on the board. Drag a piece to move it. Click something with its own
      tool, or right-click it, to take it away. Every change goes to <strong>My levels</strong>, finished or
      not, while the browser has room.
    </p>
    {MEASURES_HELP}
    <HelpTerms
      terms={[
        ["1 2 3", "Pick a tool by its number"],
        ["← ↑ ↓ →", "Move the cursor, once Tab has taken you to the board"],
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

/** The checklist says these, and keeps them up to date. */
const IN_CHECKLIST: readonly ProblemCode[] = ["not-regulation", "unreachable-treasure"];
const MOVES_LEFT_OUT: Problem = {
  code: "moves-left-out",
  message: "The editor opens the level only, without the file's moves.",
};

const lastOpened = openTabStore({
  name: "level-warnings",
  version: 1,
  read: (data) => v.parse(v.object({ id: v.string(), warnings: warningsSchema }), data),
});

/** Opens a picked, dropped or pasted file as a level of its own. Returns the warnings of the one that is open. */
function useLevelFiles() {
  const [opened, setOpened] = useState(lastOpened.load);
  useFileHandler(({ name, text }) => {
    const read = readPlayable(text);
    if (!read.ok) {
      refuseFile(name, read.problem);
      return true;
    }
    const saved = read.value;
    if (!isGridGame(saved)) return false;
    startLevel(draftOf(saved), name.replace(/(?<=.)\.\w+$/, ""));
    const warnings = saved.warnings.filter(({ code }) => !IN_CHECKLIST.includes(code));
    if (saved.moves.length > 0) warnings.push(MOVES_LEFT_OUT);
    lastOpened.save({ id: openLevel.value.id, warnings });
    setOpened(lastOpened.load());
    announce(`Opened ${name}.`);
    return true;
  });
  function dismissWarnings() {
    lastOpened.save(undefined);
    setOpened(undefined);
  }
  return { warnings: opened?.id === openLevel.value.id ? (opened.warnings ?? []) : [], dismissWarnings };
}
