import type { StonesLevel } from "../../../games/stones/level.ts";
import { ValueStone } from "../../art/sprite.tsx";
import { NumberedThumbnail } from "../../board/map-thumbnail.tsx";

/** Of a puzzle: its combination above its stones. */
export function StonesThumbnail({ level }: { level: Pick<StonesLevel, "stones" | "combination"> }) {
  const { stones, combination } = level;
  if (!stones) return <NumberedThumbnail sprite="chest" number={combination} />;
  const step = Math.min(20, 76 / stones.length);
  const number = String(combination).replace("-", "−");
  return (
    <svg class="thumbnail" viewBox="0 0 80 60" aria-hidden="true">
      <g transform="scale(10)">
        <path class="thumbnail-ground" d="M-9 5H0q2-.4 4 0t4 0h9V9H-9z" />
        <text class="thumbnail-number" x="4" y="2.8" style={{ fontSize: Math.min(2.7, 11 / number.length) }}>
          {number}
        </text>
      </g>
      {stones.map((value, index) => (
        <g
          key={index}
          transform={`translate(${40 + (index - (stones.length - 1) / 2) * step} ${52 - step / 2})`}
        >
          <ValueStone shape={index} value={value} size={step * 1.08} />
        </g>
      ))}
    </svg>
  );
}
