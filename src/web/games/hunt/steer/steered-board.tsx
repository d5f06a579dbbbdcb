import "../hunt.css";
import "./steer.css";
import { useLayoutEffect } from "preact/hooks";
import { isDirection, NO_CELL, neighbour } from "../../../../core/grid.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import type { HuntMove, HuntState } from "../../../../games/hunt/rules.ts";
import { CellMark, HintArrow } from "../../../board/overlays.tsx";
import type { Piece } from "../../../board/piece.tsx";
import type { SceneProps } from "../../../play/view.tsx";
import { robotSprite, robotTone } from "../pieces.tsx";
import type { Run } from "../run.ts";
import { Captioned, HuntBoard } from "../running/hunt-board.tsx";
import { Clock, Wishes } from "../running/status.tsx";
import type { StepBuilder } from "./controls.tsx";

interface SteeredBoardProps extends SceneProps<HuntLevel, HuntState, HuntMove> {
  readonly nearest: Run;
  readonly steps: StepBuilder;
}

/** The player's robots, with a pale rival that makes `nearest`'s moves in step with them. */
export function SteeredBoard({ history, onMove, remark, nearest, steps }: SteeredBoardProps) {
  const { level, state } = history;
  const { grid } = level;
  useLayoutEffect(() => onMove && steps.follow(state), [state]);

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
  const firstMove = steps.firstMove.value;
  const turn = firstMove ? 1 : 0;
  const steer = history.outcome === "playing" ? onMove : undefined;
  const hint = remark?.hint ?? "";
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
          <Wishes level={level} state={state} />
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
        onSwipe={steer && ((direction) => steps.press(direction, steer))}
      >
        {steer && arrows}
        {steer && level.robots.length > 1 && (
          <CellMark grid={grid} cell={state.robots[turn].cell} kind="target" tone={robotTone(turn)} />
        )}
      </HuntBoard>
    </Captioned>
  );
}
