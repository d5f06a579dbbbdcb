import { useState } from "preact/hooks";
import type { StonesLevel } from "../../../games/stones/level.ts";
import { useKeys } from "../../platform/keys.ts";
import { openGame } from "../../play/arrivals.ts";
import { useOwnGame } from "../../play/own-game.ts";
import { Play } from "../../play/play.tsx";
import { Button } from "../../ui/button.tsx";
import { SetUpDialog } from "./set-up-dialog.tsx";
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
