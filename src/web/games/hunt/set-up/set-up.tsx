import "./set-up.css";
import { useEffect, useState } from "preact/hooks";
import { unwrap } from "../../../../core/problem.ts";
import type { LevelNumber } from "../../../../games/hunt/level.ts";
import { Sprite, type SpriteName } from "../../../art/sprite.tsx";
import { Board } from "../../../board/board.tsx";
import { CellMark } from "../../../board/overlays.tsx";
import { useKeys } from "../../../platform/keys.ts";
import { tellWhereItWent } from "../../../play/bring.ts";
import { UndoButtons } from "../../../play/undo-buttons.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/field.tsx";
import { ButtonGrid, Stat } from "../../../ui/game-layout.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { StrategyChoice } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { piecesOf, WalledOffMarks, walledOff } from "../pieces.tsx";
import { type Hunt, savedIfWhole, setOff, settingUp } from "../session.ts";
import {
  hasWork,
  isBare,
  isWindow,
  levelOf,
  readyMadeLevel,
  type SetUpDraft,
  type Stage,
  stageBeneath,
  stageBeside,
  stepped,
  withField,
  withTrapsAsked,
} from "./draft.ts";
import { Itinerary } from "./itinerary.tsx";
import { type Placing, usePlacing } from "./placing.ts";
import { SetUpWindow } from "./windows.tsx";

const INVITATION = "Press Start to set up your own hunt, or Quick start to run an example.";

export function SetUp({ hunt, draft, stage }: { hunt: Hunt; draft: SetUpDraft; stage: Stage }) {
  const { number } = draft;
  const beneath = stageBeneath(stage);
  const isPlacing = beneath !== "welcome";
  const kind = beneath === "place-robots" ? "robots" : "treasures";
  const change = (changed: SetUpDraft, next = stage) => hunt.go(settingUp(changed, next));
  const placing = usePlacing(draft, kind, (changed) => change(withField(draft, changed)));
  const [zoomed, setZoomed] = useState(false);
  const { field } = placing;
  const pieces = piecesOf(field);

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
    const laidOut = stage === "wishlist" ? withField(draft, withTrapsAsked(draft)) : draft;
    turnTo(stageBeside(number, stage, 1), laidOut);
  }
  function step(by: -1 | 1) {
    turnTo(stage, stepped(draft, by));
    announce(by < 0 ? "Undone." : "Redone.");
  }
  function quickStart() {
    hunt.go(setOff(readyMadeLevel(number), hunt.strategy));
    if (hasWork(draft)) tellWhereItWent();
  }

  const warning = walledOff(field).length > 0 && " No robot can reach a treasure that is crossed out.";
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
        <div class="hunt-under-field bar">
          <p class="hunt-guidance">
            {isPlacing ? placing.guidance : INVITATION}
            {warning}
          </p>
          {isPlacing && <UndoButtons kind="plain" edits={draft.edits} onStep={step} />}
          {isPlacing && (
            <IconButton
              kind="plain"
              icon="zoom"
              label="Zoom in"
              pressed={zoomed}
              onClick={() => setZoomed(!zoomed)}
            />
          )}
        </div>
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
        zoomed={isPlacing && zoomed}
        picking={isPlacing ? placing.picking : undefined}
      >
        <WalledOffMarks field={field} />
        {placing.held !== undefined && <CellMark grid={field.grid} cell={placing.held} kind="selected" />}
      </Board>
      {stage === "welcome" && isBare(field) && <Welcome number={number} />}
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

const PITCHES: Readonly<Record<LevelNumber, string>> = {
  1: "Place treasures and robots. Can the robots collect everything in time?",
  2: "The robots take only what is on your wishlist. Can they fill it in time?",
  3: "A trap destroys the last treasure a robot took. Can they still fill your wishlist?",
};

const MIDDLE: Readonly<Record<LevelNumber, SpriteName>> = { 1: "square", 2: "wishlist", 3: "trap" };

/** Lies on the empty field until the set-up begins. */
function Welcome({ number }: { number: LevelNumber }) {
  return (
    <div class="hunt-banner hunt-welcome card">
      <svg viewBox="0 0 320 104" aria-hidden="true">
        <path d="M48 76C90 104 84 30 122 34s34 52 66 42 26-54 52-44 14 34 40 40" />
        <Sprite name="robot-1" size={64} x={6} y={28} />
        <Sprite name="circle" size={38} x={102} y={12} />
        <Sprite name={MIDDLE[number]} size={46} x={156} y={52} />
        <Sprite name="triangle" size={38} x={214} y={6} />
        <Sprite name="chest-open" size={60} x={258} y={36} />
      </svg>
      <h2>Level {number}</h2>
      <p>{PITCHES[number]}</p>
    </div>
  );
}

interface ToolboxProps {
  readonly placing: Placing;
  readonly onBack: () => void;
  readonly onNext: () => void;
}

const KEYS: Partial<Record<string, string>> = { Wall: "w", Eraser: "e" };

function Toolbox({ placing, onBack, onNext }: ToolboxProps) {
  const { tools } = placing;
  useKeys({
    ...Object.fromEntries(
      tools.map((tool, index) => [KEYS[tool.name] ?? index + 1, () => placing.chooseTool(tool)]),
    ),
    Escape: placing.letGo,
  });
  return (
    <>
      <div class="hunt-tools">
        <Choice
          label={`Place the ${placing.kind}`}
          options={tools.map((tool) => ({
            value: tool,
            label: (
              <>
                {tool.sprite ? <Sprite name={tool.sprite} /> : <Icon name="erase" />}
                {tool.name}
              </>
            ),
          }))}
          value={placing.tool}
          onChange={placing.chooseTool}
          onRepeat={placing.chooseTool}
        />
      </div>
      <ButtonGrid columns={3}>
        <Button onClick={onBack}>Back</Button>
        <Button disabled={placing.missing <= 0} onClick={placing.scatter}>
          Scatter
        </Button>
        <Button kind={placing.missing === 0 ? "primary" : "plain"} onClick={onNext}>
          Next
        </Button>
      </ButtonGrid>
    </>
  );
}
