import "./art.css";
import { CHARACTERS } from "./characters.tsx";
import { stone, THINGS } from "./things.tsx";

/** Each is drawn on a 48 × 48 square. */
const SPRITES = { ...CHARACTERS, ...THINGS };

export type SpriteName = keyof typeof SPRITES;

const GHOST_COLOURS = 4;

/** The class that paints a map's ghost, by its place in reading order. */
export function ghostColour(ghost: number): string {
  return `ghost-${ghost % GHOST_COLOURS}`;
}

interface SpriteProps {
  readonly name: SpriteName;
  /** In pixels, or in the units of the SVG around it. */
  readonly size?: number | string;
  readonly x?: number;
  readonly y?: number;
}

/** A picture that screen readers skip, so say in words nearby what it shows. */
export function Sprite({ name, size = 28, x, y }: SpriteProps) {
  return (
    <svg
      class={`sprite sprite-${name}`}
      viewBox="0 0 48 48"
      width={size}
      height={size}
      x={x}
      y={y}
      aria-hidden="true"
    >
      {SPRITES[name]}
    </svg>
  );
}

/** A puzzle's stone, which shows its value. It is centred on the origin of the SVG around it. */
export function ValueStone({ shape, value, size }: { shape: number; value: number; size: number }) {
  return (
    <svg
      class="sprite value-stone"
      viewBox="0 2 48 48"
      width={size}
      height={size}
      x={-size / 2}
      y={-size / 2}
      aria-hidden="true"
    >
      {stone(shape, String(value))}
    </svg>
  );
}
