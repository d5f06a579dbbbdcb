import { useState } from "preact/hooks";
import { frameOf } from "../../../../classroom/bots/match.ts";
import { stateAfter } from "../../../../core/history.ts";
import { listed } from "../../../../core/text.ts";
import { definitionOf, type SavedGame } from "../../../../games/catalogue.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { CodeBlock } from "../brief.tsx";

const TITLE = "What a bot is sent";

/** Shows the board's position as the lines that a bot reads. */
export function FrameButton({ saved, position }: { saved: SavedGame; position: number }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { rules, bot, letters } = definitionOf(saved);
  const { level, moves } = saved;
  const state = () => stateAfter<unknown, unknown, string>(rules, { level, moves: moves.slice(0, position) });
  return (
    <>
      <IconButton icon="text" label={TITLE} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={TITLE} wide onClose={close} submit={{ label: "Got it", run: close }}>
          <p>
            With the board as it is now, a bot reads these lines. It answers with one line of moves:{" "}
            {listed(letters, "or")}, as many as it likes. With two robots, it prints one word of moves for
            each robot.
          </p>
          <CodeBlock text={frameOf(bot.sees(level, state(), position))} />
        </Dialog>
      )}
    </>
  );
}
