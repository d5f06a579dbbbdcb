import "./direction-pad.css";
import { DIRECTIONS, type Direction } from "../../core/grid.ts";
import { Button } from "./button.tsx";

const KEYS = {
  U: { icon: "up", label: "Move Up" },
  D: { icon: "down", label: "Move Down" },
  L: { icon: "left", label: "Move Left" },
  R: { icon: "right", label: "Move Right" },
} as const;

/** On-screen arrow keys. */
export function DirectionPad({ onMove }: { onMove: (direction: Direction) => void }) {
  return (
    <div class="direction-pad">
      {DIRECTIONS.map((direction) => (
        <Button key={direction} {...KEYS[direction]} onClick={() => onMove(direction)} />
      ))}
    </div>
  );
}
