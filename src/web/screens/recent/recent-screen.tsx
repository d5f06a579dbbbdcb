import "../../board/board.css";
import "./recent.css";
import { useMemo } from "preact/hooks";
import { Sprite } from "../../art/sprite.tsx";
import { cameFrom } from "../../platform/router.ts";
import { RECENT, unstored } from "../../platform/storage.ts";
import { useStorageChanges } from "../../platform/tab-storage.ts";
import { BackupButtons } from "../../play/backup.tsx";
import { MOST_RECENT, recentGames } from "../../play/recent.ts";
import { Page } from "../../ui/page.tsx";
import { cardsOf } from "./cards.tsx";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export function RecentScreen() {
  const changes = useStorageChanges();
  const cards = useMemo(() => cardsOf(recentGames()), [changes]);
  const from = cameFrom.peek() ?? "/";
  return (
    <Page
      title="Recent games"
      class="recent column-page"
      back={from === "/" ? undefined : { to: from, label: "Back" }}
    >
      {cards.length === 0 ? (
        <div class="recent-none card">
          <Sprite name="chest-open" size={88} />
          <h2>Nothing here yet</h2>
          <p class="muted">Each game that you play is kept here, even after you start a new one.</p>
        </div>
      ) : (
        <ol class="recent-games">
          {cards.map(({ picture, title, kind, state, time, open }, index) => (
            <li key={index}>
              <button type="button" class="card" onClick={open}>
                {picture}
                <span>
                  <strong>{title}</strong>
                  <b>{state}</b>
                  <small class="muted">
                    {kind} · <time>{WHEN.format(time)}</time>
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="page-files row">
        <p class="muted">
          {unstored.value.has(RECENT)
            ? "The browser could not store this list. Back it up before you leave."
            : `This browser keeps your last ${MOST_RECENT} games. A backup holds them, your levels, programs and stars.`}
        </p>
        <BackupButtons />
      </div>
    </Page>
  );
}
