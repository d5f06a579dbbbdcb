import "./confetti.css";
import { Sprite } from "../art/sprite.tsx";

const SPRITES = ["circle", "star", "square", "circle", "triangle"] as const;
const COUNT = 36;
/** Stepping by this fraction scatters evenly, with no need for chance. */
const GOLDEN = 0.618;

/** A fountain of treasure over its positioned parent, played once when mounted. */
export function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: COUNT }, (_, index) => (
        <div
          key={index}
          style={{ "--across": (2 * index) / (COUNT - 1) - 1, "--lift": (index * GOLDEN) % 1 }}
        >
          <Sprite name={SPRITES[index % SPRITES.length]} size={20 + (index % 4) * 6} />
        </div>
      ))}
    </div>
  );
}
