import { useMemo } from "preact/hooks";
import { positionOf } from "../../core/grid.ts";
import { WALL } from "../../core/map-rows.ts";
import { Sprite } from "../art/sprite.tsx";
import { type Draft, gridOf } from "./draft.ts";
import { piecesOf } from "./pieces.ts";

const MOST_PIECES = 60;
const WALL_RUNS = new RegExp(`[${WALL}]+`, "g");

export function Thumbnail({ draft }: { draft: Draft }) {
  return useMemo(() => {
    const grid = gridOf(draft);
    const walls = draft.map.flatMap((symbols, row) =>
      Array.from(
        symbols.matchAll(WALL_RUNS),
        (run) => `M${run.index} ${row}h${run[0].length}v1H${run.index}z`,
      ),
    );
    return (
      <svg class="thumbnail" viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
        <rect width={grid.columns} height={grid.rows} fill="var(--floor)" />
        <path d={walls.join("")} fill="var(--wall)" />
        {piecesOf(draft)
          .slice(0, MOST_PIECES)
          .map((piece) => {
            const { row, column } = positionOf(grid, piece.cell);
            return (
              <g key={piece.id} class={piece.class}>
                <Sprite name={piece.sprite} size={1.2} x={column - 0.1} y={row - 0.1} />
              </g>
            );
          })}
      </svg>
    );
  }, [draft]);
}
