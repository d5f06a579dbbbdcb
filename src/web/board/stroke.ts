// Drawing on a grid with tools, for the editor and the hunt's set-up.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { WALL } from "../../core/map-rows.ts";
import type { SpriteName } from "../art/sprite.tsx";
import type { Picking } from "./picking.ts";

export interface Drawing {
  /** Equally wide rows in a game's symbols. */
  readonly map: readonly string[];
}

export interface Tool {
  readonly name: string;
  readonly symbol: string;
  /** The game's symbol for an empty cell, which is also the eraser's. */
  readonly floor: string;
  /** The eraser has none. */
  readonly sprite?: SpriteName;
  /** A drag paints every cell on its way. With the other tools it carries one piece. */
  readonly spreads?: boolean;
  /** A map has one of these, so to place it is to move it. */
  readonly isUnique?: boolean;
  /** Keeps an eraser to one symbol. */
  readonly erasesOnly?: string;
}

export interface Stroke {
  readonly tool: Tool;
  /** The cells passed so far. A click has one. */
  readonly cells: readonly number[];
}

export const eraserOf = (floor: string): Tool => ({ name: "Eraser", symbol: floor, floor, spreads: true });

/** The wall, a game's own pieces and the eraser. */
export function toolsOf(floor: string, pieces: readonly Omit<Tool, "floor">[]): Tool[] {
  const wall = { name: "Wall", symbol: WALL, sprite: "wall", spreads: true } as const;
  return [wall, ...pieces, eraserOf(floor)].map((tool) => ({ ...tool, floor }));
}

export const isPiece = (symbol: string, floor: string) => symbol !== WALL && symbol !== floor;

export function symbolAt({ map }: Drawing, cell: number): string {
  return map[Math.floor(cell / map[0].length)][cell % map[0].length];
}

/** In words: `wall`, `ghost`, `empty`. */
export function contentAt(drawing: Drawing, cell: number, tools: readonly Tool[]): string {
  const symbol = symbolAt(drawing, cell);
  const tool = tools.find((each) => each.symbol === symbol);
  return symbol === tool?.floor ? "empty" : (tool?.name.toLowerCase() ?? symbol);
}

/** The drawing once the stroke has ended. A click with the tool of what is already there takes it away. */
export function afterStroke<Drawn extends Drawing>(drawing: Drawn, { tool, cells }: Stroke): Drawn {
  const { symbol, floor, erasesOnly } = tool;
  const [first] = cells;
  const pressed = symbolAt(drawing, first);
  const holding = (held: string) => cells.filter((cell) => symbolAt(drawing, cell) === held);
  if (symbol === floor) return put(drawing, floor, erasesOnly ? holding(erasesOnly) : cells);
  if (cells.length === 1 && pressed === symbol) return put(drawing, floor, cells);
  if (cells.length > 1 && isPiece(pressed, floor)) {
    const lastFree = cells.findLast((cell) => cell === first || symbolAt(drawing, cell) === floor) ?? first;
    return put(put(drawing, floor, [first]), pressed, [lastFree]);
  }
  // A drag never covers what is drawn already, so a slip of the hand loses nothing.
  const covered = cells.length === 1 ? cells : holding(floor).slice(tool.spreads ? 0 : -1);
  const moves = tool.isUnique && covered.length > 0;
  const map = moves ? drawing.map.map((row) => row.replace(symbol, floor)) : drawing.map;
  return put({ ...drawing, map }, symbol, covered);
}

/** The drawing while the stroke goes on. A press on something may yet become a drag, so it waits. */
export function duringStroke<Drawn extends Drawing>(drawing: Drawn, stroke: Stroke): Drawn {
  const { tool, cells } = stroke;
  const waits =
    cells.length === 1 && tool.symbol !== tool.floor && symbolAt(drawing, cells[0]) !== tool.floor;
  return waits ? drawing : afterStroke(drawing, stroke);
}

function put<Drawn extends Drawing>(drawing: Drawn, symbol: string, cells: readonly number[]): Drawn {
  const map = [...drawing.map];
  const columns = map[0].length;
  for (const cell of cells) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    map[row] = map[row].slice(0, column) + symbol + map[row].slice(column + 1);
  }
  return { ...drawing, map };
}

interface StrokeOptions {
  /** All that a cell can hold. */
  readonly tools: readonly Tool[];
  /** The tool for a press on this cell. Without one, no stroke begins. */
  readonly toolAt: (cell: number) => Tool | undefined;
  readonly onEnd: (stroke: Stroke, lastCell: number) => void;
}

/** Turns the board's presses and drags into strokes. `shown` is the drawing with the stroke so far. */
export function useStroke<Drawn extends Drawing>(drawing: Drawn, { tools, toolAt, onEnd }: StrokeOptions) {
  const current = useSignal<Stroke & { readonly on: Drawn }>();
  // An undo or another level in the middle of a stroke ends it.
  const going = () => (current.value?.on === drawing ? current.value : undefined);
  const stroke = going();
  const shown = useMemo(() => (stroke ? duringStroke(drawing, stroke) : drawing), [drawing, stroke]);

  function end(ended: Stroke | undefined, cell: number) {
    current.value = undefined;
    if (ended) onEnd(ended, cell);
  }

  const picking: Picking = {
    onPick(cell) {
      const tool = toolAt(cell);
      current.value = tool && { on: drawing, tool, cells: [cell] };
    },
    onDrag(cell) {
      const soFar = going();
      if (soFar) current.value = { ...soFar, cells: [...soFar.cells, cell] };
    },
    onRelease: (cell) => end(going(), cell),
    onCancel() {
      current.value = undefined;
    },
    onErase: (cell) => end({ tool: eraserOf(tools[0].floor), cells: [cell] }, cell),
    describe: (cell) => contentAt(shown, cell, tools),
  };
  return { shown, picking };
}
