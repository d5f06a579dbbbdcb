import type { HTMLAttributes, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeCell, type Grid, positionOf } from "../../core/grid.ts";
import { ARROW_KEYS } from "../platform/keys.ts";
import { announce } from "../ui/announcer.tsx";
import { cellUnder, nearestCell } from "./camera.ts";

export interface Picking {
  /** A press on a cell, or Enter or Space at the cursor. It begins a stroke. */
  readonly onPick: (cell: number) => void;
  /** Each further cell of a stroke, without gaps: a drag, or Shift with an arrow key. */
  readonly onDrag: (cell: number) => void;
  /** The end of a stroke. */
  readonly onRelease: (cell: number) => void;
  /** A stroke that turned out to be none, such as the first finger of a pinch. */
  readonly onCancel: () => void;
  /** A right click, or Delete or Backspace at the cursor. */
  readonly onErase: (cell: number) => void;
  /** What is on a cell, for screen readers: `wall`, `empty`. */
  readonly describe: (cell: number) => string;
}

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] } as const;

/** A cursor on the board, and the attributes that let the pointer and the keyboard move it. */
export function usePicking(
  grid: Grid,
  world: RefObject<HTMLElement | null>,
  picking: Picking | undefined,
  first = 0,
) {
  // The view follows only the keyboard, or the board would slide away under the pointer.
  const [place, setPlace] = useState({ at: first, byKeys: first });
  const strokeAt = useRef<number | undefined>(undefined);
  const isMouse = useRef(false);
  const cursor = Math.min(place.at, grid.walls.length - 1);
  const position = { cursor, cursorByKeys: Math.min(place.byKeys, grid.walls.length - 1) };
  if (!picking) return { ...position, attributes: {} };

  const pointAt = (event: MouseEvent) => {
    const at = world.current ? cellUnder(grid, world.current, event) : cursor;
    if (at !== cursor) setPlace({ ...place, at });
    return at;
  };
  const begin = (cell: number) => {
    strokeAt.current = cell;
    picking.onPick(cell);
  };
  const dragTo = (cell: number) => {
    if (strokeAt.current === undefined) return;
    for (const passed of cellsBetween(grid, strokeAt.current, cell)) picking.onDrag(passed);
    strokeAt.current = cell;
  };
  const release = () => {
    if (strokeAt.current !== undefined) picking.onRelease(strokeAt.current);
    strokeAt.current = undefined;
  };
  const cancel = () => {
    strokeAt.current = undefined;
    picking.onCancel();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROW_KEYS[event.key];
    if (direction) {
      const { row, column } = positionOf(grid, cursor);
      const next = nearestCell(grid, row + STEPS[direction][0], column + STEPS[direction][1]);
      if (event.shiftKey) {
        if (strokeAt.current === undefined) begin(cursor);
        dragTo(next);
      }
      setPlace({ at: next, byKeys: next });
      announce(`${describeCell(grid, next)}: ${picking.describe(next)}`);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) begin(cursor);
      release();
    } else if (event.key === "Delete" || event.key === "Backspace") picking.onErase(cursor);
    else return;
    event.preventDefault();
  };

  const attributes = {
    role: "application",
    "aria-roledescription": "board",
    "aria-description": "Arrow keys move the cursor, Enter chooses a cell and Delete clears it.",
    tabIndex: 0,
    onKeyDown,
    onKeyUp: (event) => event.key === "Shift" && release(),
    onBlur: release,
    onPointerDown(event) {
      isMouse.current = event.pointerType === "mouse";
      if (!event.isPrimary) return cancel();
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      begin(pointAt(event));
    },
    onPointerMove: (event) => event.isPrimary && dragTo(pointAt(event)),
    onPointerUp: release,
    onPointerCancel: cancel,
    onContextMenu(event) {
      event.preventDefault();
      // Both ask for the menu in the middle of a stroke: a long touch goes on, and Ctrl-click on macOS erases.
      if (strokeAt.current !== undefined && !isMouse.current) return;
      cancel();
      picking.onErase(pointAt(event));
    },
  } satisfies HTMLAttributes<HTMLDivElement>;
  return { ...position, attributes };
}

/** The cells after `from` on a straight line to `to`, because a fast pointer skips some. */
function cellsBetween(grid: Grid, from: number, to: number): number[] {
  const a = positionOf(grid, from);
  const b = positionOf(grid, to);
  const length = Math.max(Math.abs(b.row - a.row), Math.abs(b.column - a.column));
  return Array.from({ length }, (_, index) => {
    const along = (start: number, end: number) => Math.round(start + ((end - start) * (index + 1)) / length);
    return nearestCell(grid, along(a.row, b.row), along(a.column, b.column));
  });
}
