import "./pacman.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Direction, describeCell } from "../../../core/grid.ts";
import type { History } from "../../../core/history.ts";
import { counted } from "../../../core/text.ts";
import type { PacmanLevel } from "../../../games/pacman/level.ts";
import { isTouched, type PacmanState } from "../../../games/pacman/rules.ts";
import { ghostColour } from "../../art/sprite.tsx";
import { Board } from "../../board/board.tsx";
import { HintArrow, Trail } from "../../board/overlays.tsx";
import type { Piece } from "../../board/piece.tsx";
import { prefersReducedMotion } from "../../platform/theme.ts";
import type { SceneProps } from "../../play/view.tsx";

export type PacmanHistory = History<PacmanLevel, PacmanState, Direction>;

/** Longer trails would make a step cost more the longer the game. */
const TRAIL_MOVES = 400;
/** Each bobbing ghost is a layer of its own, so a crowd stands still. */
const MOST_BOBBING = 16;

export function PacmanBoard({
  history,
  onMove,
  remark,
  isPar,
  children,
}: SceneProps<PacmanLevel, PacmanState, Direction> & { readonly children?: ComponentChildren }) {
  const { level, state } = history;
  const ghosts = useMemo(() => ghostPieces(level, state), [level, state.touched]);
  const facing = remark?.refused ?? history.lastMove ?? "R";
  const pacman: Piece = {
    id: "pacman",
    cell: state.cell,
    sprite: "pacman",
    facing,
    // Two names for one animation, so that each move starts it again.
    class: state.ghostsLeft === 0 ? "pacman-cheers" : `pacman-bites-${history.length % 2}`,
  };

  // A de-ghost shows once Pacman has left it.
  const pieces = [
    ...ghosts.map((ghost) =>
      ghost.cell === state.cell ? { ...ghost, class: `${ghost.class} ghost-covered` } : ghost,
    ),
    pacman,
  ];

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!remark?.refused || prefersReducedMotion.value) return;
    const towards = { U: "0 -16%", D: "0 16%", L: "-16% 0", R: "16% 0" }[remark.refused];
    box.current?.querySelector(".sprite-pacman")?.animate({ translate: ["0 0", towards, "0 0"] }, 140);
  }, [remark]);

  const label = `Maze. Pacman is at ${describeCell(level.grid, state.cell)}, with ${counted(state.ghostsLeft, "ghost")} left.`;
  return (
    <div ref={box} class={`pacman-board ${level.ghosts.length <= MOST_BOBBING ? "ghosts-bob" : ""}`}>
      <Board
        grid={level.grid}
        pieces={pieces}
        label={label}
        follow={state.cell}
        onSwipe={onMove}
        above={remark?.hint && <HintArrow grid={level.grid} from={state.cell} direction={remark.hint} />}
      >
        {children}
        <Trail grid={level.grid} cells={trailOf(history)} tone={isPar ? "route-par" : "route-1"} />
      </Board>
    </div>
  );
}

function ghostPieces(level: PacmanLevel, state: PacmanState): Piece[] {
  return [
    ...level.deghosts.map((cell): Piece => ({ id: cell, cell, sprite: "de-ghost", class: "" })),
    ...level.ghosts.map((cell, ghost): Piece => {
      const colour = ghostColour(ghost);
      if (!isTouched(state, ghost)) return { id: cell, cell, sprite: "ghost", class: colour };
      return { id: cell, cell, sprite: "de-ghost", class: `${colour} ghost-touched` };
    }),
  ];
}

function trailOf(history: PacmanHistory): number[] {
  const cells = [history.state.cell];
  for (let past = history; past.canUndo && cells.length <= TRAIL_MOVES; ) {
    past = past.undo();
    cells.push(past.state.cell);
  }
  return cells;
}
