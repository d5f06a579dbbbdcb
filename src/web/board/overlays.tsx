import { type Direction, type Grid, neighbour, positionOf } from "../../core/grid.ts";

/** Each has its own line as well as its own colour. */
export type Tone = "route-1" | "route-2" | "route-par";

/** Routes run a little apart, so that one does not hide another. */
const OFFSETS: Readonly<Record<Tone, number>> = { "route-1": 0.5, "route-2": 0.62, "route-par": 0.34 };

interface TrailProps {
  readonly grid: Grid;
  readonly cells: readonly number[];
  readonly tone?: Tone;
}

/** A line through the given cells. */
export function Trail({ grid, cells, tone = "route-1" }: TrailProps) {
  const points = cells.map((cell) => {
    const { row, column } = positionOf(grid, cell);
    return `${column + OFFSETS[tone]},${row + OFFSETS[tone]}`;
  });
  return <polyline class={`trail ${tone}`} points={points.join(" ")} />;
}

/** A sample of a trail's line, for a legend. */
export function TrailSample({ tone }: { tone: Tone }) {
  return (
    <svg width="44" height="12" viewBox="0 0 1.1 .3" aria-hidden="true">
      <path class={`trail ${tone}`} d="M.1.15h.9" />
    </svg>
  );
}

interface CellMarkProps {
  readonly grid: Grid;
  readonly cell: number;
  /** A ring round a goal, a crossed box for a fault, or corners for a choice. */
  readonly kind: "target" | "warning" | "selected" | "cursor";
  readonly tone?: Tone;
}

const CORNERS = "M.04.3V.04H.3M.7.04h.26V.3M.96.7v.26H.7M.3.96H.04V.7";
const MARKS = {
  target: "M.5-.04a.54.54 0 1 0 .001 0",
  warning: "M.04.04h.92v.92H.04zM.04.04l.92.92M.96.04l-.92.92",
  selected: CORNERS,
  cursor: CORNERS,
};

export function CellMark({ grid, cell, kind, tone = "route-1" }: CellMarkProps) {
  const { row, column } = positionOf(grid, cell);
  return (
    <path class={`mark mark-${kind} ${tone}`} d={MARKS[kind]} transform={`translate(${column} ${row})`} />
  );
}

const ANGLES: Readonly<Record<Direction, number>> = { R: 0, D: 90, L: 180, U: 270 };

/** An arrow on the floor cell next to `from`. */
export function HintArrow({ grid, from, direction }: { grid: Grid; from: number; direction: Direction }) {
  const { row, column } = positionOf(grid, neighbour(grid, from, direction));
  return (
    <g class="hint-arrow" transform={`translate(${column + 0.5} ${row + 0.5}) rotate(${ANGLES[direction]})`}>
      <circle r=".47" />
      <path d="M-.24 0h.46M.02-.2l.2.2-.2.2" />
    </g>
  );
}
