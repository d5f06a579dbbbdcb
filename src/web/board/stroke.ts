import { PACMAN } from "../../games/pacman/level.ts";
import { type Draft, FLOORS, isPiece, sizeOf, symbolAt } from "../drafts/draft.ts";
import type { Tool } from "../drafts/tools.ts";

export interface Stroke {
  readonly tool: Tool;
  /** The cells passed so far. A click has one. */
  readonly cells: readonly number[];
}

/** The draft once the stroke has ended. A click with the tool of what is already there takes it away. */
export function afterStroke(draft: Draft, { tool, cells }: Stroke): Draft {
  const floor = FLOORS[draft.game];
  const [first] = cells;
  const pressed = symbolAt(draft, first);
  if (tool.symbol === floor) return put(draft, floor, cells);
  if (cells.length === 1) return put(draft, pressed === tool.symbol ? floor : tool.symbol, cells);

  // A drag never covers what is drawn already, so a slip of the hand loses nothing.
  const carries = isPiece(draft, pressed);
  const ground = carries ? put(draft, floor, [first]) : draft;
  const free = cells.filter((cell) => symbolAt(ground, cell) === floor);
  if (carries) return put(ground, pressed, free.slice(-1));
  return put(ground, tool.symbol, tool.spreads ? free : free.slice(-1));
}

/** The draft while the stroke goes on. A press on something may yet become a drag, so it waits. */
export function duringStroke(draft: Draft, stroke: Stroke): Draft {
  const floor = FLOORS[draft.game];
  const { tool, cells } = stroke;
  const waits = cells.length === 1 && tool.symbol !== floor && symbolAt(draft, cells[0]) !== floor;
  return waits ? draft : afterStroke(draft, stroke);
}

function put(draft: Draft, symbol: string, cells: readonly number[]): Draft {
  const { columns } = sizeOf(draft);
  // There is one Pacman, so to place him is to move him.
  const movesPacman = symbol === PACMAN && cells.length > 0;
  const map = draft.map.map((row) => (movesPacman ? row.replace(PACMAN, FLOORS.pacman) : row));
  for (const cell of cells) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    map[row] = map[row].slice(0, column) + symbol + map[row].slice(column + 1);
  }
  return { ...draft, map };
}
