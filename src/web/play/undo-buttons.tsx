import { useKeys } from "../platform/keys.ts";
import { IconButton } from "../ui/button.tsx";
import type { Edits } from "./edits.ts";

interface UndoProps {
  readonly edits: Edits;
  /** Goes one step back or forward. */
  readonly onStep: (by: -1 | 1) => void;
  readonly kind?: "plain" | "quiet";
}

/** Undo and Redo for a drawing, with their keys. */
export function UndoButtons({ edits, onStep, kind = "quiet" }: UndoProps) {
  const undo = edits.canUndo ? () => onStep(-1) : undefined;
  const redo = edits.canRedo ? () => onStep(1) : undefined;
  useKeys({ z: undo, "Mod+z": undo, y: redo, "Mod+y": redo, "Mod+Shift+z": redo });
  return (
    <>
      <IconButton kind={kind} icon="undo" label="Undo" disabled={!undo} onClick={undo} />
      <IconButton kind={kind} icon="redo" label="Redo" disabled={!redo} onClick={redo} />
    </>
  );
}
