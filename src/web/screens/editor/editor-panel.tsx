import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { counted } from "../../../core/text.ts";
import { asClock } from "../../../games/hunt/text.ts";
import { sizeOf, untitled } from "../../drafts/draft.ts";
import type { Check, Draft, Drawable } from "../../drafts/drawable.ts";
import { hasRules } from "../../drafts/hunt.ts";
import { SizeFields } from "../../drafts/level-fields.tsx";
import { edit, LONGEST_NAME, openLevel, rename } from "../../drafts/open-level.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { SELECTS_ON_FOCUS } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { notify } from "../../ui/notices.tsx";
import { LevelsDialog, NewDialog } from "./levels-dialog.tsx";
import { piecesCutOff, resized } from "./resize.ts";
import { RulesDialog } from "./rules-dialog.tsx";

/** The open level's name and rules, then `children`, then the ways to another level. */
export function EditorPanel({ onPlay, children }: { onPlay: () => void; children: ComponentChildren }) {
  const { id, name, draft } = openLevel.value;
  const [dialog, setDialog] = useState<"rules" | "new" | "levels">();
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="editor-heading">
        <input
          class="level-name"
          {...SELECTS_ON_FOCUS}
          type="text"
          aria-label="Name"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_NAME}
          placeholder={untitled(draft)}
          value={name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        {draft.game === "hunt" && hasRules(draft) && (
          <Button icon="clock" onClick={() => setDialog("rules")}>
            Rules
            <span class="rules-summary muted">
              Level {draft.rules.number} · {asClock(draft.rules.seconds)}
            </span>
          </Button>
        )}
      </div>
      {children}
      <div class="level-actions editor-actions">
        <Button icon="plus" onClick={() => setDialog("new")}>
          New
        </Button>
        <LinkButton icon="dice" to={draft.game === "stones" ? "/editor/generate/stones" : "/editor/generate"}>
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
      {dialog === "rules" && draft.game === "hunt" && hasRules(draft) && (
        <RulesDialog key={id} draft={draft} onClose={close} />
      )}
    </>
  );
}

export function GridFields({ draft }: { draft: Draft }) {
  function resize({ rows, columns }: ReturnType<typeof sizeOf>) {
    const next = resized(draft, rows, columns);
    const lost = piecesCutOff(next) - piecesCutOff(draft);
    edit(next);
    if (lost > 0) notify(`${counted(lost, "piece")} cut off. Make the level larger again to undo this.`);
  }

  return <SizeFields key={openLevel.value.id} size={sizeOf(draft)} onChange={resize} />;
}

export function Checklist({ verdicts, checks }: Pick<Drawable, "verdicts"> & { checks: readonly Check[] }) {
  const heading = useId();
  const state = checks.every(({ met }) => met) ? "met" : "unmet";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must do so by keyboard too
    <section class={`checklist checklist-${state}`} aria-labelledby={heading} tabIndex={0}>
      <h2 id={heading} aria-live="polite">
        {verdicts[state]}
      </h2>
      <ul>
        {checks.map(({ met, text }) => (
          <li key={text} class={met ? "check-met" : "check-unmet"}>
            <Icon name={met ? "check" : "warning"} />
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
