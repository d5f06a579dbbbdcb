import { useRef, useState } from "preact/hooks";
import { describeCell } from "../../../../core/grid.ts";
import { capitalised, counted } from "../../../../core/text.ts";
import type { Field } from "../../../../games/hunt/field.ts";
import { TREASURE_TYPES } from "../../../../games/hunt/treasure.ts";
import type { Picking } from "../../../board/picking.ts";
import { announce } from "../../../ui/announcer.tsx";
import { type Content, contentOf, withContent, withMoved } from "./cells.ts";
import { type Draft, scatterMore } from "./draft.ts";

export type Kind = "treasures" | "robots";

/** A tool is what it leaves in a cell, so the eraser is `empty`. */
export const TOOLS: Readonly<Record<Kind, readonly Content[]>> = {
  treasures: [...TREASURE_TYPES, "wall", "empty"],
  robots: ["robot", "wall", "empty"],
};

const isPiece = (content: Content) => content !== "wall" && content !== "empty";
const isTreasure = (content: Content) => TREASURE_TYPES.some((type) => type === content);

export type Placing = ReturnType<typeof usePlacing>;

/** Placing, moving and removing pieces, and drawing walls, until there are as many of `kind` as were asked for. */
export function usePlacing(draft: Draft, kind: Kind, onChange: (field: Field) => void) {
  const [chosenTool, setTool] = useState<Content>();
  /** A piece that was picked up by a click, and waits for the next. */
  const [held, setHeld] = useState<number>();
  const [refusal, setRefusal] = useState("");
  // A fast stroke brings several cells before the next render.
  const latest = useRef(draft.field);
  latest.current = draft.field;
  const stroke = useRef<{ paints: Content } | { carries: number; from?: number } | undefined>(undefined);

  const tool = chosenTool && TOOLS[kind].includes(chosenTool) ? chosenTool : TOOLS[kind][0];
  const noun = kind === "robots" ? "robot" : "treasure";
  const wanted = Number(draft.answers[kind]);
  const missing = wanted - draft.field[kind].length;
  const at = (cell: number) => contentOf(latest.current, cell);
  const where = (cell: number) => describeCell(draft.field.grid, cell);

  function change(field: Field, news: string) {
    latest.current = field;
    onChange(field);
    setHeld(undefined);
    setRefusal("");
    announce(`${news} ${field[kind].length} of ${counted(wanted, noun)} placed.`);
  }
  function refuse(reason: string) {
    setRefusal(reason);
    announce(reason);
  }
  function put(cell: number, content: Content) {
    if (at(cell) === content) return;
    const what = content === "empty" ? `Removed the ${at(cell)}` : capitalised(content);
    change(withContent(latest.current, cell, content), `${what} at ${where(cell)}.`);
  }
  function move(from: number, to: number) {
    change(withMoved(latest.current, from, to), `Moved the ${at(from)} to ${where(to)}.`);
  }

  function onPick(cell: number) {
    const content = at(cell);
    stroke.current = undefined;
    if (tool === "empty") stroke.current = { paints: "empty" };
    else if (isPiece(content)) stroke.current = { carries: cell, from: cell };
    else if (held !== undefined && content === "empty") move(held, cell);
    else if (tool === "wall") stroke.current = { paints: content === "wall" ? "empty" : "wall" };
    else if (content === "wall") refuse("A wall stands there. Choose a free cell.");
    else if (missing <= 0) refuse(`You asked for ${counted(wanted, noun)}. Move one, or go back for more.`);
    else {
      put(cell, tool);
      stroke.current = { carries: cell };
    }
    if (stroke.current && "paints" in stroke.current) onDrag(cell);
  }
  function onDrag(cell: number) {
    if (!stroke.current) return;
    if ("paints" in stroke.current) {
      if (tool === "empty" || !isPiece(at(cell))) put(cell, stroke.current.paints);
    } else if (at(cell) === "empty") {
      move(stroke.current.carries, cell);
      stroke.current = { carries: cell };
    }
  }
  function onRelease() {
    const clicked = stroke.current && "from" in stroke.current ? stroke.current.from : undefined;
    stroke.current = undefined;
    if (clicked === undefined) return;
    setHeld(clicked === held ? undefined : clicked);
    setRefusal("");
    announce(clicked === held ? "Put down." : `Picked up the ${at(clicked)}. Choose a free cell for it.`);
  }

  function guidance(): string {
    if (held !== undefined) {
      const retype = kind === "treasures" && isTreasure(at(held)) ? ", or another type" : "";
      return `Choose a free cell for the ${at(held)}${retype}.`;
    }
    if (missing < 0) return `Remove ${counted(-missing, noun)}, or go back and ask for more.`;
    if (tool === "wall") return "Drag to draw a wall, or to rub one out.";
    if (tool === "empty") return "Choose a piece or a wall to remove it.";
    if (missing === 0) return "All placed. Drag any piece to move it, or go on.";
    return `Choose a cell for ${noun} ${wanted - missing + 1} of ${wanted}.`;
  }

  const picking: Picking = { onPick, onDrag, onRelease, onErase: (cell) => put(cell, "empty"), describe: at };
  return {
    kind,
    tool,
    held,
    wanted,
    missing,
    picking,
    guidance: refusal || guidance(),
    chooseTool(next: Content) {
      const applies = held !== undefined && (next === "empty" || (isTreasure(next) && isTreasure(at(held))));
      if (applies) put(held, next);
      setTool(next);
      letGo();
    },
    scatter() {
      const field = scatterMore(draft.field, { [kind]: missing });
      change(field, "Scattered.");
      if (field[kind].length < wanted) refuse("There is no free cell left. Remove some walls.");
    },
    /** Says why not, if the set-up cannot go on yet. */
    mayGoOn(): boolean {
      if (missing > 0) refuse(`Place ${counted(missing, `more ${noun}`)} first, or press Scatter.`);
      else if (missing < 0) refuse(`Remove ${counted(-missing, noun)} first, or go back and ask for more.`);
      return missing === 0;
    },
    letGo,
  };

  function letGo() {
    setHeld(undefined);
    setRefusal("");
  }
}
