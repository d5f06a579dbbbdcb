import "./hunt.css";
import type { ComponentChildren } from "preact";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { useKeys } from "../../platform/keys.ts";
import { ShareButton } from "../../play/share/share-button.tsx";
import { saveGame } from "../../play/stored-game.ts";
import { Button } from "../../ui/button.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { tell } from "../../ui/questions.tsx";
import { Warnings } from "../../ui/warnings.tsx";
import { HuntHelp } from "./help.tsx";
import { useLevelSelect } from "./level-select.tsx";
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
  const levelSelect = useLevelSelect(hunt);
  useKeys({ s: onStart, p: pause?.toggle, " ": pause?.toggle });

  function savedOrExcuse() {
    const game = saved();
    if (!game)
      tell(
        "The hunt is not set up yet",
        "Only a complete hunt can be saved or shared. Finish the set-up first.",
      );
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
              <Button onClick={levelSelect.open}>Level Select</Button>
            </div>
          </>
        }
      />
      {levelSelect.dialog}
    </>
  );
}
