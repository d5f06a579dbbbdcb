import { type Grid, positionOf } from "../../core/grid.ts";
import { Sprite, type SpriteName } from "../art/sprite.tsx";
import { traceWalls, Walls } from "../art/walls.tsx";
import type { Piece } from "./piece.tsx";

/** Pieces are drawn a little larger than their cells, to be made out at this size. */
const PIECE_SIZE = 1.25;
const OVERHANG = (PIECE_SIZE - 1) / 2;
const MOST_PIECES = 200;

/** A board as a small picture that screen readers skip. Of a crowd, it shows the last pieces. */
export function MapThumbnail({ grid, pieces }: { grid: Grid; pieces: readonly Omit<Piece, "id">[] }) {
  return (
    <svg class="thumbnail" viewBox={`-.6 -.6 ${grid.columns + 1.2} ${grid.rows + 1.2}`} aria-hidden="true">
      <Walls outline={traceWalls(grid, { top: 0, left: 0, ...grid })} />
      {pieces.slice(-MOST_PIECES).map((piece) => {
        const { row, column } = positionOf(grid, piece.cell);
        return (
          <g key={piece.cell} class={piece.class}>
            <Sprite name={piece.sprite} x={column - OVERHANG} y={row - OVERHANG} size={PIECE_SIZE} />
          </g>
        );
      })}
    </svg>
  );
}

export function NumberedThumbnail({ sprite, number }: { sprite: SpriteName; number: number }) {
  return (
    <svg class="thumbnail" viewBox="0 0 8 6" aria-hidden="true">
      <path class="thumbnail-ground" d="M-9 5.2H0q2-.4 4 0t4 0h9V9H-9z" />
      <Sprite name={sprite} x={3.5} y={1.7} size={4.2} />
      <text class="thumbnail-number" x="1.9" y="4">
        {number}
      </text>
    </svg>
  );
}
