import "./generator.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GeneratedLevel } from "../../../games/generate.ts";
import { Board } from "../../board/board.tsx";
import { anyDraftOf, draftOf, piecesOf, saveLevel } from "../../drafts/draft.ts";
import type { GridGame } from "../../drafts/drawable.ts";
import { LevelStats, MEASURES_HELP } from "../../drafts/level-stats.tsx";
import { startLevel } from "../../drafts/open-level.ts";
import { ScenePreview } from "../../games/stones/scene.tsx";
import { GameTrial } from "../../games/views.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate, Redirect, type ScreenProps } from "../../platform/router.ts";
import { usePar } from "../../play/par/par.tsx";
import { ShareButton } from "../../play/share/share-button.tsx";
import { Button } from "../../ui/button.tsx";
import { GameLayout } from "../../ui/game-layout.tsx";
import { HelpTerms } from "../../ui/help.tsx";
import { notify } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { changeOrder, freshSeed, order, titleOf, useGenerated } from "./order.ts";
import { goalOf, OrderForm } from "./order-form.tsx";

const HELP = (
  <>
    <p>
      Choose what you want, and a level appears at once. Every generated level can be won.{" "}
      <strong>Another</strong> picks a new seed. The same seed and choices give the same level on every
      machine, and in <code>trove generate</code>. <strong>Edit</strong> keeps the level in your list and
      opens it in the editor.
    </p>
    {MEASURES_HELP}
    <HelpTerms
      terms={[
        ["N", "Another level"],
        ["P", "Play it"],
      ]}
    />
  </>
);

export function GeneratorScreen({ params: [origin = ""] }: ScreenProps) {
  const generated = useGenerated(order.value);
  const isBusy = generated?.order !== order.value;
  const made = generated?.level.ok ? generated.level.value : undefined;
  const problem = !isBusy && !generated.level.ok ? generated.level.problem : undefined;
  const par = usePar(made);
  const title = titleOf(order.value);

  function ready(): GeneratedLevel | undefined {
    if (made && !isBusy) return made;
    notify(problem?.message ?? "The level is still being made.");
    return undefined;
  }
  const withLevel = (action: (saved: GeneratedLevel) => void) => () => {
    const saved = ready();
    if (saved) action(saved);
  };
  const another = () => changeOrder({ seed: freshSeed() });
  // That screen waits for a level that is still being made.
  const play = () => (problem ? notify(problem.message) : navigate(`${origin}/generate/play`));
  const edit = withLevel((saved) => {
    const draft = anyDraftOf(saved);
    if (draft) startLevel(draft, title);
    navigate("/editor");
  });
  useKeys({ n: another, p: play });

  return (
    <GameLayout
      title="Generator"
      class="generator"
      back={origin ? { to: origin, label: "Back to the editor" } : undefined}
      help={HELP}
      helpTitle="How to generate"
      tools={<ShareButton game={ready} />}
      onSave={withLevel((saved) => saveLevel(saved, title))}
      stats={<LevelStats saved={made} par={par} />}
      footer={goalOf(made)}
      panel={
        <>
          <OrderForm made={made} problem={problem} />
          <div class="level-actions generator-actions">
            <Button icon="dice" onClick={another}>
              Another
            </Button>
            <Button icon="edit" onClick={edit}>
              Edit
            </Button>
            <Button kind="primary" icon="play" onClick={play}>
              Play
            </Button>
          </div>
        </>
      }
    >
      <div class="generator-preview" aria-busy={isBusy}>
        {made?.game === "stones" ? (
          <ScenePreview level={made.level} />
        ) : (
          made && <GridPreview saved={made} title={title} />
        )}
        {(isBusy || !made) && (
          <p class="generator-note card">
            {isBusy ? "Making a level…" : "No level fits these choices. Change one of them."}
          </p>
        )}
      </div>
    </GameLayout>
  );
}

function GridPreview({ saved, title }: { saved: GridGame; title: string }) {
  const pieces = useMemo(() => piecesOf(draftOf(saved)), [saved]);
  return <Board grid={saved.level.grid} pieces={pieces} label={`The generated level, ${title}`} />;
}

/** The address that other screens use to open the generator on Stones puzzles. */
export function GenerateStonesScreen({ params: [origin = ""] }: ScreenProps) {
  useLayoutEffect(() => changeOrder({ game: "stones" }), []);
  return <Redirect to={`${origin}/generate`} />;
}

/** Plays the generator's level, and after it as many more of its kind as the player wants. */
export function GeneratedPlayScreen({ params: [origin = ""] }: ScreenProps) {
  const back = { to: `${origin}/generate`, label: "Back to the generator" };
  const generated = useGenerated(order.value);
  if (generated?.order !== order.value) return <Page title="Making a level…" back={back} />;
  if (!generated.level.ok) return <Redirect to={back.to} />;
  return (
    <GameTrial
      saved={generated.level.value}
      title={titleOf(generated.order)}
      back={back}
      storeAs="generator"
      afterResult={() => (
        <Button kind="primary" icon="dice" onClick={() => changeOrder({ seed: freshSeed() })}>
          Another level
        </Button>
      )}
    />
  );
}
