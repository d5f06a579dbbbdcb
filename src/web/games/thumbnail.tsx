import type { SavedGame } from "../../games/catalogue.ts";
import { ghostColour, Sprite, type SpriteName } from "../art/sprite.tsx";
import { MapThumbnail } from "../board/map-thumbnail.tsx";

const piece = (sprite: SpriteName, cell: number) => ({ sprite, cell });

/** A level at its start, as a small picture that screen readers skip. */
export function Thumbnail({ saved: { game, level } }: { saved: SavedGame }) {
  switch (game) {
    case "stones":
      return <NumberedThumbnail sprite="chest" number={level.combination} />;
    case "pacman": {
      const ghosts = level.ghosts.map((cell, ghost) => ({
        ...piece("ghost", cell),
        class: ghostColour(ghost),
      }));
      return <MapThumbnail grid={level.grid} pieces={[...ghosts, piece("pacman", level.start)]} />;
    }
    case "hunt": {
      const pieces = [
        ...[...level.traps].map((cell) => piece("trap", cell)),
        ...level.treasures.map(({ type, cell }) => piece(type, cell)),
        ...level.robots.map((cell) => piece("robot-1", cell)),
      ];
      return <MapThumbnail grid={level.grid} pieces={pieces} />;
    }
  }
}

export function NumberedThumbnail({ sprite, number }: { sprite: SpriteName; number: number }) {
  return (
    <svg class="thumbnail" viewBox="0 0 8 6" aria-hidden="true">
      <path class="thumbnail-ground" d="M-9 5.2H0q2-.4 4 0t4 0h9V9H-9z" />
      <Sprite name={sprite} x={3.5} y={1.7} size={4.2} />
      <text class="thumbnail-number" x="1.9" y="4">
        {number}
      </text>
    </svg>
  );
}
