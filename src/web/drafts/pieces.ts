import { cellsWith } from "../../core/map-rows.ts";
import { DEGHOST } from "../../games/pacman/level.ts";
import { ghostColour, type SpriteName } from "../art/sprite.tsx";
import type { Piece } from "../board/piece.tsx";
import { robotSprite } from "../games/hunt/pieces.tsx";
import { type Draft, FLOORS, isPiece, symbolAt } from "./draft.ts";
import { TOOLS, type Tool } from "./tools.ts";

/** No tool draws one, but a map that was printed in the middle of a game has them. */
const DEGHOSTS: Tool = { name: "De-ghost", symbol: DEGHOST, sprite: "de-ghost" };

const kindsOf = ({ game }: Draft) => [...TOOLS[game], DEGHOSTS];

export function piecesOf(draft: Draft): Piece[] {
  return kindsOf(draft).flatMap(({ symbol, sprite }) =>
    sprite && isPiece(draft, symbol)
      ? cellsWith(draft.map, symbol).map((cell, index) => pieceOf(sprite, cell, index))
      : [],
  );
}

/** Coloured as in play. */
function pieceOf(sprite: SpriteName, cell: number, index: number): Piece {
  const piece = { id: `${sprite} ${cell}`, cell, sprite };
  if (sprite === "ghost") return { ...piece, class: ghostColour(index) };
  return sprite === "robot-1" ? { ...piece, sprite: robotSprite(index) } : piece;
}

/** For screen readers: `wall`, `ghost`, `empty`. */
export function contentOf(draft: Draft, cell: number): string {
  const symbol = symbolAt(draft, cell);
  if (symbol === FLOORS[draft.game]) return "empty";
  return (kindsOf(draft).find((kind) => kind.symbol === symbol)?.name ?? symbol).toLowerCase();
}
