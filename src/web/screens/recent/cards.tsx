// How each kind of recent game is shown, and opened again.
import type { VNode } from "preact";
import { unwrap } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import { definitionOf, GAMES, isGame, outcomeOf } from "../../../games/catalogue.ts";
import { beginsWith } from "../../../games/hunt/strategy.ts";
import { parsePacmanLevel } from "../../../games/pacman/level.ts";
import { MapThumbnail } from "../../board/map-thumbnail.tsx";
import { bringBack, readKeptScene, SCENE_PLACE } from "../../drafts/kept-scenes.ts";
import { piecesOf } from "../../games/hunt/pieces.tsx";
import { huntKey, huntOf, ownMoves, type Phase } from "../../games/hunt/session.ts";
import { numberOf, openSession, readKeptHunt } from "../../games/hunt/session-store.ts";
import { playOn } from "../../games/open.ts";
import { Thumbnail } from "../../games/views.tsx";
import { courseLevelOf, openScored } from "../../levels/open-scored.ts";
import { navigate } from "../../platform/router.ts";
import type { RecentGame } from "../../play/recent.ts";
import { GAME_PLACE, readStoredGame, wholeGame } from "../../play/stored-game.ts";

export interface Card {
  readonly picture: VNode;
  readonly title: string;
  readonly kind: string;
  readonly state: string;
  readonly open: () => void;
  /** Which hunt it is, and its moves that no strategy would make again. */
  readonly hunt?: { readonly key: string; readonly moves: readonly string[]; readonly isSteered?: boolean };
}

/** A game that this version cannot read has no card. It stays in the list for one that can. */
export function cardsOf(games: readonly RecentGame[]): (Card & { readonly time: number })[] {
  const cards = games.flatMap((game) => {
    try {
      return [{ ...cardOf(game), time: game.time }];
    } catch {
      return [];
    }
  });
  return cards.filter((card, index) => !cards.some((other, at) => standsFor(other, card, at < index)));
}

/** A hunt has one card, unless it holds moves that are on no other. The card that the player steered is preferred. */
function standsFor({ hunt: other }: Card, { hunt }: Card, isNewer: boolean): boolean {
  if (!hunt || hunt.isSteered || other?.key !== hunt.key || !beginsWith(other.moves, hunt.moves))
    return false;
  return other.isSteered || isNewer || other.moves.length > hunt.moves.length;
}

function cardOf(recent: RecentGame): Card {
  if (recent.place === SCENE_PLACE) return sceneCard(recent);
  return recent.place.startsWith(GAME_PLACE) ? gameCard(recent) : huntCard(recent);
}

const toRedo = (count: number) => (count > 0 ? `, ${count} to redo` : "");

function gameCard({ place, data }: RecentGame): Card {
  const game = readStoredGame(data);
  const { saved, undone = [] } = game;
  const { title, win } = definitionOf(saved);
  const slot = place.slice(GAME_PLACE.length);
  const level = slot.startsWith("course/") ? courseLevelOf(saved) : undefined;
  const isDaily = slot.startsWith("daily");
  const outcome = unwrap(outcomeOf(saved));
  const moves = counted(saved.moves.length, "move");
  const sofar = moves + toRedo(undone.length);
  const isSteered = !level && !isDaily && isGame(saved, "hunt");
  return {
    picture: <Thumbnail saved={saved} />,
    title: level?.name ?? game.name,
    kind: level ? "The course" : isDaily ? "Daily puzzle" : title,
    state: outcome === "playing" ? sofar : `${outcome === win ? "Won in" : "Over after"} ${moves}`,
    hunt: isSteered ? { key: huntKey(saved.level), moves: wholeGame(game).moves, isSteered } : undefined,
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
    hunt: phase.name === "set-up" ? undefined : { key: huntKey(huntOf(phase).level), moves: ownMoves(phase) },
    open: () => openSession(session),
  };
}

function sceneCard({ data, isEarlierRoute }: RecentGame): Card {
  const kept = readKeptScene(data);
  const level = unwrap(parsePacmanLevel(kept.scene.map));
  return {
    picture: <Thumbnail saved={{ game: "pacman", level, moves: [] }} />,
    title: kept.scene.name,
    kind: "Search",
    state: (isEarlierRoute ? "Earlier drawing" : "Removed scene") + toRedo(kept.edits.undoneMoves.length),
    open: () => navigate(`/search/${bringBack(kept)}`),
  };
}

function describePhase(phase: Phase): string {
  if (phase.name === "set-up") {
    const { field, edits } = phase.draft;
    return `Set-up, ${counted(field.treasures.length, "treasure")}${toRedo(edits.undoneMoves.length)}`;
  }
  if (phase.name === "hunting") return `Paused at step ${phase.step}`;
  return phase.name === "over" ? `Ran ${counted(phase.run.moves.length, "step")}` : "Ready to hunt";
}
