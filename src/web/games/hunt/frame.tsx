import "./hunt.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { LEVEL_NUMBERS, type LevelNumber } from "../../../games/hunt/level.ts";
import { LEVEL_GOALS } from "../../../games/hunt/text.ts";
import { Sprite, type SpriteName } from "../../art/sprite.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { ShareButton } from "../../play/share/share-button.tsx";
import { saveGame } from "../../play/stored-game.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { tell } from "../../ui/questions.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { HuntHelp } from "./help.tsx";
import type { Hunt } from "./session.ts";

const LEVEL_NAMES = { 1: "Every treasure", 2: "The wishlist", 3: "Among traps" } as const;

interface FrameProps {
  readonly hunt: Hunt;
  /** What a game file would hold now; nothing while the set-up is incomplete. */
  readonly saved: () => SavedHunt | undefined;
  /** Without it, Start is disabled. */
  readonly onStart?: () => void;
  /** Whether Start is the thing to press next. */
  readonly startLeads?: boolean;
  /** Without it, Pause is disabled. */
  readonly pause?: { readonly paused: boolean; readonly toggle: () => void };
  readonly class?: string;
  readonly stats: ComponentChildren;
  readonly panel: ComponentChildren;
  readonly footer: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every phase shares: the top bar, and Start, Pause and Level Select, always in the same place. */
export function HuntFrame({ hunt, saved, onStart, startLeads, pause, panel, footer, ...layout }: FrameProps) {
  const [isSelecting, setSelecting] = useState(false);
  useKeys({ s: onStart, p: pause?.toggle, " ": pause?.toggle, l: () => setSelecting(true) });

  function savedOrExcuse() {
    const game = saved();
    if (!game)
      tell("The hunt is not set up yet", "A file or a link holds a whole hunt. Finish the set-up first.");
    return game;
  }
  function save() {
    const game = savedOrExcuse();
    if (game) saveGame(game);
  }

  return (
    <>
      <GameLayout
        {...layout}
        class={`hunt ${layout.class ?? ""}`}
        title="Robot hunt"
        subtitle={`Level ${hunt.number}: ${LEVEL_NAMES[hunt.number]}`}
        help={<HuntHelp />}
        {...(hunt.trial && { title: hunt.trial.title, back: hunt.trial.back })}
        tools={<ShareButton game={savedOrExcuse} />}
        onSave={save}
        footer={
          <>
            {hunt.warnings?.length ? (
              <Warnings warnings={hunt.warnings} onDismiss={hunt.dismissWarnings} />
            ) : null}
            {footer}
          </>
        }
        panel={
          <>
            {panel}
            <div class="hunt-buttons">
              <Button
                kind={startLeads ? "primary" : "plain"}
                icon="play"
                disabled={!onStart}
                onClick={onStart}
              >
                Start
              </Button>
              <Button icon="pause" disabled={!pause} pressed={pause?.paused ?? false} onClick={pause?.toggle}>
                Pause
              </Button>
              <Button onClick={() => setSelecting(true)}>Level Select</Button>
            </div>
          </>
        }
      />
      {isSelecting && <LevelSelect hunt={hunt} onClose={() => setSelecting(false)} />}
    </>
  );
}

const EMBLEMS: Readonly<Record<LevelNumber, SpriteName>> = { 1: "chest-open", 2: "wishlist", 3: "trap" };

function LevelSelect({ hunt, onClose }: { hunt: Hunt; onClose: () => void }) {
  function select(number: LevelNumber) {
    onClose();
    navigate(`/hunt/${number}`);
  }
  const clear = hunt.clear && (
    <Button icon="erase" onClick={hunt.clear}>
      Clear Level {hunt.number}
    </Button>
  );
  return (
    <Dialog title="Level Select" onClose={onClose} actions={clear}>
      <p class="muted">Each level is as you left it.</p>
      {LEVEL_NUMBERS.map((number) => (
        <Button
          key={number}
          class="hunt-option"
          label={`Level ${number}`}
          autofocus={number === hunt.number}
          onClick={() => select(number)}
        >
          <Sprite name={EMBLEMS[number]} size={48} />
          <span>
            <b>Level {number}</b> {LEVEL_GOALS[number]}
          </span>
          {number === hunt.number && <small class="hunt-tag">Current</small>}
        </Button>
      ))}
    </Dialog>
  );
}
