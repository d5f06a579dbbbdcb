import { useId } from "preact/hooks";
import type { Grid } from "../../core/grid.ts";

/** A rectangle of cells. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** Hedges along the lines from `traceWalls`, for an SVG in which a cell is one unit. */
export function Walls({ outline }: { outline: string }) {
  const leaves = useId();
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <pattern id={leaves} width="2" height="2" patternUnits="userSpaceOnUse">
        <rect x="-1" y="-1" width="4" height="4" fill="var(--wall)" />
        <path
          d="M.3.5q.09-.16.18 0q.09-.16.18 0M1.4.62q.1-.17.2 0M.42 1.62q.1-.17.2 0M1.34 1.46q.09-.16.18 0q.09-.16.18 0"
          fill="none"
          stroke="var(--wall-mark)"
          stroke-width=".05"
        />
      </pattern>
      <path d={outline} stroke="var(--wall-line)" stroke-width=".86" transform="translate(0 .06)" />
      <path d={outline} stroke="var(--wall-line)" stroke-width=".86" transform="translate(0 -.06)" />
      <path d={outline} stroke="var(--wall-side)" stroke-width=".77" transform="translate(0 .06)" />
      <path d={outline} stroke={`url(#${leaves})`} stroke-width=".77" transform="translate(0 -.06)" />
    </g>
  );
}

/** Lines through the middles of neighbouring walls, reaching one cell past `area` so that areas join up. */
export function traceWalls(grid: Grid, area: Area): string {
  const isWall = (row: number, column: number) =>
    column >= 0 && column < grid.columns && grid.walls[row * grid.columns + column] === 1;
  let path = "";
  for (let row = area.top - 1; row <= area.top + area.rows; row++) {
    for (let column = area.left - 1; column <= area.left + area.columns; column++) {
      if (!isWall(row, column)) continue;
      const from = `M${column + 0.5} ${row + 0.5}`;
      const right = isWall(row, column + 1);
      const below = isWall(row + 1, column);
      path += `${from}h${right ? 1 : 0}`;
      if (below) path += `${from}v1`;
      // The diagonal closes the hole in the middle of a block of four.
      if (right && below && isWall(row + 1, column + 1)) path += `${from}l1 1`;
    }
  }
  return path;
}
