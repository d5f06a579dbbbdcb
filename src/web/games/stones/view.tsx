import { stones } from "../../../games/stones/definition.ts";
import type { SavedStones } from "../../../games/stones/file.ts";
import type { StonesLevel } from "../../../games/stones/level.ts";
import { isPuzzle } from "../../../games/stones/puzzle/level.ts";
import { STONES_MOVES, type StonesMove, type StonesState } from "../../../games/stones/rules.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { Play, type PlaySetting } from "../../play/play.tsx";
import { KeyHelp, type View } from "../../play/view.tsx";
import { Button } from "../../ui/button.tsx";
import { describePlayer, Scene } from "./scene.tsx";

const BUTTONS = {
  l: { icon: "left", text: "Left" },
  r: { icon: "right", text: "Right" },
  p: { icon: "up", text: "Pick up" },
  d: { icon: "down", text: "Drop" },
} as const;

function Controls({ onMove }: { onMove: (move: StonesMove) => void }) {
  return (
    <div class="stones-controls">
      {STONES_MOVES.map((move) => (
        <Button
          key={move}
          icon={BUTTONS[move].icon}
          shortcut={move.toUpperCase()}
          onClick={() => onMove(move)}
        >
          {BUTTONS[move].text}
        </Button>
      ))}
    </div>
  );
}

const KEY_HELP = (
  <>
    <p>Every move counts, even one that changes nothing. When your moves run out, you lose.</p>
    <KeyHelp
      keys={[
        ["← →", "Walk. You can also press L or R, or swipe"],
        ["↑ P", "Pick up a stone. At the chest, take back the last stone"],
        ["↓ D", "Drop the stone on the chest, or on an empty place"],
      ]}
    />
  </>
);

const classicView: View<StonesLevel, StonesState, StonesMove> = {
  definition: stones,
  keys: { l: "l", r: "r", p: "p", d: "d", ArrowLeft: "l", ArrowRight: "r", ArrowUp: "p", ArrowDown: "d" },
  endings: { won: DIALOGUE.won, lost: DIALOGUE.lost },
  stepMilliseconds: 420,
  Scene,
  Controls,
  stat: ({ movesLeft }) => ({ label: "Moves left", value: movesLeft }),
  describe: ({ state }) => describePlayer(state),
  help: (
    <>
      <p>
        Carry the four stones to the chest, one at a time. They are worth 1, 2, 3 and 4. The first stone that
        you place is A, then come B, C and D. When all four are placed, the chest opens if{" "}
        <b class="formula">(A + B) × C</b> equals its combination.
      </p>
      {KEY_HELP}
    </>
  ),
};

const puzzleView: typeof classicView = {
  ...classicView,
  help: (
    <>
      <p>
        Carry stones to the chest, one at a time. The first stone that you place becomes A, the second becomes
        B, and so on. The chest opens when every letter has a stone and the formula is true. You may not need
        all of the stones.
      </p>
      <p>There is often more than one answer. Look for the one with the shortest walk.</p>
      {KEY_HELP}
    </>
  ),
};

export const viewFor = (level: StonesLevel) => (isPuzzle(level) ? puzzleView : classicView);

/** A given level, played on another screen's behalf. */
export function StonesPlay(setting: PlaySetting<SavedStones>) {
  return <Play {...setting} view={viewFor(setting.saved.level)} />;
}
