import "./puzzle-editor.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { fail, type Result } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import type { SavedStones } from "../../../games/stones/file.ts";
import { answersOf } from "../../../games/stones/puzzle/answers.ts";
import { isPuzzle, STONE_COUNT, STONE_VALUE } from "../../../games/stones/puzzle/level.ts";
import { solveStones } from "../../../games/stones/solve.ts";
import { type Check, check } from "../../drafts/drawable.ts";
import { LevelStats, MEASURES_HELP } from "../../drafts/level-stats.tsx";
import { edit, openLevel } from "../../drafts/open-level.ts";
import { type PuzzleDraft, puzzleOf } from "../../drafts/puzzle.ts";
import { ScenePreview } from "../../games/stones/scene.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { usePar } from "../../play/par/par.tsx";
import { ShareButton } from "../../play/share/share-button.tsx";
import { IconButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { Checklist, EditorPanel } from "./editor-panel.tsx";
import { readyTo, saveOpenLevel } from "./level-files.ts";
import { UndoButtons } from "./toolbar.tsx";

const VERDICTS = { met: "Ready to play", unmet: "Not ready yet" };
const VALUES = Array.from({ length: STONE_VALUE.most }, (_, index) => index + STONE_VALUE.least);
const ANSWERS_SHOWN = 3;

const HELP = (
  <>
    <p>
      Choose the values of 3 to 6 stones. Then write a formula with <code>+</code>, <code>-</code>,{" "}
      <code>*</code>, brackets and the letters from A onward, each once. A is the stone placed first. The
      chest opens when the formula gives the combination. Every change is saved in <strong>My levels</strong>.
    </p>
    {MEASURES_HELP}
  </>
);

export function PuzzleEditor({ draft, notes }: { draft: PuzzleDraft; notes: ComponentChildren }) {
  const { id } = openLevel.value;
  const parsed = useMemo(() => puzzleOf(draft), [draft]);
  const playable = useMemo(() => winnable(parsed), [parsed]);
  const saved = parsed.ok ? parsed.value : undefined;
  const par = usePar(saved);
  // While a formula is half typed, the picture stays as it last was.
  const pictured = useRef({ id, saved });
  if (saved || pictured.current.id !== id) pictured.current = { id, saved };
  const level = pictured.current.saved?.level;

  function play() {
    if (readyTo("play", playable)) navigate("/editor/play");
  }
  useKeys({ p: play });

  const field = (name: "formula" | "combination" | "maxMoves", label: string) => (
    <TextField
      label={label}
      value={draft[name]}
      numeric={name === "maxMoves"}
      onInput={(text) => edit({ ...draft, [name]: text })}
    />
  );
  return (
    <GameLayout
      title="Editor"
      subtitle="Stones puzzle"
      class="editor editor-puzzle"
      help={HELP}
      helpTitle="How to edit"
      tools={<ShareButton game={() => readyTo("share", playable)} />}
      onSave={() => saveOpenLevel(parsed)}
      stats={<LevelStats saved={saved} par={par} />}
      footer={
        <>
          {notes}
          <StoneValues stones={draft.stones} onChange={(stones) => edit({ ...draft, stones })} />
        </>
      }
      panel={
        <EditorPanel onPlay={play}>
          <div class="puzzle-fields">
            {field("formula", "Formula")}
            {field("combination", "Combination")}
            {field("maxMoves", "Allowed moves")}
          </div>
          <div class="editor-verdict">
            <Checklist verdicts={VERDICTS} checks={checksOf(playable)} />
          </div>
        </EditorPanel>
      }
    >
      <div class={`puzzle-preview ${saved ? "" : "puzzle-preview-stale"}`}>
        {level && <ScenePreview level={level} />}
      </div>
    </GameLayout>
  );
}

function winnable(parsed: Result<SavedStones>): Result<SavedStones> {
  const solution = parsed.ok ? solveStones(parsed.value.level) : undefined;
  return solution?.status === "unsolvable" ? fail("impossible-request", solution.reason) : parsed;
}

/** What is wrong, or else the shortest answers. Stones of equal value make one answer. */
function checksOf(playable: Result<SavedStones>): Check[] {
  if (!playable.ok) return [check("", playable)];
  const { level } = playable.value;
  if (!isPuzzle(level)) return [];
  const lengths = new Map<string, number>();
  for (const { order, moves } of answersOf(level).toSorted((a, b) => a.moves.length - b.moves.length)) {
    const values = order.map((position) => level.stones[position - 1]).join(", ");
    if (!lengths.has(values)) lengths.set(values, moves.length);
  }
  const shortest = [...lengths]
    .slice(0, ANSWERS_SHOWN)
    .map(([values, length]) => `${values} takes ${counted(length, "move")}`);
  return [counted(lengths.size, "answer"), ...shortest].map((text) => ({ met: true, text }));
}

function StoneValues({ stones, onChange }: { stones: number[]; onChange: (stones: number[]) => void }) {
  const unused = VALUES.find((value) => !stones.includes(value)) ?? STONE_VALUE.least;
  return (
    <div class="stone-values card">
      <div>
        {stones.map((value, index) => (
          <select
            key={index}
            aria-label={`Stone ${index + 1}`}
            value={value}
            onChange={(event) => onChange(stones.with(index, Number(event.currentTarget.value)))}
          >
            {VALUES.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        ))}
      </div>
      <div>
        <IconButton
          icon="minus"
          label="Remove the last stone"
          disabled={stones.length <= STONE_COUNT.least}
          onClick={() => onChange(stones.slice(0, -1))}
        />
        <IconButton
          icon="plus"
          label="Add a stone"
          disabled={stones.length >= STONE_COUNT.most}
          onClick={() => onChange([...stones, unused])}
        />
        <UndoButtons />
      </div>
    </div>
  );
}
