import "./set-up.css";
import { useEffect } from "preact/hooks";
import { unwrap } from "../../../../core/problem.ts";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { Board } from "../../../board/board.tsx";
import { CellMark } from "../../../board/overlays.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Stat } from "../../../ui/game-layout.tsx";
import { ask } from "../../../ui/questions.tsx";
import { StrategyChoice } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { piecesOf, WalledOffMarks, walledOff } from "../pieces.tsx";
import { type Hunt, setOff } from "../session.ts";
import { isAllAnswered } from "./checks.ts";
import { type Draft, levelOf, readyMadeLevel, withTrapsAsked } from "./draft.ts";
import { Itinerary } from "./itinerary.tsx";
import { usePlacing } from "./placing.ts";
import { isWindow, type Stage, stageBeneath, stageBeside } from "./stages.ts";
import { Toolbox } from "./toolbox.tsx";
import { Welcome } from "./welcome.tsx";
import { SetUpWindow } from "./windows.tsx";

const INVITATION = "Start sets up a hunt of your own. Quick start runs a ready-made one.";

export function SetUp({ hunt, draft, stage }: { hunt: Hunt; draft: Draft; stage: Stage }) {
  const { field, number } = draft;
  const beneath = stageBeneath(stage);
  const isPlacing = beneath !== "welcome";
  const kind = beneath === "place-robots" ? "robots" : "treasures";
  const change = (changed: Draft, next = stage) => hunt.go({ name: "set-up", draft: changed, stage: next });
  const placing = usePlacing(draft, kind, (changed) => change({ ...draft, field: changed }));
  const pieces = piecesOf(field);
  const isBare = pieces.length === 0 && !field.grid.walls.includes(1);

  // The keyboard goes on from a window to the field, rather than back to the button that opened the window.
  useEffect(() => {
    if (stage !== beneath || !isPlacing) return;
    document.querySelector<HTMLElement>(".board-window")?.focus();
    announce(placing.guidance);
  }, [stage]);

  function turnTo(next: Stage, changed = draft) {
    placing.letGo();
    change(changed, next);
  }
  const back = () => turnTo(stageBeside(number, stage, -1));
  function next() {
    if (stage === "timer") return hunt.go(setOff(unwrap(levelOf(draft)), hunt.strategy));
    if (isPlacing && !isWindow(stage) && !placing.mayGoOn()) return;
    // A treasure can still be removed while the robots are placed.
    if (stage === "place-robots" && field.treasures.length !== Number(draft.answers.treasures))
      return turnTo("place-treasures");
    const laidOut = stage === "wishlist" ? { ...draft, field: withTrapsAsked(draft) } : draft;
    turnTo(stageBeside(number, stage, 1), laidOut);
  }
  async function quickStart() {
    const message = "The ready-made hunt takes the place of what you have set out.";
    if (isBare || (await ask({ title: "Leave your field?", message, yes: "Leave it" })))
      hunt.go(setOff(readyMadeLevel(number), hunt.strategy));
  }

  const warning = walledOff(field).length > 0 && " No robot can reach a crossed treasure.";
  const count = (of: typeof kind, isAsked: boolean) =>
    isAsked ? `${field[of].length}/${Number(draft.answers[of])}` : field[of].length;
  return (
    <HuntFrame
      hunt={hunt}
      saved={() => savedIfWhole(draft)}
      onStart={next}
      startLeads={!isPlacing}
      stats={
        <>
          <Stat label="Treasures">{count("treasures", isPlacing)}</Stat>
          <Stat label="Robots">{count("robots", kind === "robots")}</Stat>
        </>
      }
      footer={
        <p class="hunt-guidance">
          {isPlacing ? placing.guidance : INVITATION}
          {warning}
        </p>
      }
      panel={
        <>
          <Itinerary draft={draft} stage={stage} />
          {isPlacing ? (
            <Toolbox placing={placing} onBack={back} onNext={next} />
          ) : (
            <>
              <StrategyChoice hunt={hunt} explained />
              <Button icon="dice" onClick={quickStart}>
                Quick start
              </Button>
            </>
          )}
        </>
      }
    >
      <Board
        grid={field.grid}
        pieces={pieces.map((piece) =>
          piece.cell === placing.held ? { ...piece, class: "hunt-held" } : piece,
        )}
        label={`The field: ${field.grid.rows} rows of ${field.grid.columns} cells`}
        picking={isPlacing ? placing.picking : undefined}
      >
        <WalledOffMarks field={field} />
        {placing.held !== undefined && <CellMark grid={field.grid} cell={placing.held} kind="selected" />}
      </Board>
      {stage === "welcome" && isBare && <Welcome number={number} />}
      {isWindow(stage) && (
        <SetUpWindow
          hunt={hunt}
          stage={stage}
          draft={draft}
          onChange={change}
          onNext={next}
          onBack={back}
          onClose={() => turnTo(beneath)}
        />
      )}
    </HuntFrame>
  );
}

function savedIfWhole(draft: Draft): SavedHunt | undefined {
  if (!isAllAnswered(draft)) return undefined;
  const level = levelOf(draft);
  return level.ok ? { game: "hunt", level: level.value, moves: [] } : undefined;
}
