import type { Field } from "../../../../games/hunt/field.ts";
import type { TreasureType } from "../../../../games/hunt/treasure.ts";

/** What a cell of a field can hold. */
export type Content = TreasureType | "robot" | "trap" | "wall" | "empty";

export function contentOf({ grid, robots, treasures, traps }: Field, cell: number): Content {
  if (grid.walls[cell]) return "wall";
  if (robots.includes(cell)) return "robot";
  if (traps.has(cell)) return "trap";
  return treasures.find((treasure) => treasure.cell === cell)?.type ?? "empty";
}

/** The field with `content` in place of whatever the cell held. */
export function withContent(field: Field, cell: number, content: Content): Field {
  const wall = Number(content === "wall");
  const { grid } = field;
  const robots = field.robots.filter((robot) => robot !== cell);
  const treasures = field.treasures.filter((treasure) => treasure.cell !== cell);
  const traps = new Set([...field.traps].filter((trap) => trap !== cell));
  if (content === "robot") robots.push(cell);
  else if (content === "trap") traps.add(cell);
  else if (content !== "wall" && content !== "empty") treasures.push({ type: content, cell });
  // The same grid where possible, so that the walls are not drawn again.
  const newGrid = grid.walls[cell] === wall ? grid : { ...grid, walls: grid.walls.with(cell, wall) };
  return { grid: newGrid, robots, treasures, traps };
}

export function withMoved(field: Field, from: number, to: number): Field {
  return withContent(withContent(field, from, "empty"), to, contentOf(field, from));
}
