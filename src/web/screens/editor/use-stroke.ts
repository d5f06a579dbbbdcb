import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { describeCell } from "../../../core/grid.ts";
import type { Picking } from "../../board/picking.ts";
import { afterStroke, duringStroke, type Stroke } from "../../board/stroke.ts";
import { type Draft, gridOf } from "../../drafts/draft.ts";
import { edit } from "../../drafts/open-level.ts";
import { contentOf } from "../../drafts/pieces.ts";
import { eraserOf, type Tool } from "../../drafts/tools.ts";
import { announce } from "../../ui/announcer.tsx";

/** Turns the board's presses and drags into strokes. `shown` is the draft with the stroke so far. */
export function useStroke(draft: Draft, tool: Tool): { shown: Draft; picking: Picking } {
  const current = useSignal<Stroke & { readonly on: Draft }>();
  // An undo or another level in the middle of a stroke ends it.
  const going = () => (current.value?.on === draft ? current.value : undefined);
  const stroke = going();
  const shown = useMemo(() => (stroke ? duringStroke(draft, stroke) : draft), [draft, stroke]);

  function finish(ended: Stroke | undefined, cell: number) {
    current.value = undefined;
    if (!ended) return;
    const next = afterStroke(draft, ended);
    edit(next);
    announce(`${describeCell(gridOf(next), cell)}: ${contentOf(next, cell)}`);
  }

  const picking: Picking = {
    onPick(cell) {
      current.value = { on: draft, tool, cells: [cell] };
    },
    onDrag(cell) {
      const soFar = going();
      if (soFar) current.value = { ...soFar, cells: [...soFar.cells, cell] };
    },
    onRelease: (cell) => finish(going(), cell),
    onErase: (cell) => finish({ tool: eraserOf(draft.game), cells: [cell] }, cell),
    describe: (cell) => contentOf(shown, cell),
  };
  return { shown, picking };
}
