import { useState } from "preact/hooks";
import { playableOf } from "../../drafts/draft.ts";
import { nameOf, openLevel } from "../../drafts/open-level.ts";
import { GameTrial } from "../../games/views.tsx";
import { Redirect } from "../../platform/router.ts";
import { LinkButton } from "../../ui/button.tsx";

const BACK = { to: "/editor", label: "Back to the editor" };

/** Plays the level that is open in the editor. */
export function TrialScreen() {
  const [level] = useState(() => openLevel.peek());
  const [saved] = useState(() => playableOf(level.draft));
  if (!saved.ok) return <Redirect to={BACK.to} />;
  return (
    <GameTrial
      saved={saved.value}
      title={nameOf(level)}
      back={BACK}
      storeAs="editor"
      afterResult={() => (
        <LinkButton icon="edit" to={BACK.to}>
          Keep editing
        </LinkButton>
      )}
    />
  );
}
