import type { StonesLevel } from "../../../games/stones/level.ts";
import { STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "../../../games/stones/rules.ts";
import { MOVE_NAMES } from "../../../games/stones/text.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { ARROW_KEYS } from "../../platform/keys.ts";
import type { TurnGame } from "../../play/game.ts";
import { KeyHelp } from "../../play/key-help.tsx";
import { Button } from "../../ui/button.tsx";
import { describePlayer } from "./describe.ts";
import { MOVE_FOR_DIRECTION, Scene } from "./scene.tsx";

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

export const stonesGame: TurnGame<StonesLevel, StonesState, StonesMove> = {
  title: "Stones",
  rules: stonesRules,
  moves: STONES_MOVES,
  keys: Object.fromEntries([
    ...STONES_MOVES.map((move) => [move, move]),
    ...Object.entries(ARROW_KEYS).map(([key, direction]) => [
      key,
      direction && MOVE_FOR_DIRECTION[direction],
    ]),
  ]),
  endings: { won: DIALOGUE.won, lost: DIALOGUE.lost },
  stepMs: 420,
  View: Scene,
  Controls,
  stat: ({ movesLeft }) => ({ label: "Moves left", value: movesLeft }),
  nameMove: (move) => MOVE_NAMES[move],
  describe: ({ state }) => describePlayer(state),
  save: ({ level, moves }) => ({ game: "stones", level, moves }),
  load: (saved) => (saved.game === "stones" ? saved : undefined),
  help: (
    <>
      <p>
        Carry the four stones to the chest, one at a time. They are worth 1, 2, 3 and 4, and in the order you
        place them they become A, B, C and D. With all four on it, the chest opens if{" "}
        <b class="formula">(A + B) × C</b> equals its combination.
      </p>
      <p>Every move counts, even one that changes nothing. When your moves run out, you lose.</p>
      <KeyHelp
        keys={[
          ["← →", "Walk. So do L and R, and a swipe"],
          ["↑ P", "Pick up a stone; at the chest, the one placed last"],
          ["↓ D", "Drop the stone on the chest, or in an empty hollow"],
        ]}
      />
    </>
  ),
};
