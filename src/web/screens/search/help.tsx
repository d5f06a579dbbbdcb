import { WEIGHTS } from "../../../routing/search/strategy.ts";
import { HelpTerms } from "../../ui/help.tsx";
import { MEANINGS } from "./thinking.tsx";

export const HELP = (
  <>
    <p>
      A search keeps a <b>frontier</b> of cells that are waiting to be searched. It takes one, and{" "}
      <b>expands</b> it by adding its neighbours. The four methods differ in which cell they take. (3, 7) is
      row 3, column 7, counted from 1; a program in the workshop counts from 0, and calls it (2, 6).
    </p>
    <HelpTerms
      terms={[
        ...Object.entries(MEANINGS).map(
          ([letter, meaning]) => [<b key={letter}>{letter}</b>, meaning] as const,
        ),
        [
          <b key="fair">Manhattan</b>,
          "The number of moves if there were no walls. It is never too high, so A* finds a shortest path",
        ],
        [
          <b key="over">{WEIGHTS.over} × Manhattan</b>,
          "It can be too high, so A* may miss the shortest path",
        ],
        [<b key="bound">Lower bound</b>, "Every route to all the ghosts needs at least this many moves"],
      ]}
    />
    <p>
      Drag Pacman or a ghost to move it. Drag on the floor to draw, or start on a wall to erase walls. Press a
      ghost to search for that one. To search a map of your own, drop its file on the page or paste its text.
    </p>
    <HelpTerms
      terms={[
        ["← →", "One step back or forward. Home and End go to the first and last step"],
        ["Space", "Play or pause"],
        ["Z Y", "Undo and redo a change"],
        [
          "Shift ←",
          "On a board, the arrows move a cursor and Shift drags. Enter presses a cell, and Delete clears it",
        ],
      ]}
    />
  </>
);
