import { STEPS_PER_SECOND } from "../../../games/hunt/level.ts";
import { STALL_STEPS } from "../../../games/hunt/rules.ts";
import { Sprite } from "../../art/sprite.tsx";
import { HelpTerms } from "../../ui/help.tsx";

export function PieceTerms() {
  return (
    <HelpTerms
      terms={[
        [
          <Sprite name="robot-1" />,
          `A robot moves one cell in each step. There are ${STEPS_PER_SECOND} steps in a second.`,
        ],
        [<Sprite name="wishlist" />, "From Level 2 on, only what is on the wishlist is collected."],
        [
          <Sprite name="trap" />,
          `A trap destroys a robot's last treasure and stops the robot for ${STALL_STEPS} steps. It does nothing to a robot that carries no treasure.`,
        ],
      ]}
    />
  );
}

export function HuntHelp() {
  return (
    <>
      <p>
        Place treasures and robots, and set a time limit. The robots collect what they can, and their haul is
        merge-sorted by score.
      </p>
      <PieceTerms />
      <p>
        <b>Nearest</b> always goes to the closest wanted treasure, and does not avoid traps. <b>Optimal</b>{" "}
        plans the whole hunt first: the most treasures, then the highest score, then the earliest finish.
      </p>
      <HelpTerms
        terms={[
          ["S P L", "Start, Pause and Level Select"],
          ["← ↑ ↓ →", "Move the cursor on the field; with Shift, draw a wall or drag a piece"],
          ["Enter", "Place a piece, pick one up, or put it down"],
          ["Delete", "Remove a piece or a wall; a right click does the same"],
          ["Z Y", "Undo and redo a change to the field"],
          ["1 2 3 W E", "Choose a piece, the wall or the eraser"],
        ]}
      />
    </>
  );
}
