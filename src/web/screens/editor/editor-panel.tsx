import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/text.ts";
import { asClock } from "../../../games/hunt/text.ts";
import { sizeOf } from "../../drafts/draft.ts";
import { edit, LONGEST_NAME, openLevel, rename, UNTITLED } from "../../drafts/open-level.ts";
import { SizeFields } from "../../drafts/size-fields.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";
import { LevelsDialog } from "./levels-dialog.tsx";
import { NewDialog } from "./new-dialog.tsx";
import { piecesCutOff, resized } from "./resize.ts";
import { RulesDialog } from "./rules-dialog.tsx";

/** The open level's name, size and rules, then `children`, then the ways to another level. */
export function EditorPanel({ onPlay, children }: { onPlay: () => void; children: ComponentChildren }) {
  const { id, name, draft } = openLevel.value;
  const [dialog, setDialog] = useState<"rules" | "new" | "levels">();
  const close = () => setDialog(undefined);

  function resize({ rows, columns }: ReturnType<typeof sizeOf>) {
    const next = resized(draft, rows, columns);
    const lost = piecesCutOff(next) - piecesCutOff(draft);
    edit(next);
    if (lost > 0)
      notify(`${counted(lost, "piece")} cut off. What is cut off comes back when you enlarge it.`);
  }

  return (
    <>
      <div class="editor-heading">
        <input
          class="level-name"
          type="text"
          aria-label="Name"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_NAME}
          placeholder={UNTITLED[draft.game]}
          value={name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        {draft.game === "hunt" && (
          <Button icon="clock" onClick={() => setDialog("rules")}>
            Rules
            <span class="rules-summary muted">
              Level {draft.rules.number} · {asClock(draft.rules.seconds)}
            </span>
          </Button>
        )}
      </div>
      <SizeFields key={id} size={sizeOf(draft)} onChange={resize} />
      {children}
      <div class="editor-actions">
        <Button icon="plus" onClick={() => setDialog("new")}>
          New
        </Button>
        <LinkButton icon="dice" to="/editor/generate">
          Generate
        </LinkButton>
        <Button icon="map" onClick={() => setDialog("levels")}>
          My levels
        </Button>
        <Button kind="primary" icon="play" onClick={onPlay}>
          Play
        </Button>
      </div>
      {dialog === "new" && <NewDialog onClose={close} />}
      {dialog === "levels" && <LevelsDialog onClose={close} />}
      {dialog === "rules" && draft.game === "hunt" && <RulesDialog key={id} draft={draft} onClose={close} />}
    </>
  );
}
