import { useState } from "preact/hooks";
import {
  GREATEST_COMBINATION,
  LEAST_COMBINATION,
  parseCombination,
  parseMaxMoves,
  type StonesLevel,
} from "../../../games/stones/level.ts";
import { isPuzzle } from "../../../games/stones/puzzle/level.ts";
import { stonesRules } from "../../../games/stones/rules.ts";
import { formula } from "../../../games/stones/text.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { useOwnGame } from "../../play/own-game.ts";
import { Play, StartAfresh } from "../../play/play.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { viewFor } from "./view.tsx";

const SUGGESTED: StonesLevel = { combination: 6, maxMoves: 40, name: "Explorer" };

export function StonesScreen() {
  const [isAsking, setAsking] = useState(false);
  const { current, start: startGame } = useOwnGame("stones", () => setAsking(false));
  const start = (level: StonesLevel) =>
    startGame({ saved: { game: "stones", level, moves: [] }, name: "Stones" });
  const saved = current?.saved ?? { game: "stones", level: SUGGESTED, moves: [] };
  return (
    <>
      <Play
        storeAs="stones"
        view={viewFor(saved.level)}
        saved={saved}
        subtitle={
          isPuzzle(saved.level)
            ? `Puzzle ${formula(stonesRules.start(saved.level))}`
            : `Combination ${saved.level.combination}`
        }
        menu={({ playAgain }) =>
          isPuzzle(saved.level) ? (
            <div class="stones-menu">
              <StartAfresh onClick={playAgain} />
              <Button kind="quiet" icon="dice" onClick={() => setAsking(true)}>
                Other game
              </Button>
            </div>
          ) : (
            <StartAfresh onClick={() => setAsking(true)} />
          )
        }
      />
      {(isAsking || !current) && (
        <SetUpDialog
          level={isPuzzle(saved.level) ? SUGGESTED : saved.level}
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
    <Dialog
      title="New game"
      onClose={onClose}
      submit={{ label: "Start", run: start, icon: "play" }}
      actions={
        <LinkButton icon="dice" to="/generate/stones">
          Puzzles
        </LinkButton>
      }
    >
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
