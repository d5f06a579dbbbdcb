import "./toolbar.css";
import { type Signal, signal } from "@preact/signals";
import { Sprite } from "../../art/sprite.tsx";
import type { Tool } from "../../board/stroke.ts";
import { DRAWABLE, sizeOf } from "../../drafts/draft.ts";
import type { Draft } from "../../drafts/drawable.ts";
import { edits, redo, undo } from "../../drafts/open-level.ts";
import { useKeys } from "../../platform/keys.ts";
import { announce } from "../../ui/announcer.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";

/** Up to this many cells a side, a finger hits a cell even on a phone. */
const MOST_CELLS_WITHOUT_ZOOM = 14;

// Kept outside the screen, so that they are the same after Play and back.
const toolName = signal("Wall");
const wantsZoom = signal(false);
export const showsRoute = signal(true);

export function toolFor({ game }: Draft): Tool {
  const { tools } = DRAWABLE[game];
  return tools.find(({ name }) => name === toolName.value) ?? tools[0];
}

export function isZoomed(draft: Draft): boolean {
  return wantsZoom.value && canZoom(draft);
}

function canZoom(draft: Draft): boolean {
  const { rows, columns } = sizeOf(draft);
  return Math.max(rows, columns) > MOST_CELLS_WITHOUT_ZOOM;
}

function takeUp(name: string): void {
  toolName.value = name;
  announce(`${name} tool.`);
}

const toggle = (flag: Signal<boolean>) => () => {
  flag.value = !flag.value;
};

/** The buttons and the keys for undo and redo. */
export function UndoButtons() {
  const { past, future } = edits();
  const onUndo = () => announce(undo() ? "Undone." : "Nothing to undo.");
  const onRedo = () => announce(redo() ? "Redone." : "Nothing to redo.");
  useKeys({ z: onUndo, y: onRedo, "Mod+z": onUndo, "Mod+y": onRedo, "Mod+Shift+z": onRedo });
  return (
    <>
      <IconButton icon="undo" label="Undo" shortcut="Z" disabled={past.length === 0} onClick={onUndo} />
      <IconButton icon="redo" label="Redo" shortcut="Y" disabled={future.length === 0} onClick={onRedo} />
    </>
  );
}

export function Toolbar({ draft }: { draft: Draft }) {
  const { tools } = DRAWABLE[draft.game];
  useKeys({
    ...Object.fromEntries(tools.map((each, index) => [index + 1, () => takeUp(each.name)])),
    r: toggle(showsRoute),
  });

  const options = tools.map((each, index) => ({
    value: each.name,
    label: (
      <>
        {each.sprite ? <Sprite name={each.sprite} size={30} /> : <Icon name="erase" />}
        {each.name}
        <span class="tool-key" aria-hidden="true">
          {index + 1}
        </span>
      </>
    ),
  }));
  return (
    <div class="toolbar card">
      <Choice label="Tool" hideLabel options={options} value={toolFor(draft).name} onChange={takeUp} />
      <div class="toolbar-buttons">
        <UndoButtons />
        <IconButton
          icon="route"
          label="Show the best route"
          shortcut="R"
          pressed={showsRoute.value}
          onClick={toggle(showsRoute)}
        />
        {canZoom(draft) && (
          <IconButton icon="zoom" label="Zoom in" pressed={wantsZoom.value} onClick={toggle(wantsZoom)} />
        )}
      </div>
    </div>
  );
}
