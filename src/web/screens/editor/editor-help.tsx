import { MEASURES_HELP } from "../../drafts/level-stats.tsx";
import { HelpTerms } from "../../ui/help.tsx";

export const EDITOR_HELP = (
  <>
    <p>
      Pick a tool, then click, tap or drag on the board. Drag a piece to move it. Click something with its own
      tool, or right-click it, to take it away. Every change is kept in <strong>My levels</strong>, finished
      or not.
    </p>
    {MEASURES_HELP}
    <HelpTerms
      terms={[
        ["1 2 3", "Pick a tool by its number"],
        ["← ↑ ↓ →", "Move the cursor, once Tab has taken you to the board"],
        ["Enter", "Use the tool at the cursor"],
        ["Shift", "With the arrow keys, draw a line or carry a piece"],
        ["Delete", "Clear the cell"],
        ["Z Y", "Undo and redo"],
        ["R", "Show or hide the best route"],
        ["P", "Play the level"],
      ]}
    />
  </>
);
