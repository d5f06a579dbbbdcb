import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { decodeText } from "../../../core/decode.ts";
import type { Result, Warned } from "../../../core/problem.ts";
import { type SavedGame, withoutMoves } from "../../../games/catalogue.ts";
import { SharedGame } from "../../games/views.tsx";
import type { ScreenProps } from "../../platform/router.ts";
import { formatOf } from "../../platform/schema-format.ts";
import { openStore } from "../../platform/storage.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { packGame, unpackFile } from "../../play/share/link.ts";
import { gamePlace, isOver } from "../../play/stored-game.ts";
import { LinkButton } from "../../ui/button.tsx";
import { DeadEnd } from "../../ui/page.tsx";

export function LinkScreen({ params: [packed = ""] }: ScreenProps) {
  const saved = useMemo(() => readLink(packed), [packed]);
  if (!saved.ok) {
    return (
      <DeadEnd title="This link does not open">
        <p role="alert">{saved.problem.message}</p>
        <p class="muted">Your own games are safe.</p>
      </DeadEnd>
    );
  }
  const game = saved.value;
  // Played at the link's own address and stored under its checksum, so that no other game makes way for it.
  return (
    <SharedGame
      saved={game}
      subtitle={game.moves.length > 0 ? "A shared game" : "A shared level"}
      storeAs={`link/${packed.split(".").at(-1)}`}
      onStore={notePlayedLink}
      afterResult={game.moves.length > 0 && isOver(game) ? () => <TryIt saved={game} /> : undefined}
      isShared
    />
  );
}

function TryIt({ saved }: { saved: SavedGame }) {
  const level = packGame(withoutMoves(saved));
  if (!level.ok) return null;
  return (
    <LinkButton kind="primary" icon="play" to={`/s/${level.value}`}>
      Try it yourself
    </LinkButton>
  );
}

function readLink(packed: string): Result<Warned<SavedGame>> {
  const file = unpackFile(packed);
  const text = file.ok ? decodeText(file.value) : file;
  return text.ok ? readPlayable(text.value) : text;
}

const LINKS_KEPT = 20;

/** The slots of the links last played, the latest first. */
const store = openStore(formatOf("links", v.array(v.string())));

/** Notes a move in a link's game, and forgets the games of old links, so that they cannot fill the storage. */
function notePlayedLink(slot: string): void {
  const slots = [slot, ...(store.load() ?? []).filter((other) => other !== slot)];
  for (const old of slots.splice(LINKS_KEPT)) gamePlace(old).clear();
  store.save(slots);
}
