import "./levels-dialog.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAMES } from "../../../games/catalogue.ts";
import { Sprite } from "../../art/sprite.tsx";
import { MapThumbnail } from "../../board/map-thumbnail.tsx";
import { type AnyDraft, DRAWABLE, gridOf, piecesOf, playableOf, sizeOf } from "../../drafts/draft.ts";
import { areLevelsStored, levelsBut, type MyLevel } from "../../drafts/my-levels.ts";
import { discard, duplicate, nameOf, openLevel, reopen, startLevel } from "../../drafts/open-level.ts";
import { blankPuzzle } from "../../drafts/puzzle.ts";
import { StonesThumbnail } from "../../games/stones/thumbnail.tsx";
import { useStorageChanges } from "../../platform/tab-storage.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ask } from "../../ui/questions.tsx";

const NOT_STORED = "The browser could not store your latest changes. Save them to a file before you leave.";

export function LevelsDialog({ onClose }: { onClose: () => void }) {
  const open = openLevel.value;
  const [deleted, setDeleted] = useState<readonly MyLevel[]>([]);
  const changes = useStorageChanges();
  const levels = useMemo(() => [open, ...levelsBut(open.id)], [open, deleted, changes]);
  const list = useRef<HTMLUListElement>(null);
  // The button that had the focus is gone after a deletion.
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [deleted]);

  const leaveAfter = (action: (level: MyLevel) => void, level: MyLevel) => () => {
    action(level);
    onClose();
  };
  async function remove(level: MyLevel) {
    const message = `“${nameOf(level)}” can only be brought back while this list is open.`;
    if (!(await ask({ title: "Delete this level?", message, yes: "Delete" }))) return;
    discard(level);
    setDeleted([level, ...deleted]);
    announce(`Deleted ${nameOf(level)}.`);
  }

  function bringBack() {
    const [level, ...rest] = deleted;
    reopen(level);
    setDeleted(rest);
  }

  return (
    <Dialog title="My levels" wide onClose={onClose}>
      <ul class="my-levels" ref={list}>
        {levels.map((level) => (
          <li key={level.id} aria-current={level === open || undefined}>
            <button
              type="button"
              data-autofocus={level === open || undefined}
              onClick={leaveAfter(reopen, level)}
            >
              <Picture draft={level.draft} />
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
      {deleted.length > 0 && (
        <Button icon="undo" onClick={bringBack}>
          Bring it back
        </Button>
      )}
      <p class="field-hint muted">
        {areLevelsStored()
          ? "These are kept in this browser. Save a level to a file to take it elsewhere."
          : NOT_STORED}
      </p>
    </Dialog>
  );
}

function Picture({ draft }: { draft: AnyDraft }) {
  return useMemo(
    () =>
      draft.game === "stones" ? (
        <StonesThumbnail level={{ stones: draft.stones, combination: Number(draft.combination) || 0 }} />
      ) : (
        <MapThumbnail grid={gridOf(draft)} pieces={piecesOf(draft)} />
      ),
    [draft],
  );
}

function Summary({ draft }: { draft: AnyDraft }) {
  if (draft.game === "stones") return <span class="muted">Puzzle, {draft.stones.length} stones</span>;
  const { rows, columns } = sizeOf(draft);
  return (
    <span class="muted">
      {GAMES[draft.game].title}, {rows} × {columns}
    </span>
  );
}

function State({ draft }: { draft: AnyDraft }) {
  const isPlayable = useMemo(() => playableOf(draft).ok, [draft]);
  return <span class={isPlayable ? "my-levels-playable" : "muted"}>{isPlayable ? "Playable" : "Draft"}</span>;
}

const NEW_PUZZLE = { title: "Stones puzzle", sprites: ["stone-2", "chest"], blank: blankPuzzle } as const;

export function NewDialog({ onClose }: { onClose: () => void }) {
  function start(draft: AnyDraft) {
    startLevel(draft);
    onClose();
  }
  return (
    <Dialog title="New level" onClose={onClose}>
      <div class="new-level">
        {[...Object.values(DRAWABLE), NEW_PUZZLE].map(({ title, sprites, blank }, index) => (
          <Button key={title} autofocus={index === 0} onClick={() => start(blank())}>
            <span>
              {sprites.map((name) => (
                <Sprite key={name} name={name} size={48} />
              ))}
            </span>
            {title}
          </Button>
        ))}
      </div>
      <p class="field-hint muted">
        {areLevelsStored() ? "What you have drawn so far stays in My levels." : NOT_STORED}
      </p>
    </Dialog>
  );
}
