import { useLayoutEffect, useRef } from "preact/hooks";
import { type Grid, positionOf } from "../../core/grid.ts";
import { type Camera, cellUnder } from "./camera.ts";
import type { Piece } from "./piece.tsx";

interface MinimapProps {
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  readonly camera: Camera;
  readonly onLook: (cell: number) => void;
}

const WALL_RGBA = [110, 140, 125, 170];

/** The whole of a board that is too large to show, with the part in view framed. Pointing at it looks there. */
export function Minimap({ grid, pieces, camera, onLook }: MinimapProps) {
  const { rows, columns } = grid;
  const dots = useRef<HTMLCanvasElement>(null);
  const scale = Math.min(140, Math.max(camera.width, camera.height) / 4.5) / Math.max(rows, columns);
  const [width, height] = [Math.ceil(columns * scale), Math.ceil(rows * scale)];

  useLayoutEffect(() => {
    const pen = dots.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = "#e8503a";
    const size = pieces.length > 200 ? 1 : 3;
    for (const { cell, sprite } of pieces) {
      if (sprite === "de-ghost" || sprite === "trap") continue;
      const { row, column } = positionOf(grid, cell);
      pen.fillRect((column + 0.5) * scale - size / 2, (row + 0.5) * scale - size / 2, size, size);
    }
  }, [grid, pieces, scale]);

  const look = (event: PointerEvent) => {
    event.stopPropagation();
    if (event.buttons === 1 && dots.current) onLook(cellUnder(grid, dots.current, event));
  };
  // Only there can the followed cell come under the minimap.
  const isAtTopRight = camera.y === 0 && camera.x + camera.width >= columns * camera.cellSize;
  const shrunk = (pixels: number) => `${(pixels / camera.cellSize) * scale}px`;
  return (
    <div
      class={`minimap ${isAtTopRight ? "minimap-aside" : ""}`}
      style={{ width: `${width}px`, height: `${height}px` }}
      onPointerDown={look}
      onPointerMove={look}
    >
      <WallPixels grid={grid} />
      <canvas ref={dots} width={width} height={height} />
      <div
        style={{
          width: shrunk(camera.width),
          height: shrunk(camera.height),
          translate: `${shrunk(camera.x)} ${shrunk(camera.y)}`,
        }}
      />
    </div>
  );
}

/** The walls at one pixel a cell, to be stretched. */
export function WallPixels({ grid }: { grid: Grid }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(grid.columns, grid.rows);
    for (const [cell, wall] of grid.walls.entries()) if (wall) image.data.set(WALL_RGBA, cell * 4);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [grid]);
  return <canvas ref={canvas} class="wall-pixels" width={grid.columns} height={grid.rows} />;
}
