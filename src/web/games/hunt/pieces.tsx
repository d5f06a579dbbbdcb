import { type Field, reachableTreasures } from "../../../games/hunt/field.ts";
import type { SpriteName } from "../../art/sprite.tsx";
import { CellMark, type Tone } from "../../board/overlays.tsx";
import type { Piece } from "../../board/piece.tsx";

export const robotSprite = (robot: number): SpriteName => (robot === 0 ? "robot-1" : "robot-2");
export const robotTone = (robot: number): Tone => (robot === 0 ? "route-1" : "route-2");

/** A field as it is set out. Robots are numbered in reading order, as they will be in the hunt. */
export function piecesOf({ traps, treasures, robots }: Field): Piece[] {
  const piece = (cell: number, sprite: SpriteName) => ({
    id: `${sprite} ${cell}`,
    cell,
    sprite,
    class: "piece-appears",
  });
  return [
    ...[...traps].map((cell) => piece(cell, "trap")),
    ...treasures.map(({ cell, type }) => piece(cell, type)),
    ...robots.toSorted((a, b) => a - b).map((cell, robot) => piece(cell, robotSprite(robot))),
  ];
}

/** The cells of the treasures that are walled off. None until there is a robot. */
export function walledOff(field: Field): number[] {
  if (field.robots.length === 0) return [];
  const reachable = reachableTreasures(field);
  return field.treasures.filter((treasure) => !reachable.includes(treasure)).map(({ cell }) => cell);
}

export function WalledOffMarks({ field }: { field: Field }) {
  return walledOff(field).map((cell) => <CellMark key={cell} grid={field.grid} cell={cell} kind="warning" />);
}
