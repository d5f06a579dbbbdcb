// The plate above the scene: the chest's formula, with a socket for each stone, and the sum so far below it.
import { LETTERS } from "../../../games/stones/puzzle/formula.ts";
import type { StonesState } from "../../../games/stones/rules.ts";
import { filledIn, formula, isWrongOrder, signed, signsOf } from "../../../games/stones/text.ts";
import type { TreasureChest } from "../../../games/stones/treasure-chest.ts";

export const SOCKET_Y = 56;

export interface Sockets {
  /** Across the stage, from A onward. */
  readonly places: readonly number[];
  readonly scale: number;
}

export const CLASSIC_SOCKETS: Sockets = { places: [112, 212, 330, 522], scale: 1 };

function Socket({ index, chest }: { index: number; chest: TreasureChest }) {
  return (
    <>
      <circle class={index === chest.stones.length ? "lock-socket lock-next" : "lock-socket"} r="31" />
      <text class="lock-letter" y="10">
        {LETTERS[index]}
      </text>
    </>
  );
}

export function ClassicLock({ state }: { state: StonesState }) {
  const { chest } = state;
  const isWrong = isWrongOrder(chest);
  const signs = { 66: "(", 162: "+", 257: ")", 281: "×", 383: isWrong ? "≠" : "=", 426: chest.combination };
  return (
    <g class={`lock ${isWrong ? "lock-wrong" : ""}`}>
      <rect class="lock-plate" x="36" y="12" width="528" height="120" rx="16" />
      <path class="lock-divider" d="M478 24v96" />
      {CLASSIC_SOCKETS.places.map((x, index) => (
        <g key={x} transform={`translate(${x} ${SOCKET_Y})`}>
          <Socket index={index} chest={chest} />
        </g>
      ))}
      {Object.entries(signs).map(([x, sign]) => (
        <text key={x} class="lock-sign" x={x} y={SOCKET_Y + 14}>
          {sign}
        </text>
      ))}
      <text class="lock-sum" x="257" y="118">
        {formula(state)}
      </text>
      <text class="lock-note" x={CLASSIC_SOCKETS.places.at(-1)} y="116">
        last
      </text>
    </g>
  );
}

interface LockLayout extends Sockets {
  /** The formula's signs, then `=` and the combination, each with the place of its middle. */
  readonly parts: readonly { readonly sign: string; readonly x: number }[];
  readonly plateWidth: number;
}

const MIDDLE = 300;
const PLATE = { least: 400, most: 584, margin: 16 };

function widthOf(sign: string): number {
  if (LETTERS.includes(sign)) return 68;
  if (/\d/.test(sign)) return 27 * sign.length + 4;
  if (sign === "=") return 44;
  return "()".includes(sign) ? 17 : 32;
}

/** A formula that is too long for the stage is drawn smaller. */
export function layOutLock(chest: TreasureChest): LockLayout {
  const signs = [...signsOf(chest), "=", signed(chest.combination)];
  const width = signs.reduce((sum, sign) => sum + widthOf(sign), 0);
  const scale = Math.min(1, (PLATE.most - 2 * PLATE.margin) / width);
  let right = -width / 2;
  const parts = signs.map((sign) => {
    right += widthOf(sign);
    return { sign, x: MIDDLE + (right - widthOf(sign) / 2) * scale };
  });
  const places = [...LETTERS].flatMap((letter) => parts.find(({ sign }) => sign === letter)?.x ?? []);
  const plateWidth = Math.min(Math.max(width + 4 * PLATE.margin, PLATE.least), PLATE.most);
  return { parts, places, scale, plateWidth };
}

export function PuzzleLock({ state, layout }: { state: StonesState; layout: LockLayout }) {
  const { chest } = state;
  const { parts, scale, plateWidth } = layout;
  const isWrong = isWrongOrder(chest);
  return (
    <g class={`lock puzzle-lock ${isWrong ? "lock-wrong" : ""}`}>
      <rect class="lock-plate" x={MIDDLE - plateWidth / 2} y="12" width={plateWidth} height="120" rx="16" />
      {parts.map(({ sign, x }, index) => (
        <g key={x} transform={`translate(${x} ${SOCKET_Y}) scale(${scale})`}>
          {LETTERS.includes(sign) ? (
            <Socket index={LETTERS.indexOf(sign)} chest={chest} />
          ) : (
            <text class={`lock-sign ${index === parts.length - 1 ? "lock-combination" : ""}`} y="14">
              {isWrong && sign === "=" ? "≠" : sign}
            </text>
          )}
        </g>
      ))}
      <text class="lock-sum" x={MIDDLE} y="119">
        {isWrong
          ? `${filledIn(chest)} = ${signed(chest.value() ?? 0)}, not ${signed(chest.combination)}`
          : formula(state)}
      </text>
    </g>
  );
}
