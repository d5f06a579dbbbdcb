import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Warned } from "../../../core/problem.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { openGame } from "../../play/arrivals.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { isBegun } from "./session.ts";
import { SESSION_STORES } from "./session-store.ts";

/** A hunt needs its own screen, which holds one hunt for each level. So it asks when that place is taken. */
export function SharedHunt({ saved, picture }: { saved: Warned<SavedHunt>; picture: VNode }) {
  const { number } = saved.level;
  const [mustAsk] = useState(() => isBegun(SESSION_STORES[number].load()?.phase));
  const open = () => openGame({ saved, name: "A shared hunt", warnings: saved.warnings }, { replace: true });
  useEffect(() => {
    if (!mustAsk) open();
  }, []);
  if (!mustAsk) return null;
  return (
    <Page title="A shared hunt">
      <div class="dead-end shared-hunt card stack">
        {picture}
        <p>You have a hunt in progress on Level {number}. Should this one take its place?</p>
        <Button kind="primary" onClick={open}>
          Replace my hunt
        </Button>
        <LinkButton to={`/hunt/${number}`}>Keep my hunt</LinkButton>
      </div>
    </Page>
  );
}
