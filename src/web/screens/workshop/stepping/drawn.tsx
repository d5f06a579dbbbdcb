// Variables drawn on the board.
import { signal } from "@preact/signals";
import type { Grid } from "../../../../core/grid.ts";
import type { Call } from "./use-stepper.ts";
import { cellsIn } from "./values.ts";

/** Each in a cell of its own size, and told apart by shape as well as by colour. */
const SHAPES = [
  "m.5 .14a.36.36 0 1 0 .001 0z",
  "m.06 .06h.88v.88h-.88z",
  "m.5 .12l.38.38l-.38.38l-.38-.38z",
  "m.2 .2l.6.6m0-.6l-.6.6",
];
const MOST_LABELS = 600;

/** The names that are drawn, each with its shape. A search's usual names need no asking. */
const shapes = signal<ReadonlyMap<string, number>>(
  new Map(Object.entries({ queue: 0, frontier: 0, seen: 1, visited: 1, routes: 1 })),
);

export const shapeOf = (name: string) => shapes.value.get(name);

/** It gets a shape that none of the `others` has, while there is one. */
export function toggleDrawn(name: string, others: readonly string[]): void {
  const next = new Map(shapes.value);
  const taken = others.map(shapeOf);
  const free = [2, 3, 0, 1].find((shape) => !taken.includes(shape));
  if (!next.delete(name)) next.set(name, free ?? next.size % SHAPES.length);
  shapes.value = next;
}

export function ShapeSample({ shape }: { shape: number }) {
  return (
    <svg width="16" height="16" viewBox="0 0 1 1" aria-hidden="true">
      <path class={`drawn drawn-${shape}`} d={`M0 0${SHAPES[shape]}`} />
    </svg>
  );
}

export function DrawnVariables({
  stack,
  size,
}: {
  stack: readonly Call[];
  size: Pick<Grid, "rows" | "columns">;
}) {
  // Of two variables with one name, the inner call's is drawn.
  const values = new Map(
    stack.flatMap(({ variables }) => variables.map(({ name, value }) => [name, value] as const)),
  );
  const layers = [...values].flatMap(([name, value]) => {
    const shape = shapeOf(name);
    const cells = shape === undefined ? undefined : cellsIn(value, size);
    return cells && shape !== undefined ? [{ name, shape, cells }] : [];
  });
  // Filled squares lie under the rest.
  layers.sort((a, b) => Number(b.shape === 1) - Number(a.shape === 1));
  return layers.map(({ name, shape, cells }) => (
    <g key={name} data-variable={name} data-cells={cells.length}>
      <path
        class={`drawn drawn-${shape}`}
        d={cells.map(({ row, column }) => `M${column} ${row}${SHAPES[shape]}`).join("")}
      />
      {cells.slice(0, MOST_LABELS).map(
        ({ row, column, label }, index) =>
          label !== undefined && (
            <text key={index} class="drawn-label" x={column + 0.5} y={row + 0.65}>
              {label}
            </text>
          ),
      )}
    </g>
  ));
}
