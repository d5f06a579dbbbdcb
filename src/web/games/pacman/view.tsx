import { DIRECTION_NAMES, DIRECTIONS, type Direction, describeCell } from "../../../core/grid.ts";
import { pacman } from "../../../games/pacman/definition.ts";
import type { SavedPacman } from "../../../games/pacman/file.ts";
import type { PacmanLevel } from "../../../games/pacman/level.ts";
import type { PacmanState } from "../../../games/pacman/rules.ts";
import { statusLine } from "../../../games/pacman/text.ts";
import { Sprite } from "../../art/sprite.tsx";
import { ARROW_KEYS } from "../../platform/keys.ts";
import { Play, type PlaySetting } from "../../play/play.tsx";
import { KeyHelp, type View } from "../../play/view.tsx";
import { DirectionPad } from "../../ui/direction-pad.tsx";
import { HelpTerms } from "../../ui/help.tsx";
import { PacmanBoard } from "./pacman-board.tsx";
import { PacmanMenu } from "./pacman-menu.tsx";

const pacmanView: View<PacmanLevel, PacmanState, Direction> = {
  definition: pacman,
  keys: { ...ARROW_KEYS, u: "U", d: "D", l: "L", r: "R" },
  endings: { won: "No ghost is left!" },
  stepMilliseconds: 150,
  Scene: PacmanBoard,
  Controls: ({ onMove }) => <DirectionPad onMove={onMove} lettered />,
  stat: ({ ghostsLeft }) => ({ label: "Ghosts", value: ghostsLeft }),
  describe(history) {
    const { level, state, length } = history;
    const touch = history.undo().state.ghostsLeft > state.ghostsLeft ? "Ghost touched. " : "";
    const open = DIRECTIONS.filter((move) => history.play(move).ok).map((move) => DIRECTION_NAMES[move]);
    const ways = open.length > 0 ? ` Open: ${open.join(", ")}.` : "";
    return `${touch}At ${describeCell(level.grid, state.cell)}.${ways} ${statusLine(state, length)}`;
  },
  help: (
    <>
      <p>Touch every ghost, in as few moves as you can. Walls stop you, and a blocked move is not counted.</p>
      <HelpTerms
        terms={[
          [<Sprite key="pacman" name="pacman" />, "You: @ in a map file, where * is a wall"],
          [<Sprite key="ghost" name="ghost" />, "A ghost, $. It stands still"],
          [<Sprite key="de-ghost" name="de-ghost" />, "A de-ghost, #: a ghost that you have touched"],
        ]}
      />
      <KeyHelp
        keys={[
          ["← ↑ ↓ →", "Move. You can also press U, D, L or R, or swipe on the maze"],
          ["S P E", "Start a new game, print the map as text, end the game"],
        ]}
      />
      <p>To play a map of your own, drop its file on the page or paste its text.</p>
    </>
  ),
};

/** Without `onChooseMap`, S starts the same map again. E leads back. */
export function PacmanPlay({
  onChooseMap,
  ...setting
}: PlaySetting<SavedPacman> & { onChooseMap?: () => void }) {
  return (
    <Play
      {...setting}
      view={pacmanView}
      menu={({ state, playAgain }) => (
        <PacmanMenu
          history={state.history}
          onGiveUp={playAgain}
          onChooseMap={onChooseMap}
          exit={setting.back?.to}
        />
      )}
    />
  );
}
