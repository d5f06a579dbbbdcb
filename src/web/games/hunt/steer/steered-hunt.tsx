import { DIRECTION_NAMES, describeCell, isDirection } from "../../../../core/grid.ts";
import { counted, listed } from "../../../../core/text.ts";
import type { HuntLevel } from "../../../../games/hunt/level.ts";
import {
  achievementOf,
  type HuntState,
  huntRules,
  isBetter,
  ROBOT_MOVES,
  stillWanted,
  WAIT,
} from "../../../../games/hunt/rules.ts";
import { describeCounts } from "../../../../games/hunt/text.ts";
import { arrowKeys, useKeys } from "../../../platform/keys.ts";
import type { TurnGame } from "../../../play/game.ts";
import { KeyHelp } from "../../../play/key-help.tsx";
import { Button } from "../../../ui/button.tsx";
import { DirectionPad } from "../../../ui/direction-pad.tsx";
import { PieceTerms } from "../help.tsx";
import { stepOf } from "../plan.ts";
import { runNearest } from "../run.ts";
import { describeStep } from "../words.ts";
import { Helm } from "./helm.ts";
import { SteeredBoard } from "./steered-board.tsx";

/** A hunt as a game of single moves. A move is a step, written with one letter for each robot. */
export function steeredHunt(level: HuntLevel): TurnGame<HuntLevel, HuntState, string> {
  const nearest = runNearest(level);
  const helm = new Helm(level);
  const isPair = level.robots.length > 1;
  const shortfall = (state: HuntState) =>
    `Still wanted: ${describeCounts(stillWanted(level, state)) || "nothing"}.`;
  return {
    title: "Robot hunt",
    rules: {
      start: huntRules.start,
      step: (_, state, letters) => huntRules.step(level, state, stepOf(letters)),
      outcome(_, state) {
        const outcome = huntRules.outcome(level, state);
        return outcome === "complete" ? "won" : outcome;
      },
    },
    moves: isPair ? ROBOT_MOVES.flatMap((first) => ROBOT_MOVES.map((second) => first + second)) : ROBOT_MOVES,
    keys: {},
    endings: { won: "Hunt complete!", exhausted: "Nothing wanted is left", timeout: "The clock ran out" },
    stepMs: 200,
    View: (props) => <SteeredBoard {...props} nearest={nearest} helm={helm} />,
    Controls: ({ onMove }) => <Controls helm={helm} onStep={onMove} />,
    stat: () => ({
      label: "Nearest",
      value: huntRules.outcome(level, nearest.end) === "complete" ? nearest.moves.length : "Fails",
    }),
    nameMove: (letters) =>
      listed(
        [...letters].map((letter, robot) => {
          const move = isDirection(letter) ? `go ${DIRECTION_NAMES[letter]}` : "wait";
          return isPair ? `${move} with robot ${robot + 1}` : move;
        }),
      ),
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
      if (outcome !== "won") return shortfall(state);
      const [mine, its] = [achievementOf(state), achievementOf(nearest.end)];
      if (mine.count > its.count) return "You beat nearest, which never finishes.";
      const margin = counted(Math.abs(mine.length - its.length), "move");
      if (isBetter(mine, its)) return `You beat nearest by ${margin}.`;
      return isBetter(its, mine) ? `Nearest is ${margin} quicker.` : "You tied with nearest.";
    },
    save: ({ moves }) => ({ game: "hunt", level, moves: moves.map(stepOf) }),
    load: (saved) => (saved.game === "hunt" ? { level, moves: saved.moves } : undefined),
    help: (
      <>
        <p>
          Collect what is wanted in fewer moves than <b>nearest</b>, the pale robot that races you. It always
          heads for the closest treasure, which is not always wise. The clock runs only when you move.
        </p>
        <PieceTerms />
        <KeyHelp
          keys={[
            [
              "← ↑ ↓ →",
              isPair
                ? "Move robot 1, then robot 2. Escape takes back half a step"
                : "Move. So does a swipe on the field",
            ],
            ["W", "Wait for a step"],
          ]}
        />
      </>
    ),
  };
}

function Controls({ helm, onStep }: { helm: Helm; onStep: (letters: string) => void }) {
  const wait = () => helm.press(WAIT, onStep);
  useKeys({
    ...arrowKeys((direction) => helm.press(direction, onStep)),
    w: wait,
    [WAIT]: wait,
    Escape: () => helm.takeBack(),
  });
  return (
    <div class="steer-pad">
      <DirectionPad onMove={(direction) => helm.press(direction, onStep)} />
      <Button onClick={wait}>Wait</Button>
    </div>
  );
}
