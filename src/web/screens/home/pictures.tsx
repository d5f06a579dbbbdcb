import type { ComponentChildren } from "preact";
import type { Grid } from "../../../core/grid.ts";
import { Sprite, type SpriteName } from "../../art/sprite.tsx";
import { traceWalls, Walls } from "../../art/walls.tsx";

const COLUMNS = 8;
const ROWS = 5;

function Picture({ walls = [], children }: { walls?: readonly string[]; children: ComponentChildren }) {
  const grid: Grid = {
    rows: ROWS,
    columns: COLUMNS,
    walls: Uint8Array.from(walls.join(""), (symbol) => Number(symbol === "*")),
  };
  return (
    <svg class="home-picture" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      <path
        d="M1 0v5M2 0v5M3 0v5M4 0v5M5 0v5M6 0v5M7 0v5M0 1h8M0 2h8M0 3h8M0 4h8"
        class="home-picture-lines"
      />
      <Walls outline={traceWalls(grid, { top: 0, left: 0, ...grid })} />
      {children}
    </svg>
  );
}

const at = (name: SpriteName, x: number, y: number, size = 1) => (
  <Sprite name={name} x={x} y={y} size={size} />
);

export function StonesPicture() {
  return (
    <Picture>
      <path
        d="M-1 4.1q2.5-.35 5 0t5 0V6H-1z"
        fill="var(--wall)"
        stroke="var(--wall-line)"
        stroke-width=".05"
      />
      <path class="trail route-1" d="M3.9 2.5q1.3-2.2 2.6-.7" />
      {at("explorer", -0.2, 1.55, 2.8)}
      {at("stone-1", 2.3, 3.2)}
      {at("stone-2", 3.3, 2.4)}
      {at("stone-3", 4.3, 3.35)}
      {at("chest", 5.45, 2.1, 2.4)}
    </Picture>
  );
}

export function PacmanPicture() {
  return (
    <Picture walls={["********", "    *   ", " ** * * ", "      * ", "*** ****"]}>
      <path class="trail route-1" d="M0 1.5h.5v2h2.5" />
      {at("de-ghost", 0, 2)}
      {at("pacman", 3, 3)}
      <g class="ghost-1">{at("ghost", 2, 1)}</g>
      {at("ghost", 5, 2)}
      <g class="ghost-2">{at("ghost", 7, 3)}</g>
    </Picture>
  );
}

export function HuntPicture() {
  return (
    <Picture walls={["        ", "    *   ", "    *   ", "        ", " **     "]}>
      <path class="trail route-1" d="M.5 0v2.5h2" />
      <path class="trail route-2" d="M8 4.5H6.5v-2" />
      {at("robot-1", 1.9, 1.9, 1.2)}
      {at("robot-2", 5.9, 1.9, 1.2)}
      {at("square", 2, 0.2)}
      {at("circle", 6, 0.2)}
      {at("triangle", 4, 3.8)}
      {at("trap", 0, 3)}
    </Picture>
  );
}
