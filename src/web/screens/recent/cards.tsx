// How each kind of recent game is shown, and opened again.
import type { VNode } from "preact";
import { unwrap } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import { definitionOf, GAMES, outcomeOf } from "../../../games/catalogue.ts";
import { MapThumbnail } from "../../board/map-thumbnail.tsx";
import { piecesOf } from "../../games/hunt/pieces.tsx";
import { huntOf, type Phase } from "../../games/hunt/session.ts";
import { numberOf, openSession, readKeptHunt } from "../../games/hunt/session-store.ts";
import { playOn } from "../../games/open.ts";
import { Thumbnail } from "../../games/views.tsx";
import { courseLevelOf, openScored } from "../../levels/open-scored.ts";
import type { RecentGame } from "../../play/recent.ts";
import { GAME_PLACE, readStoredGame } from "../../play/stored-game.ts";

export interface Card {
  readonly picture: VNode;
  readonly title: string;
  readonly kind: string;
  readonly state: string;
  readonly open: () => void;
}

/** Nothing for a game that this version cannot read. It stays in the list for one that can. */
export function cardOf(recent: RecentGame): Card | undefined {
  try {
    return recent.place.startsWith(GAME_PLACE) ? gameCard(recent) : huntCard(recent);
  } catch {
    return undefined;
  }
}

function gameCard({ place, data }: RecentGame): Card {
  const game = readStoredGame(data);
  const { saved, undone = [] } = game;
  const { title, win } = definitionOf(saved);
  const slot = place.slice(GAME_PLACE.length);
  const level = slot.startsWith("course/") ? courseLevelOf(saved) : undefined;
  const isDaily = slot.startsWith("daily");
  const outcome = unwrap(outcomeOf(saved));
  const moves = counted(saved.moves.length, "move");
  const sofar = undone.length > 0 ? `${moves}, ${undone.length} to redo` : moves;
  return {
    picture: <Thumbnail saved={saved} />,
    title: level?.name ?? game.name,
    kind: level ? "The course" : isDaily ? "Daily puzzle" : title,
    state: outcome === "playing" ? sofar : `${outcome === win ? "Won in" : "Over after"} ${moves}`,
    open() {
      if (!(level || isDaily) || !openScored(game, slot)) playOn(game);
    },
  };
}

function huntCard({ data }: RecentGame): Card {
  const session = readKeptHunt(data);
  const { phase } = session;
  return {
    picture:
      phase.name === "set-up" ? (
        <MapThumbnail grid={phase.draft.field.grid} pieces={piecesOf(phase.draft.field)} />
      ) : (
        <Thumbnail saved={huntOf(phase)} />
      ),
    title: `Level ${numberOf(session)}`,
    kind: GAMES.hunt.title,
    state: describePhase(phase),
    open: () => openSession(session),
  };
}

function describePhase(phase: Phase): string {
  if (phase.name === "set-up") return `Set-up, ${counted(phase.draft.field.treasures.length, "treasure")}`;
  if (phase.name === "hunting") return `Paused at step ${phase.step}`;
  return phase.name === "over" ? `Ran ${counted(phase.run.moves.length, "step")}` : "Ready to hunt";
}
