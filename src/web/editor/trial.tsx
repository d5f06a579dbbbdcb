import { useLayoutEffect, useState } from "preact/hooks";
import { PacmanPlay } from "../pacman/pacman-play.tsx";
import type { PlaySetting } from "../play/setting.ts";
import { openGame } from "../shell/arrivals.ts";
import { navigate } from "../shell/router.ts";
import { LinkButton } from "../ui/button.tsx";
import { nameOf, openLevel } from "./desk.ts";
import type { GridGame } from "./draft.ts";
import { playable, survey } from "./survey.ts";

const BACK = { to: "/editor", label: "Back to the editor" };

/** Plays the level that is open in the editor. */
export function TrialScreen() {
  const [level] = useState(() => openLevel.peek());
  const [saved] = useState(() => playable(survey(level.draft)));
  if (!saved.ok) return <Redirect to={BACK.to} />;
  return (
    <Trial
      saved={saved.value}
      subtitle={nameOf(level)}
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

export function Trial({ saved, ...setting }: PlaySetting<GridGame>) {
  useLayoutEffect(() => {
    if (saved.game === "hunt") openGame({ saved, name: setting.subtitle ?? "" }, { replace: true });
  }, []);
  return saved.game === "pacman" ? <PacmanPlay saved={saved} {...setting} /> : null;
}

export function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => navigate(to, { replace: true }), []);
  return null;
}
