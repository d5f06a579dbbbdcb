import { useState } from "preact/hooks";
import {
  GREATEST_COMBINATION,
  LEAST_COMBINATION,
  parseCombination,
  parseMaxMoves,
  type StonesLevel,
} from "../../../games/stones/level.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { useKeys } from "../../platform/keys.ts";
import { openGame } from "../../play/arrivals.ts";
import { useOwnGame } from "../../play/own-game.ts";
import { Play } from "../../play/play.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { stonesView } from "./view.tsx";

const SUGGESTED: StonesLevel = { combination: 6, maxMoves: 40, name: "Explorer" };

const start = (level: StonesLevel) =>
  openGame({ saved: { game: "stones", level, moves: [] }, name: "Stones" });

export function StonesScreen() {
  const [isAsking, setAsking] = useState(false);
  const { current, key, props } = useOwnGame("stones", () => setAsking(false));
  const saved = current?.saved ?? { game: "stones", level: SUGGESTED, moves: [] };
  const askAgain = () => setAsking(true);
  useKeys({ s: askAgain });
  return (
    <>
      <Play
        key={key}
        {...props}
        // Until the questions are answered, the scene behind them is only a preview.
        storeAs={current && props.storeAs}
        view={stonesView}
        saved={saved}
        subtitle={`Combination ${saved.level.combination}`}
        menu={() => (
          <Button kind="quiet" icon="map" shortcut="S" onClick={askAgain}>
            Start new game
          </Button>
        )}
      />
      {(isAsking || !current) && (
        <SetUpDialog
          level={saved.level}
          onStart={start}
          onClose={() => (current ? setAsking(false) : start(SUGGESTED))}
        />
      )}
    </>
  );
}

interface SetUpDialogProps {
  /** The answers to begin with. */
  readonly level: StonesLevel;
  readonly onStart: (level: StonesLevel) => void;
  readonly onClose: () => void;
}

const RANGE = `${LEAST_COMBINATION} to ${GREATEST_COMBINATION}`;

/** The classic three questions. */
function SetUpDialog({ level, onStart, onClose }: SetUpDialogProps) {
  const [combinationText, setCombinationText] = useState(String(level.combination));
  const [maxMovesText, setMaxMovesText] = useState(String(level.maxMoves));
  const [name, setName] = useState(level.name);
  const [wasSubmitted, setSubmitted] = useState(false);
  const combination = parseCombination(combinationText);
  const maxMoves = parseMaxMoves(maxMovesText);
  const complaint = (value: number | undefined, text: string) =>
    wasSubmitted && value === undefined ? text : undefined;

  const start = () => {
    setSubmitted(true);
    if (combination !== undefined && maxMoves !== undefined)
      onStart({ combination, maxMoves, name: name.trim() });
  };
  return (
    <Dialog title="New game" onClose={onClose} submit={{ label: "Start", run: start, icon: "play" }}>
      <p>
        Carry the stones to the chest in an order that makes <b class="formula">(A + B) × C</b> its
        combination.
      </p>
      <TextField
        label={`Combination for the chest (${RANGE})`}
        numeric
        value={combinationText}
        onInput={setCombinationText}
        error={complaint(combination, `${DIALOGUE.invalidCombination} Enter a whole number from ${RANGE}.`)}
      />
      <TextField
        label="Maximum allowed moves"
        numeric
        value={maxMovesText}
        onInput={setMaxMovesText}
        error={complaint(maxMoves, `${DIALOGUE.invalidMaxMoves} Enter a whole number of 0 or more.`)}
      />
      <TextField label="Player name" value={name} onInput={setName} />
    </Dialog>
  );
}
