import "./scenery.css";
import "./stones.css";
import type { Direction } from "../../../core/grid.ts";
import { counted, printable } from "../../../core/text.ts";
import { CHEST_POSITION, GROUND_POSITIONS, type StonesLevel } from "../../../games/stones/level.ts";
import type { StonesMove, StonesState } from "../../../games/stones/rules.ts";
import { STONES, type Stone } from "../../../games/stones/stone.ts";
import { formula, isWrongOrder, stateLine } from "../../../games/stones/text.ts";
import { Sprite } from "../../art/sprite.tsx";
import { useSwipe } from "../../board/swipe.ts";
import type { SceneProps } from "../../play/view.tsx";

const MOVE_FOR_DIRECTION: Readonly<Record<Direction, StonesMove>> = { L: "l", R: "r", U: "p", D: "d" };

const STONE_SPRITES = ["stone-1", "stone-2", "stone-3", "stone-4"] as const;
/** Across the stage, by position. The explorer stops short of the chest. */
const SPOTS = [48, 130, 212, 294, 376, 528];
const BESIDE_CHEST = 452;
const SLOTS = { A: 112, B: 212, C: 330, D: 522 };
const SLOT_Y = 56;

export function Scene({ history, onMove }: SceneProps<StonesLevel, StonesState, StonesMove>) {
  const { state } = history;
  const swipe = useSwipe(onMove && ((direction) => onMove(MOVE_FOR_DIRECTION[direction])));
  const facing = history.lastMove === "l" ? -1 : 1;
  const isWalking = history.lastMove === "l" || history.lastMove === "r";
  const isOpen = state.chest.isOpen();
  return (
    <div class={`scene ${isOpen ? "scene-won" : ""}`} {...swipe}>
      <svg viewBox="0 0 600 400" role="img" aria-label={describeScene(state)}>
        {SCENERY}
        <Lock state={state} />
        {SPOTS.map((x, position) => (
          <g key={x} transform={`translate(${x} 346)`}>
            {GROUND_POSITIONS.includes(position) && <ellipse class="scene-hollow" rx="28" ry="8" />}
            <text class="scene-position" y="41">
              {position}
            </text>
          </g>
        ))}
        <g transform={`translate(${SPOTS[CHEST_POSITION]} 296)`}>
          {isOpen && <circle class="scene-rays" r="50" pathLength="24" />}
          <g class="scene-chest">
            <Sprite name={isOpen ? "chest-open" : "chest"} x={-62} y={-68} size={124} />
          </g>
        </g>
        <g class="scene-mover" style={{ transform: `translate(${explorerX(state)}px, 322px)` }}>
          <g
            transform={`scale(${facing} 1)`}
            class={`explorer-${history.length % 2}`}
            style={{ "--hop": isWalking ? "-9px" : "6px" }}
          >
            <Sprite name="explorer" x={-66} y={-126} size={132} />
          </g>
        </g>
        {STONES.map((stone, index) => (
          <g key={stone.symbol} class="scene-mover" style={{ transform: placeOf(stone, state, facing) }}>
            <Sprite name={STONE_SPRITES[index]} x={-27} y={-29} size={54} />
            <circle class="scene-worth" cx="20" cy="-18" r="11" />
            <text class="scene-worth-text" x="20" y="-12.5">
              {stone.value}
            </text>
          </g>
        ))}
      </svg>
      <code class="state-line">{printable(stateLine(state))}</code>
    </div>
  );
}

/** The chest's formula, with a socket for each stone, and the sum so far below it. */
function Lock({ state }: { state: StonesState }) {
  const { chest } = state;
  const isWrong = isWrongOrder(chest);
  const signs = { 66: "(", 162: "+", 257: ")", 281: "×", 383: isWrong ? "≠" : "=", 426: chest.combination };
  return (
    <g class={`lock ${isWrong ? "lock-wrong" : ""}`}>
      <rect class="lock-plate" x="36" y="12" width="528" height="120" rx="16" />
      <path class="lock-divider" d="M478 24v96" />
      {Object.entries(SLOTS).map(([letter, x], index) => (
        <g key={letter} transform={`translate(${x} ${SLOT_Y})`}>
          <circle class={index === chest.stones.length ? "lock-socket lock-next" : "lock-socket"} r="31" />
          <text class="lock-letter" y="10">
            {letter}
          </text>
        </g>
      ))}
      {Object.entries(signs).map(([x, sign]) => (
        <text key={x} class="lock-sign" x={x} y={SLOT_Y + 14}>
          {sign}
        </text>
      ))}
      <text class="lock-sum" x="257" y="118">
        {formula(state)}
      </text>
      <text class="lock-note" x={SLOTS.D} y="116">
        last
      </text>
    </g>
  );
}

function explorerX({ player }: StonesState): number {
  return player.position === CHEST_POSITION ? BESIDE_CHEST : SPOTS[player.position];
}

function placeOf(stone: Stone, state: StonesState, facing: number): string {
  const slot = state.chest.stones.indexOf(stone);
  if (slot >= 0) return `translate(${Object.values(SLOTS)[slot]}px, ${SLOT_Y}px)`;
  if (state.player.stone === stone) return `translate(${explorerX(state) + 24 * facing}px, 278px) scale(.8)`;
  return `translate(${SPOTS[state.ground.stones.indexOf(stone)]}px, 326px)`;
}

/** Stones go by their worth here, because screen readers skip symbols such as # and @. */
export function describePlayer(state: StonesState): string {
  const { player, ground, movesLeft } = state;
  const underfoot = ground.stones[player.position];
  const place =
    player.position === CHEST_POSITION
      ? `At the chest: ${formula(state)}`
      : `At position ${player.position}${underfoot ? `, by the stone worth ${underfoot.value}` : ""}`;
  const hands = player.stone ? `Holding the stone worth ${player.stone.value}` : "Hands empty";
  return `${place}. ${hands}. ${counted(movesLeft, "move")} left.`;
}

function describeScene(state: StonesState): string {
  const lying = state.ground.stones.flatMap((stone, position) =>
    stone ? `The stone worth ${stone.value} lies at position ${position}.` : [],
  );
  const chest = `The chest is ${state.chest.isOpen() ? "open" : "shut"}: ${formula(state)}.`;
  return [chest, ...lying, describePlayer(state)].join(" ");
}

const PALMS = [
  { x: 18, y: 268, scale: 1.15 },
  { x: 596, y: 262, scale: -0.95 },
];
const CLOUD = "M0 0h84a15 15 0 0 0-12-24 24 24 0 0 0-45-4A19 19 0 0 0 0 0z";

/** The island behind the Stones scene. It reaches far past the 600 × 400 stage, to fill a frame of any shape. */
const SCENERY = (
  <g class="scenery">
    <circle class="scenery-sun" cx="330" cy="238" r="62" />
    <g class="scenery-cloud">
      <path d={CLOUD} transform="translate(96 196) scale(.8)" />
      <path d={CLOUD} transform="translate(446 184) scale(.6)" />
      <path d={CLOUD} transform="translate(50 -44)" />
      <path d={CLOUD} transform="translate(420 -24) scale(1.2)" />
    </g>
    <path class="scenery-sea" d="M-2000 236h4600v200h-4600z" />
    <path
      class="scenery-waves"
      d="M90 250q6-6 12 0 6-6 12 0M232 246q6-6 12 0 6-6 12 0M420 251q6-6 12 0 6-6 12 0"
    />
    <path class="scenery-land" d="M-2000 268H-60q110-14 220 0t240 0 260-2h1940V2000h-4600z" />
    <path class="scenery-path" d="M-2000 300H0q150-8 300 0t300 0h2000v62H600q-150 8-300 0t-300 0h-2000z" />
    <path
      class="scenery-grass"
      d="M96 286l-4-6m7 6v-9m3 9l4-6M268 284l-4-6m7 6v-9m3 9l4-6M170 392l-4-6m7 6v-9m3 9l4-6M452 390l-4-6m7 6v-9m3 9l4-6M70 450l-4-6m7 6v-9m3 9l4-6M330 470l-4-6m7 6v-9m3 9l4-6M520 440l-4-6m7 6v-9m3 9l4-6"
    />
    {PALMS.map(({ x, y, scale }) => (
      <g key={x} transform={`translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`}>
        <path class="scenery-trunk" d="M-6 6q0-50 16-84l7 3Q5-40 7 6z" />
        <path
          class="scenery-land"
          d="M13-78q-30-8-48 16 28-2 48-16q-22-26-46-14 22 2 46 14q4-30 32-28-20 10-32 28q30-14 50 8-26-8-50-8q24 6 28 34-12-20-28-34z"
        />
      </g>
    ))}
  </g>
);
