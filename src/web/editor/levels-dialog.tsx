import "./levels-dialog.css";
import { useMemo, useState } from "preact/hooks";
import { GAME_TITLES } from "../../games/catalogue.ts";
import { Sprite } from "../art/sprite.tsx";
import { announce } from "../shell/announcer.tsx";
import { ask } from "../shell/questions.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { discard, duplicate, nameOf, openLevel, startLevel, switchTo, UNTITLED } from "./desk.ts";
import { blankDraft, type Draft, sizeOf } from "./draft.ts";
import { levelsBut, type ShelvedLevel } from "./shelf.ts";
import { playable, survey } from "./survey.ts";
import { Thumbnail } from "./thumbnail.tsx";

export function NewDialog({ onClose }: { onClose: () => void }) {
  const start = (game: Draft["game"]) => () => {
    startLevel(blankDraft(game), UNTITLED[game]);
    onClose();
  };
  return (
    <Dialog title="New level" onClose={onClose}>
      <div class="new-level">
        <Button autofocus onClick={start("pacman")}>
          <span>
            <Sprite name="pacman" size={48} />
            <Sprite name="ghost" size={48} />
          </span>
          Pacman map
        </Button>
        <Button onClick={start("hunt")}>
          <span>
            <Sprite name="robot-1" size={48} />
            <Sprite name="triangle" size={48} />
          </span>
          Hunt field
        </Button>
      </div>
      <p class="muted">What you have drawn so far stays in My levels.</p>
    </Dialog>
  );
}

export function LevelsDialog({ onClose }: { onClose: () => void }) {
  const open = openLevel.value;
  const [deletions, setDeletions] = useState(0);
  const levels = useMemo(() => [open, ...levelsBut(open.id)], [open, deletions]);

  const leaveAfter = (action: (level: ShelvedLevel) => void, level: ShelvedLevel) => () => {
    action(level);
    onClose();
  };
  async function remove(level: ShelvedLevel) {
    const message = `“${nameOf(level)}” will be gone for good.`;
    if (!(await ask({ title: "Delete this level?", message, yes: "Delete" }))) return;
    discard(level);
    setDeletions((count) => count + 1);
    announce(`Deleted ${nameOf(level)}.`);
  }

  return (
    <Dialog title="My levels" wide onClose={onClose}>
      <ul class="shelf">
        {levels.map((level) => (
          <li key={level.id} aria-current={level === open || undefined}>
            <button
              type="button"
              data-autofocus={level === open || undefined}
              onClick={leaveAfter(switchTo, level)}
            >
              <Thumbnail draft={level.draft} />
              <strong>{nameOf(level)}</strong>
              <Summary draft={level.draft} />
            </button>
            <div>
              <State draft={level.draft} />
              <IconButton
                icon="copy"
                label={`Duplicate ${nameOf(level)}`}
                onClick={leaveAfter(duplicate, level)}
              />
              <IconButton icon="trash" label={`Delete ${nameOf(level)}`} onClick={() => remove(level)} />
            </div>
          </li>
        ))}
      </ul>
      <p class="field-hint muted">
        These are kept in this browser. Save a level to a file to take it elsewhere.
      </p>
    </Dialog>
  );
}

function Summary({ draft }: { draft: Draft }) {
  const { rows, columns } = sizeOf(draft);
  return (
    <span class="muted">
      {GAME_TITLES[draft.game]}, {rows} × {columns}
    </span>
  );
}

function State({ draft }: { draft: Draft }) {
  const isPlayable = useMemo(() => playable(survey(draft)).ok, [draft]);
  return <span class={isPlayable ? "shelf-playable" : "muted"}>{isPlayable ? "Playable" : "Draft"}</span>;
}
