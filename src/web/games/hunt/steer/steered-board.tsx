import "../hunt.css";
import "./steer.css";
import { useLayoutEffect } from "preact/hooks";
import { isDirection, NO_CELL, neighbour } from "../../../../core/grid.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import type { HuntState } from "../../../../games/hunt/rules.ts";
import { CellMark, HintArrow } from "../../../board/overlays.tsx";
import type { Piece } from "../../../board/piece.tsx";
import type { ViewProps } from "../../../play/game.ts";
import { robotSprite, robotTone } from "../pieces.tsx";
import type { Run } from "../run.ts";
import { Captioned } from "../running/captioned.tsx";
import { HuntBoard } from "../running/hunt-board.tsx";
import { Clock, WishProgress } from "../running/progress.tsx";
import type { Helm } from "./helm.ts";

interface SteeredBoardProps extends ViewProps<HuntLevel, HuntState, string> {
  readonly nearest: Run;
  readonly helm: Helm;
}

/** The player's robots, with a pale rival that makes `nearest`'s moves in step with them. */
export function SteeredBoard({ history, onMove, hint = "", nearest, helm }: SteeredBoardProps) {
  const { level, state } = history;
  const { grid } = level;
  useLayoutEffect(() => onMove && helm.follow(state), [state]);

  const states = [state];
  for (let past = history; past.canUndo; states.push(past.state)) past = past.undo();
  const rivals = (nearest.states[state.step] ?? nearest.end).robots.map(
    ({ cell }, robot): Piece => ({
      id: `rival ${robot}`,
      cell,
      sprite: robotSprite(robot),
      class: "steer-rival",
    }),
  );
  const firstMove = helm.firstMove.value;
  const turn = firstMove ? 1 : 0;
  const steer = history.outcome === "playing" ? onMove : undefined;
  const arrows = [firstMove ?? hint[0], hint[1]].map((letter = "", robot) => {
    const from = state.robots[robot]?.cell;
    if (!isDirection(letter) || neighbour(grid, from, letter) === NO_CELL) return null;
    return <HintArrow key={robot} grid={grid} from={from} direction={letter} />;
  });
  return (
    <Captioned
      grid={grid}
      caption={
        <div class="steer-status">
          <Clock level={level} state={state} />
          <WishProgress level={level} state={state} />
        </div>
      }
    >
      <HuntBoard
        level={level}
        states={states.reverse()}
        step={state.step}
        extras={rivals}
        showWhole={!onMove}
        followed={turn}
        onSwipe={steer && ((direction) => helm.press(direction, steer))}
      >
        {steer && arrows}
        {steer && level.robots.length > 1 && (
          <CellMark grid={grid} cell={state.robots[turn].cell} kind="target" tone={robotTone(turn)} />
        )}
      </HuntBoard>
    </Captioned>
  );
}
