import "./stones.css";
import type { Direction } from "../../../core/grid.ts";
import { History } from "../../../core/history.ts";
import { counted, printable } from "../../../core/text.ts";
import { CHEST_POSITION, START_POSITION, type StonesLevel } from "../../../games/stones/level.ts";
import { isPuzzle } from "../../../games/stones/puzzle/level.ts";
import { type StonesMove, type StonesState, stonesRules } from "../../../games/stones/rules.ts";
import type { Stone } from "../../../games/stones/stone.ts";
import { chestPosition, formula, stateLine, stonesOf } from "../../../games/stones/text.ts";
import { Sprite, ValueStone } from "../../art/sprite.tsx";
import { useSwipe } from "../../board/swipe.ts";
import type { SceneProps } from "../../play/view.tsx";
import { CLASSIC_SOCKETS, ClassicLock, layOutLock, PuzzleLock, SOCKET_Y, type Sockets } from "./lock.tsx";
import { SCENERY } from "./scenery.tsx";

const MOVE_FOR_DIRECTION: Readonly<Record<Direction, StonesMove>> = { L: "l", R: "r", U: "p", D: "d" };

const STONE_SPRITES = ["stone-1", "stone-2", "stone-3", "stone-4"] as const;

interface Spots {
  /** Across the stage, by position. */
  readonly places: readonly number[];
  /** The explorer stops short of the chest. */
  readonly besideChest: number;
}

const CLASSIC_SPOTS: Spots = { places: [48, 130, 212, 294, 376, 528], besideChest: 452 };

/** A level at its start, for the editor and the generator. */
export function ScenePreview({ level }: { level: StonesLevel }) {
  return <Scene history={History.start(stonesRules, level)} />;
}

export function Scene({ history, onMove }: SceneProps<StonesLevel, StonesState, StonesMove>) {
  const { level, state } = history;
  const swipe = useSwipe(onMove && ((direction) => onMove(MOVE_FOR_DIRECTION[direction])));
  const facing = history.lastMove === "l" ? -1 : 1;
  const isWalking = history.lastMove === "l" || history.lastMove === "r";
  const isOpen = state.chest.isOpen();
  const chestAt = chestPosition(state);
  const spots = spotsOf(chestAt);
  const explorerX =
    state.player.position === chestAt ? spots.besideChest : spots.places[state.player.position];
  const lock = isPuzzle(level) ? layOutLock(state.chest) : undefined;
  return (
    <div class={`scene ${isOpen ? "scene-won" : ""}`} {...swipe}>
      <svg viewBox="0 0 600 400" role="img" aria-label={describeScene(state)}>
        {SCENERY}
        {lock ? <PuzzleLock state={state} layout={lock} /> : <ClassicLock state={state} />}
        {spots.places.map((x, position) => (
          <g key={x} transform={`translate(${x} 346)`}>
            {position !== START_POSITION && position !== chestAt && (
              <ellipse class="scene-hollow" rx="28" ry="8" />
            )}
            <text class="scene-position" y="41">
              {position}
            </text>
          </g>
        ))}
        <g transform={`translate(${spots.places[chestAt]} 296)`}>
          {isOpen && <circle class="scene-rays" r="50" pathLength="24" />}
          <g class="scene-chest">
            <Sprite name={isOpen ? "chest-open" : "chest"} x={-62} y={-68} size={124} />
          </g>
        </g>
        <g class="scene-mover" style={{ transform: `translate(${explorerX}px, 322px)` }}>
          <g
            transform={`scale(${facing} 1)`}
            class={`explorer-${history.length % 2}`}
            style={{ "--hop": isWalking ? "-9px" : "6px" }}
          >
            <Sprite name="explorer" x={-66} y={-126} size={132} />
          </g>
        </g>
        {stonesOf(state).map((stone, index) => (
          <g
            key={stone.symbol}
            class="scene-mover"
            style={{
              transform: placeOf(stone, state, spots, lock ?? CLASSIC_SOCKETS, explorerX + 24 * facing),
            }}
          >
            {lock ? (
              <ValueStone shape={index} value={stone.value} size={58} />
            ) : (
              <Sprite name={STONE_SPRITES[index]} x={-27} y={-29} size={54} />
            )}
            {/* A puzzle's badge links a stone to the state line, which does not show those on the chest. */}
            {!(lock && state.chest.stones.includes(stone)) && (
              <g class={lock ? "scene-symbol" : undefined}>
                <circle class="scene-worth" cx="20" cy="-18" r="11" />
                <text class="scene-worth-text" x="20" y="-12.5">
                  {lock ? stone.symbol : stone.value}
                </text>
              </g>
            )}
          </g>
        ))}
      </svg>
      <code class="state-line" style={{ "--places": Math.max(chestAt, CHEST_POSITION) + (lock ? 1 : 0) }}>
        {printable(stateLine(state))}
      </code>
    </div>
  );
}

function spotsOf(chest: number): Spots {
  if (chest === CHEST_POSITION) return CLASSIC_SPOTS;
  const [first, last] = chest < CHEST_POSITION ? [60, 350] : [40, 404];
  const ground = Array.from(
    { length: chest },
    (_, position) => first + (position * (last - first)) / (chest - 1),
  );
  return chest < CHEST_POSITION
    ? { places: [...ground, 528], besideChest: 448 }
    : { places: [...ground, 536], besideChest: 464 };
}

function placeOf(
  stone: Stone,
  state: StonesState,
  { places }: Spots,
  sockets: Sockets,
  handX: number,
): string {
  const slot = state.chest.stones.indexOf(stone);
  if (slot >= 0) return `translate(${sockets.places[slot]}px, ${SOCKET_Y}px) scale(${sockets.scale})`;
  if (state.player.stone === stone) return `translate(${handX}px, 278px) scale(.8)`;
  return `translate(${places[state.ground.stones.indexOf(stone)]}px, 326px)`;
}

/** Stones go by their worth here, because screen readers skip symbols such as # and @. */
export function describePlayer(state: StonesState): string {
  const { player, ground, movesLeft } = state;
  const underfoot = ground.stones[player.position];
  const place =
    player.position === chestPosition(state)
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
