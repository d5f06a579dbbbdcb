import { Sprite } from "../art/sprite.tsx";

/** The most moves that earn a second star. */
export function twoStarLimit(par: number): number {
  return Math.ceil(par * 1.25);
}

/** For a win: one star, two within a quarter of par, and three at par without a hint. */
export function starsFor(moves: number, par: number, usedHint: boolean): number {
  if (moves <= par && !usedHint) return 3;
  return moves <= twoStarLimit(par) ? 2 : 1;
}

export function Stars({ count, size }: { count: number; size?: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Sprite key={star} name={star <= count ? "star" : "star-empty"} size={size} />
      ))}
    </span>
  );
}
