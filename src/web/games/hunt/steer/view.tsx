import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { describeCell } from "../../../../core/grid.ts";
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
import { Play, type PlaySetting } from "../../../play/play.tsx";
import { KeyHelp, type View } from "../../../play/view.tsx";
import { PieceTerms } from "../help.tsx";
import { runNearest } from "../run.ts";
import { describeStep } from "../words.ts";
import { Controls, StepBuilder } from "./controls.tsx";
import { SteeredBoard } from "./steered-board.tsx";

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
      exhausted: "Nothing wanted is left",
      timeout: "The clock ran out",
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
      if (outcome !== hunt.win) return shortfall(state);
      const [mine, its] = [achievementOf(state), achievementOf(nearest.end)];
      if (mine.count > its.count) return "You beat nearest, which never finishes.";
      const margin = counted(Math.abs(mine.length - its.length), "move");
      if (isBetter(mine, its)) return `You beat nearest by ${margin}.`;
      return isBetter(its, mine) ? `Nearest is ${margin} quicker.` : "You tied with nearest.";
    },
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

export function HuntPlay(setting: PlaySetting<SavedHunt> & { readonly menu?: () => ComponentChildren }) {
  const [view] = useState(() => huntView(setting.saved.level));
  return <Play {...setting} view={view} />;
}
