import { useState } from "preact/hooks";
import { printedRows } from "../../../games/pacman/map/print.ts";
import { drawMap, MENU, positionLines, statusLine } from "../../../games/pacman/text.ts";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { copyText } from "../../ui/notices.tsx";
import type { PacmanHistory } from "./pacman-board.tsx";

interface PacmanMenuProps {
  readonly history: PacmanHistory;
  readonly onGiveUp: () => void;
  /** Lets the player choose a map. Without it, a new game is on the same one. */
  readonly onChooseMap?: () => void;
  /** Where *End game* leads. */
  readonly exit?: string;
}

/** The classic menu's three actions that are not moves. */
export function PacmanMenu({ history, onGiveUp, onChooseMap, exit = "/" }: PacmanMenuProps) {
  const [isPrinting, setPrinting] = useState(false);

  function end() {
    // A game that is over stays, with its result.
    if (history.outcome === "playing") onGiveUp();
    navigate(exit);
  }
  const actions = {
    S: { icon: "map", run: onChooseMap ?? onGiveUp },
    P: { icon: "text", run: () => setPrinting(true) },
    E: { icon: "flag", run: end },
  } as const;
  useKeys({ s: actions.S.run, p: actions.P.run, e: actions.E.run });

  return (
    <>
      {MENU.map(
        ({ key, label }) =>
          (key === "S" || key === "P" || key === "E") && (
            <Button key={key} kind="quiet" icon={actions[key].icon} shortcut={key} onClick={actions[key].run}>
              {label}
            </Button>
          ),
      )}
      {isPrinting && <PrintedMap history={history} onClose={() => setPrinting(false)} />}
    </>
  );
}

function PrintedMap({ history, onClose }: { history: PacmanHistory; onClose: () => void }) {
  const { level, state, length } = history;
  const map = printedRows(drawMap(level, state)).join("\n");
  const positions = positionLines(level, state).join("\n");
  const rows = Math.min(Math.max(level.grid.rows, 9), 18);
  return (
    <Dialog
      title="Print Map"
      wide
      onClose={onClose}
      actions={
        <>
          <Button icon="copy" onClick={() => copyText(`${positions}\n`)}>
            Copy the positions
          </Button>
          <Button kind="primary" icon="copy" autofocus onClick={() => copyText(`${map}\n`)}>
            Copy the map
          </Button>
        </>
      }
    >
      <div class="printed-map">
        <TextField label="Map" value={map} rows={rows} readOnly />
        <TextField label="Positions" value={positions} rows={9} readOnly />
      </div>
      <p>{statusLine(state, length)}</p>
    </Dialog>
  );
}
