import "./levels-dialog.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAMES } from "../../../games/catalogue.ts";
import { MapThumbnail } from "../../board/map-thumbnail.tsx";
import { type Draft, gridOf, sizeOf } from "../../drafts/draft.ts";
import { levelsBut, type ShelvedLevel } from "../../drafts/my-levels.ts";
import { discard, duplicate, nameOf, openLevel, switchTo } from "../../drafts/open-level.ts";
import { piecesOf } from "../../drafts/pieces.ts";
import { playable, survey } from "../../drafts/survey.ts";
import { announce } from "../../ui/announcer.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ask } from "../../ui/questions.tsx";

export function LevelsDialog({ onClose }: { onClose: () => void }) {
  const open = openLevel.value;
  const [deletions, setDeletions] = useState(0);
  const levels = useMemo(() => [open, ...levelsBut(open.id)], [open, deletions]);
  const list = useRef<HTMLUListElement>(null);
  // The button that had the focus is gone after a deletion.
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [deletions]);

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
      <ul class="shelf" ref={list}>
        {levels.map((level) => (
          <li key={level.id} aria-current={level === open || undefined}>
            <button
              type="button"
              data-autofocus={level === open || undefined}
              onClick={leaveAfter(switchTo, level)}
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
      <p class="field-hint muted">
        These are kept in this browser. Save a level to a file to take it elsewhere.
      </p>
    </Dialog>
  );
}

function Picture({ draft }: { draft: Draft }) {
  return useMemo(() => <MapThumbnail grid={gridOf(draft)} pieces={piecesOf(draft)} />, [draft]);
}

function Summary({ draft }: { draft: Draft }) {
  const { rows, columns } = sizeOf(draft);
  return (
    <span class="muted">
      {GAMES[draft.game].title}, {rows} × {columns}
    </span>
  );
}

function State({ draft }: { draft: Draft }) {
  const isPlayable = useMemo(() => playable(survey(draft)).ok, [draft]);
  return <span class={isPlayable ? "shelf-playable" : "muted"}>{isPlayable ? "Playable" : "Draft"}</span>;
}
