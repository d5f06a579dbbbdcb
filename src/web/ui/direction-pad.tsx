import "./direction-pad.css";
import { DIRECTIONS, type Direction } from "../../core/grid.ts";
import { Button } from "./button.tsx";

const KEYS = {
  U: { icon: "up", label: "Move Up" },
  D: { icon: "down", label: "Move Down" },
  L: { icon: "left", label: "Move Left" },
  R: { icon: "right", label: "Move Right" },
} as const;

interface DirectionPadProps {
  readonly onMove: (direction: Direction) => void;
  /** Whether the letters U, D, L and R are keys for them too. */
  readonly lettered?: boolean;
}

/** On-screen arrow keys. */
export function DirectionPad({ onMove, lettered }: DirectionPadProps) {
  return (
    <div class="direction-pad">
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          {...KEYS[direction]}
          shortcut={lettered ? direction : undefined}
          onClick={() => onMove(direction)}
        />
      ))}
    </div>
  );
}
