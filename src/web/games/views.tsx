// The table of how the app shows each game. It is part of the first screen, so all but the thumbnails is lazy.
import type { ComponentType, VNode } from "preact";
import type { Warned } from "../../core/problem.ts";
import type { GameName, SavedGame, SavedOf } from "../../games/catalogue.ts";
import { ghostColour, type SpriteName } from "../art/sprite.tsx";
import { MapThumbnail } from "../board/map-thumbnail.tsx";
import type { ScreenProps } from "../platform/router.ts";
import type { PlaySetting, TrialSetting } from "../play/play.tsx";
import { lazy } from "../ui/lazy.tsx";
import { StonesThumbnail } from "./stones/thumbnail.tsx";

interface GameViews<Saved extends SavedGame> {
  /** The game's own screen, which keeps its game in progress and takes opened files. */
  readonly screen: { readonly pattern: RegExp; readonly load: () => Promise<ComponentType<ScreenProps>> };
  /** A level played by hand, at another screen's address. */
  readonly Play: ComponentType<PlaySetting<Saved>>;
  /** Where trying a level out is more than playing it by hand. */
  readonly Trial?: ComponentType<TrialSetting<Saved>>;
  /** Where a link's game cannot be played at the link's own address. */
  readonly Shared?: ComponentType<{ saved: Warned<Saved> }>;
  readonly thumbnail: (saved: Saved) => VNode;
}

const piece = (sprite: SpriteName, cell: number) => ({ sprite, cell });

const VIEWS: { readonly [Name in GameName]: GameViews<SavedOf<Name>> } = {
  stones: {
    screen: {
      pattern: /^\/stones$/,
      load: async () => (await import("./stones/stones-screen.tsx")).StonesScreen,
    },
    Play: lazy(async () => (await import("./stones/view.tsx")).StonesPlay),
    thumbnail: ({ level }) => <StonesThumbnail level={level} />,
  },
  pacman: {
    screen: {
      pattern: /^\/pacman$/,
      load: async () => (await import("./pacman/pacman-screen.tsx")).PacmanScreen,
    },
    Play: lazy(async () => (await import("./pacman/view.tsx")).PacmanPlay),
    thumbnail({ level }) {
      const ghosts = level.ghosts.map((cell, ghost) => ({
        ...piece("ghost", cell),
        class: ghostColour(ghost),
      }));
      return <MapThumbnail grid={level.grid} pieces={[...ghosts, piece("pacman", level.start)]} />;
    },
  },
  hunt: {
    screen: {
      pattern: /^\/hunt\/([123])$/,
      load: async () => (await import("./hunt/hunt-screen.tsx")).HuntScreen,
    },
    Play: lazy(async () => (await import("./hunt/steer/view.tsx")).HuntPlay),
    Trial: lazy(async () => (await import("./hunt/hunt-screen.tsx")).HuntTrial),
    Shared: lazy(async () => (await import("./hunt/shared-hunt.tsx")).SharedHunt),
    thumbnail({ level }) {
      const pieces = [
        ...[...level.traps].map((cell) => piece("trap", cell)),
        ...level.treasures.map(({ type, cell }) => piece(type, cell)),
        ...level.robots.map((cell) => piece("robot-1", cell)),
      ];
      return <MapThumbnail grid={level.grid} pieces={pieces} />;
    },
  },
};

export const GAME_SCREENS = Object.values(VIEWS).map(({ screen }) => screen);

function viewsOf<Name extends GameName>({ game }: { readonly game: Name }): GameViews<SavedOf<Name>> {
  return VIEWS[game];
}

/** Plays any game at the caller's address. The game in progress on the game's own screen is left alone. */
export function GamePlay(setting: PlaySetting) {
  const { Play } = viewsOf(setting.saved);
  return <Play {...setting} />;
}

export function GameTrial(setting: TrialSetting) {
  const { Play, Trial = Play } = viewsOf(setting.saved);
  return <Trial {...setting} />;
}

export function SharedGame(setting: PlaySetting<Warned<SavedGame>>) {
  const { saved } = setting;
  const { Play, Shared } = viewsOf(saved);
  return Shared ? <Shared saved={saved} /> : <Play {...setting} />;
}

/** A level at its start, as a small picture that screen readers skip. */
export function Thumbnail({ saved }: { saved: SavedGame }) {
  return viewsOf(saved).thumbnail(saved);
}
