import { Component } from "preact";
import { type Direction, type Grid, positionOf } from "../../core/grid.ts";
import { Sprite, type SpriteName } from "../art/sprite.tsx";

export interface Piece {
  /** A piece that keeps its id glides to its new cell. */
  readonly id: string | number;
  readonly cell: number;
  readonly sprite: SpriteName;
  /** Turns a sprite that is drawn facing right. */
  readonly facing?: Direction;
  /** `piece-faded`, `piece-appears`, `piece-shakes`, or a class of the screen's own. */
  readonly class?: string;
  /** A character or two at its corner. */
  readonly badge?: string;
}

interface PieceViewProps {
  readonly grid: Grid;
  readonly piece: Piece;
  readonly cellSize: number;
}

const LOOKS = ["cell", "sprite", "facing", "class", "badge"] as const;

/** Drawn again only when it looks different, so that a crowd that stands still costs next to nothing. */
export class PieceView extends Component<PieceViewProps> {
  override shouldComponentUpdate({ grid, piece, cellSize }: PieceViewProps): boolean {
    const { props } = this;
    const differs = piece !== props.piece && LOOKS.some((look) => piece[look] !== props.piece[look]);
    return differs || cellSize !== props.cellSize || grid.columns !== props.grid.columns;
  }

  override render({ grid, piece, cellSize }: PieceViewProps) {
    const { row, column } = positionOf(grid, piece.cell);
    return (
      <div
        class={`piece ${piece.class ?? ""}`}
        data-sprite={piece.sprite}
        data-cell={piece.cell}
        data-facing={piece.facing}
        style={{ transform: `translate(${column * cellSize}px, ${row * cellSize}px)` }}
      >
        <Sprite name={piece.sprite} size="100%" />
        {piece.badge && <span class="piece-badge">{piece.badge}</span>}
      </div>
    );
  }
}
