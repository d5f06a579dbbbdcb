import type { ComponentChildren } from "preact";
import { type Grid, positionOf } from "../../core/grid.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { Sprite, type SpriteName } from "../art/sprite.tsx";
import { traceWalls, Walls } from "../art/walls.tsx";

/** Pieces are drawn a little larger than their cells, to be made out at this size. */
const PIECE_SIZE = 1.25;
const GHOST_COLOURS = 4;

/** A level at its start, as a small picture that screen readers skip. */
export function Thumbnail({ saved: { game, level } }: { saved: SavedGame }) {
  switch (game) {
    case "stones":
      return (
        <svg class="thumbnail" viewBox="0 0 8 6" aria-hidden="true">
          <path class="thumbnail-ground" d="M-9 5.2H0q2-.4 4 0t4 0h9V9H-9z" />
          <Sprite name="chest" x={3.5} y={1.7} size={4.2} />
          <text class="thumbnail-number" x="1.9" y="4">
            {level.combination}
          </text>
        </svg>
      );
    case "pacman":
      return (
        <Field grid={level.grid}>
          {level.ghosts.map((cell, ghost) => (
            <g key={cell} class={`ghost-${ghost % GHOST_COLOURS}`}>
              {piece(level.grid, "ghost", cell)}
            </g>
          ))}
          {piece(level.grid, "pacman", level.start)}
        </Field>
      );
    case "hunt":
      return (
        <Field grid={level.grid}>
          {[...level.traps].map((cell) => piece(level.grid, "trap", cell))}
          {level.treasures.map(({ type, cell }) => piece(level.grid, type, cell))}
          {level.robots.map((cell) => piece(level.grid, "robot-1", cell))}
        </Field>
      );
  }
}

function Field({ grid, children }: { grid: Grid; children: ComponentChildren }) {
  return (
    <svg class="thumbnail" viewBox={`-.6 -.6 ${grid.columns + 1.2} ${grid.rows + 1.2}`} aria-hidden="true">
      <Walls outline={traceWalls(grid, { top: 0, left: 0, ...grid })} />
      {children}
    </svg>
  );
}

function piece(grid: Grid, name: SpriteName, cell: number) {
  const { row, column } = positionOf(grid, cell);
  const overhang = (PIECE_SIZE - 1) / 2;
  return <Sprite key={cell} name={name} x={column - overhang} y={row - overhang} size={PIECE_SIZE} />;
}
