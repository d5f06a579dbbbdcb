import { useLayoutEffect, useState } from "preact/hooks";
import { survey } from "../../drafts/draft.ts";
import type { GridGame } from "../../drafts/drawable.ts";
import { nameOf, openLevel } from "../../drafts/open-level.ts";
import { GivenHunt } from "../../games/hunt/given-hunt.tsx";
import type { Host } from "../../games/hunt/session.ts";
import { PacmanPlay } from "../../games/pacman/pacman-play.tsx";
import { navigate } from "../../platform/router.ts";
import type { PlaySetting } from "../../play/setting.ts";
import { LinkButton } from "../../ui/button.tsx";

const BACK = { to: "/editor", label: "Back to the editor" };

/** Plays the level that is open in the editor. */
export function TrialScreen() {
  const [level] = useState(() => openLevel.peek());
  const [saved] = useState(() => survey(level.draft).playable);
  if (!saved.ok) return <Redirect to={BACK.to} />;
  return (
    <Trial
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

/** Plays a level at the caller's address, so the games in progress on the games' own screens stay as they are. */
export function Trial({
  saved,
  afterResult,
  ...host
}: Host & Pick<PlaySetting<GridGame>, "saved" | "afterResult">) {
  if (saved.game === "hunt") return <GivenHunt saved={saved} host={host} />;
  return <PacmanPlay saved={saved} afterResult={afterResult} {...host} />;
}

export function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => navigate(to, { replace: true }), []);
  return null;
}
