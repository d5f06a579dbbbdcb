import { useMemo } from "preact/hooks";
import type { Grid } from "../../core/grid.ts";
import { type Area, traceWalls, Walls } from "../art/walls.tsx";
import { tilesOf } from "./camera.ts";

/** The walls of an area, in tiles, so that scrolling or editing paints only the tiles that are new. */
export function Terrain({ grid, area }: { grid: Grid; area: Area }) {
  return useMemo(
    () => (
      <div>
        {tilesOf(area).map((tile) => (
          <Tile key={`${tile.top} ${tile.left}`} grid={grid} {...tile} />
        ))}
      </div>
    ),
    [grid, area.top, area.left, area.rows, area.columns],
  );
}

function Tile({ grid, ...area }: Area & { grid: Grid }) {
  const { top, left, rows, columns } = area;
  const outline = useMemo(() => traceWalls(grid, area), [grid, rows, columns]);
  const cells = (count: number) => `calc(${count} * var(--cell))`;
  if (outline === "") return null;
  // Tiles overlap a little, or a zoomed page would show hairlines between them.
  const [width, height] = [columns + 0.04, rows + 0.04];
  return (
    <svg
      class="board-tile"
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ left: cells(left), top: cells(top), width: cells(width), height: cells(height) }}
      aria-hidden="true"
    >
      <Walls outline={outline} />
    </svg>
  );
}
