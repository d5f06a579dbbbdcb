import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Area, traceWalls, Walls } from "../art/walls.tsx";
import { aimCamera, drawnArea, isInArea, type Size, tilesOf } from "./camera.ts";
import "./board.css";
import type { ComponentChildren } from "preact";
import type { Direction, Grid } from "../../core/grid.ts";
import { Minimap, WallPixels } from "./minimap.tsx";
import { CellMark } from "./overlays.tsx";
import { type Picking, usePicking } from "./picking.ts";
import { type Piece, PieceView } from "./piece.tsx";
import { useSwipe } from "./swipe.ts";

/** In pixels. Smaller hedges cannot be made out, and there would be too many to paint. */
const SMALLEST_HEDGE = 6;

/** The part of a board that is drawn, and the size of a cell in pixels. */
export interface BoardView {
  readonly area: Area;
  readonly cellSize: number;
}

interface BoardProps {
  readonly grid: Grid;
  /** Later pieces cover earlier ones. */
  readonly pieces: readonly Piece[];
  /** What a screen reader hears in place of the picture. */
  readonly label: string;
  /** The cell to keep in view when the board is too large to show whole. */
  readonly follow?: number;
  /** How long a piece takes to reach its new cell. */
  readonly glideMs?: number;
  /** Enlarges the cells, for a finger to hit. */
  readonly zoomed?: boolean;
  /** For a board that is only watched, where smaller cells are better than scrolling. */
  readonly showWhole?: boolean;
  /** In pixels. A board that needs smaller cells to show whole scrolls. */
  readonly smallestCell?: number;
  /** A picture between the walls and the overlays, for more cells than SVG can change in a frame. */
  readonly paint?: (view: BoardView) => ComponentChildren;
  readonly onSwipe?: (direction: Direction) => void;
  /** Lets the user choose cells, by pointer and by keyboard. */
  readonly picking?: Picking;
  /** The cell where picking begins. */
  readonly firstCursor?: number;
  /** SVG drawn between the walls and the pieces, with a cell as its unit: see `overlays.tsx`. */
  readonly children?: ComponentChildren;
  /** The same, but over the pieces. */
  readonly above?: ComponentChildren;
}

/** A grid of walls and pieces that fills its parent. It knows no rules, and draws only what is in view. */
export function Board(props: BoardProps) {
  const {
    grid,
    pieces,
    label,
    follow,
    glideMs = 110,
    zoomed,
    showWhole,
    smallestCell,
    paint,
    onSwipe,
    picking,
    firstCursor,
    children,
    above,
  } = props;
  const [roomRef, room] = useSize();
  const world = useRef<HTMLDivElement>(null);
  const picker = usePicking(grid, world, picking, firstCursor);
  const swipe = useSwipe(onSwipe);
  // A view chosen on the minimap lasts until the followed cell moves.
  const followed = picking ? picker.cursorByKeys : (follow ?? 0);
  const [look, setLook] = useState<{ at: number; from: number }>();
  if (look && look.from !== followed) setLook(undefined);

  const camera =
    room &&
    aimCamera(grid, room, look?.from === followed ? look.at : followed, { zoomed, showWhole, smallestCell });
  const area = camera && drawnArea(grid, camera);
  return (
    <div class={`board ${onSwipe ? "board-swipes" : ""}`} ref={roomRef} {...swipe}>
      {camera && area && (
        <div
          // A new size of cell is a new picture: nothing should glide into it.
          key={camera.cellSize}
          class="board-frame"
          style={{
            width: `${camera.width}px`,
            height: `${camera.height}px`,
            "--cell": `${camera.cellSize}px`,
            "--glide": `${glideMs}ms`,
          }}
        >
          <div class="board-window" {...{ role: "img", "aria-label": label, ...picker.attributes }}>
            <div
              ref={world}
              class={`board-world ${camera.showsAll ? "" : "board-scrolls"}`}
              style={{
                width: `${grid.columns * camera.cellSize}px`,
                height: `${grid.rows * camera.cellSize}px`,
                transform: `translate(${-camera.x}px, ${-camera.y}px)`,
              }}
            >
              {camera.cellSize < SMALLEST_HEDGE ? (
                <WallPixels grid={grid} />
              ) : (
                <Terrain grid={grid} area={area} />
              )}
              {paint?.({ area, cellSize: camera.cellSize })}
              <svg class="board-overlay" viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
                {children}
                {picking && <CellMark grid={grid} cell={picker.cursor} kind="cursor" />}
              </svg>
              {pieces
                .filter(({ cell }) => isInArea(grid, area, cell))
                .map((piece) => (
                  <PieceView key={piece.id} grid={grid} piece={piece} cellSize={camera.cellSize} />
                ))}
              {above && (
                <svg class="board-overlay" viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
                  {above}
                </svg>
              )}
            </div>
          </div>
          {!camera.showsAll && (
            <Minimap
              grid={grid}
              pieces={pieces}
              camera={camera}
              onLook={(at) => setLook({ at, from: followed })}
            />
          )}
        </div>
      )}
    </div>
  );
}

/** The room inside an element's padding. */
function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** The walls of an area, in tiles, so that scrolling or editing paints only the tiles that are new. */
function Terrain({ grid, area }: { grid: Grid; area: Area }) {
  return useMemo(
    () => (
      <div>
        {tilesOf(area).map((tile) => (
          <Tile key={`${tile.top} ${tile.left}`} grid={grid} {...tile} />
        ))}
      </div>
    ),
    [grid, area.top, area.left, area.rows, area.columns],
  );
}

function Tile({ grid, ...area }: Area & { grid: Grid }) {
  const { top, left, rows, columns } = area;
  const outline = useMemo(() => traceWalls(grid, area), [grid, rows, columns]);
  const cells = (count: number) => `calc(${count} * var(--cell))`;
  if (outline === "") return null;
  // Tiles overlap a little, or a zoomed page would show hairlines between them.
  const [width, height] = [columns + 0.04, rows + 0.04];
  return (
    <svg
      class="board-tile"
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ left: cells(left), top: cells(top), width: cells(width), height: cells(height) }}
      aria-hidden="true"
    >
      <Walls outline={outline} />
    </svg>
  );
}
