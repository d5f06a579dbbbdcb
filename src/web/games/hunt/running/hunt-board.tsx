import "./hunt-board.css";
import type { ComponentChildren } from "preact";
import { type Direction, describeCell, type Grid, positionOf } from "../../../../core/grid.ts";
import { counted, listed } from "../../../../core/text.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import type { Targets } from "../../../../games/hunt/nearest.ts";
import { type HuntState, haulOf, stillWanted } from "../../../../games/hunt/rules.ts";
import { Board } from "../../../board/board.tsx";
import { LARGEST_CELL } from "../../../board/camera.ts";
import { CellMark, Trail } from "../../../board/overlays.tsx";
import type { Piece } from "../../../board/piece.tsx";
import { robotSprite, robotTone } from "../pieces.tsx";
import { shortScore } from "../words.ts";

interface HuntBoardProps {
  readonly level: HuntLevel;
  /** The states from the start; those after `step` are not looked at. */
  readonly states: readonly HuntState[];
  readonly step: number;
  readonly targets?: Targets;
  readonly glideMs?: number;
  /** Whether the robots are under way, so that a trail must not run ahead. Left out for single moves. */
  readonly moving?: boolean;
  /** More pieces, which lie under the robots. */
  readonly extras?: readonly Piece[];
  /** Unless given, true for two robots, since a view that scrolls can follow only one. */
  readonly showWhole?: boolean;
  /** The robot to keep in view. Unless given, the first that has somewhere to go. */
  readonly followed?: number;
  readonly onSwipe?: (direction: Direction) => void;
  readonly children?: ComponentChildren;
  readonly above?: ComponentChildren;
}

/** For how many steps a pickup or a loss stays written on the field. */
const NEWS_STEPS = 6;

/** The field at one step of a hunt. */
export function HuntBoard({
  level,
  states,
  step,
  targets = [],
  moving,
  extras = [],
  showWhole = level.robots.length > 1,
  followed = targets[0] === undefined && targets[1] !== undefined ? 1 : 0,
  children,
  ...board
}: HuntBoardProps) {
  const { grid } = level;
  const state = states[step];
  const walked = states.slice(0, moving ? step : step + 1);
  const news = moving === false ? [] : newsPieces(level, states, step);
  return (
    <Board
      {...board}
      grid={grid}
      pieces={[...groundPieces(level, state), ...extras, ...robotPieces(state), ...news]}
      label={describeField(level, state)}
      showWhole={showWhole}
      follow={state.robots[followed].cell}
    >
      {children}
      {level.robots.map((start, robot) => {
        const { row, column } = positionOf(grid, start);
        const target = targets[robot];
        return (
          <g key={start} class={robotTone(robot)}>
            <circle class="hunt-start" cx={column + 0.5} cy={row + 0.5} r=".24" />
            <Trail grid={grid} cells={cellsWalked(walked, robot)} tone={robotTone(robot)} />
            {target !== undefined && (
              <g key={target} class="hunt-target">
                <CellMark grid={grid} cell={target} kind="target" tone={robotTone(robot)} />
              </g>
            )}
          </g>
        );
      })}
    </Board>
  );
}

/** One robot's cells, without the steps in which it stood still. */
export function cellsWalked(states: readonly HuntState[], robot: number): number[] {
  return states.map(({ robots }) => robots[robot].cell).filter((cell, step, all) => cell !== all[step - 1]);
}

function groundPieces(level: HuntLevel, state: HuntState): Piece[] {
  const wanted = stillWanted(level, state);
  const treasures = level.treasures.map(({ cell, type }): Piece => {
    const piece = { id: `treasure ${cell}`, cell, sprite: type };
    if (!state.treasures.some((lying) => lying.cell === cell)) return { ...piece, class: "hunt-taken" };
    return wanted[type] > 0 ? piece : { ...piece, class: "hunt-unwanted" };
  });
  const traps = [...level.traps].map((cell): Piece => ({ id: `trap ${cell}`, cell, sprite: "trap" }));
  return [...traps, ...treasures];
}

function robotPieces({ robots }: HuntState): Piece[] {
  return robots.map(({ cell, stall }, robot) => ({
    id: `robot ${robot}`,
    cell,
    sprite: robotSprite(robot),
    class: `hunt-robot ${robotTone(robot)} ${stall > 0 ? "piece-shakes" : ""}`,
    badge: stall > 0 ? String(stall) : undefined,
  }));
}

/** What each robot has only just taken or lost: the treasure, to float away with its score. */
function newsPieces({ grid }: HuntLevel, states: readonly HuntState[], step: number): Piece[] {
  const signed = (score: number) => `${score < 0 ? "−" : "+"}${shortScore(Math.abs(score))}`;
  const recent = states.slice(Math.max(0, step - NEWS_STEPS), step + 1);
  return states[step].robots.flatMap((_, robot) => {
    const hauls = recent.map((state) => haulOf(state, robot));
    const at = hauls.findLastIndex((haul, index) => index > 0 && haul.length !== hauls[index - 1].length);
    if (at < 0) return [];
    const isLoss = hauls[at].length < hauls[at - 1].length;
    const [{ score, type }] = hauls[isLoss ? at - 1 : at].slice(-1);
    const { cell } = recent[at].robots[robot];
    const isAtTop = positionOf(grid, cell).row < 2;
    return {
      id: `news ${robot} ${recent[at].step}`,
      cell,
      sprite: type,
      class: `hunt-news ${isLoss ? "hunt-loss" : ""} ${isAtTop ? "hunt-news-sinks" : ""}`,
      badge: signed(isLoss ? -score : score),
    };
  });
}

function describeField({ grid }: HuntLevel, { robots, treasures }: HuntState): string {
  const at = (cell: number) => `at ${describeCell(grid, cell)}`;
  const lying = listed(treasures.map(({ type, cell }) => `a ${type} ${at(cell)}`));
  return [
    ...robots.map(({ cell }, robot) => `Robot ${robot + 1} is ${at(cell)}.`),
    `${counted(treasures.length, "treasure")} on the field${lying && `: ${lying}`}.`,
  ].join(" ");
}

interface CaptionedProps {
  readonly grid: Grid;
  readonly caption: ComponentChildren;
  /** The board. */
  readonly children: ComponentChildren;
}

/** A wider board may scroll, and can then use all the height there is. */
const ALWAYS_WHOLE_COLUMNS = 28;

/** Gives a board only the height that it can fill, so that its caption stays right above it. */
export function Captioned({ grid: { rows, columns }, caption, children }: CaptionedProps) {
  const height =
    columns > ALWAYS_WHOLE_COLUMNS ? "100%" : `${rows} * min(100cqw / ${columns}, ${LARGEST_CELL}px)`;
  return (
    <figure class="hunt-captioned" style={{ "--board-height": `calc(${height} + 12px)` }}>
      <figcaption>{caption}</figcaption>
      {children}
    </figure>
  );
}
