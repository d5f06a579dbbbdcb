import "../hunt.css";
import "./steer.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeCell, isDirection, NO_CELL, neighbour } from "../../../../core/grid.ts";
import { counted, listed } from "../../../../core/text.ts";
import { hunt } from "../../../../games/hunt/definition.ts";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import {
  achievementOf,
  type HuntMove,
  type HuntState,
  huntRules,
  isBetter,
  stillWanted,
} from "../../../../games/hunt/rules.ts";
import { describeCounts } from "../../../../games/hunt/text.ts";
import { CellMark, HintArrow } from "../../../board/overlays.tsx";
import type { Piece } from "../../../board/piece.tsx";
import { Play, type PlaySetting } from "../../../play/play.tsx";
import { KeyHelp, type SceneProps, type View } from "../../../play/view.tsx";
import { PieceTerms } from "../help.tsx";
import { robotSprite, robotTone } from "../pieces.tsx";
import { type Run, runNearest } from "../run.ts";
import { Captioned, HuntBoard } from "../running/hunt-board.tsx";
import { Clock, Wishes } from "../running/status.tsx";
import { describeLosses, describeStep } from "../words.ts";
import { Controls, StepBuilder } from "./controls.tsx";

/** A hunt in which the player steers, and races `nearest`. */
function huntView(level: HuntLevel): View<HuntLevel, HuntState, HuntMove> {
  const nearest = runNearest(level);
  const steps = new StepBuilder(level);
  const isPair = level.robots.length > 1;
  const shortfall = (state: HuntState) =>
    `Still wanted: ${describeCounts(stillWanted(level, state)) || "nothing"}.`;
  return {
    definition: hunt,
    keys: {},
    endings: {
      complete: "Hunt complete!",
      exhausted: "No wanted treasure can be reached",
      timeout: "The time ran out",
    },
    stepMilliseconds: 200,
    Scene: (props) => <SteeredBoard {...props} nearest={nearest} steps={steps} />,
    Controls: ({ onMove }) => <Controls steps={steps} onStep={onMove} />,
    stat: () => ({
      label: "Nearest",
      value: huntRules.outcome(level, nearest.end) === "complete" ? nearest.moves.length : "Fails",
    }),
    describe(history) {
      const { state } = history;
      const cells = listed(
        state.robots.map(
          ({ cell, stall }) =>
            describeCell(level.grid, cell) + (stall > 0 ? `, stuck for ${counted(stall, "move")}` : ""),
        ),
      );
      return `${describeStep(history.undo().state, state)} At ${cells}. ${shortfall(state)}`.trim();
    },
    verdict({ state, outcome }) {
      if (outcome !== hunt.win) return `${describeLosses(state)} ${shortfall(state)}`.trim();
      const [mine, its] = [achievementOf(state), achievementOf(nearest.end)];
      if (mine.count > its.count) return "You beat nearest, which never finishes.";
      const margin = counted(Math.abs(mine.length - its.length), "move");
      if (isBetter(mine, its)) return `You beat nearest by ${margin}.`;
      return isBetter(its, mine) ? `Nearest is ${margin} quicker.` : "You tied with nearest.";
    },
    help: (
      <>
        <p>
          Collect the wanted treasures in fewer moves than <b>nearest</b>, the pale robot. It always goes to
          the closest treasure, which is not always the best choice. The clock runs only when you move.
        </p>
        <PieceTerms />
        <KeyHelp
          keys={[
            [
              "← ↑ ↓ →",
              isPair
                ? "Move robot 1, then robot 2. Escape takes back the move of robot 1"
                : "Move. You can also swipe on the field",
            ],
            ["W", "Wait for a step"],
          ]}
        />
      </>
    ),
  };
}

export function HuntPlay(setting: PlaySetting<SavedHunt> & { readonly menu?: () => ComponentChildren }) {
  const [view] = useState(() => huntView(setting.saved.level));
  return <Play {...setting} view={view} />;
}

interface SteeredBoardProps extends SceneProps<HuntLevel, HuntState, HuntMove> {
  readonly nearest: Run;
  readonly steps: StepBuilder;
}

/** The player's robots, with a pale rival that makes `nearest`'s moves in step with them. */
function SteeredBoard({ history, onMove, remark, nearest, steps }: SteeredBoardProps) {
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
        <div class="steer-status bar">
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
        above={steer && arrows.some(Boolean) && arrows}
        onSwipe={steer && ((direction) => steps.press(direction, steer))}
      >
        {steer && level.robots.length > 1 && (
          <CellMark grid={grid} cell={state.robots[turn].cell} kind="target" tone={robotTone(turn)} />
        )}
      </HuntBoard>
    </Captioned>
  );
}
