import { useLayoutEffect, useRef } from "preact/hooks";
import { positionOf } from "../../../core/grid.ts";
import type { Recording } from "../../../routing/search/recording.ts";
import { scoreOf } from "../../../routing/search/search.ts";
import type { BoardView } from "../../board/board.tsx";
import { isInArea } from "../../board/camera.ts";
import { isNight } from "../../platform/theme.ts";

/** Pixels a cell. Below the first no number fits, and below the second no ring does. */
const SMALLEST_NUMBERED = 19;
const SMALLEST_RINGED = 6;
/** The shade of the visited cells repeats after so many moves, which shows the ripples. */
const BAND = 6;

interface CellsProps {
  readonly recording: Recording;
  readonly step: number;
  readonly view: BoardView;
}

/** Visited cells as tiles and the frontier as rings. A step paints only the cells that it changes. */
export function Cells({ recording, step, view: { area, cellSize } }: CellsProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef<{ recording: Recording; look: string; step: number; paints: Paints }>(undefined);
  const size = Math.round(cellSize * devicePixelRatio) || 1;
  const look = JSON.stringify([area, size, isNight.value]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const before = painted.current;
    const isSame = before?.recording === recording && before.look === look;
    const paints = before?.look === look ? before.paints : paintsOf(context.canvas);
    if (!isSame) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.font = `600 ${Math.round(size * 0.38)}px ${paints.font}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineWidth = size / 11;
    context.strokeStyle = paints.ring;

    const { grid, strategy } = recording.search;
    for (const cell of new Set(recording.changedBetween(isSame ? before.step : -1, step))) {
      if (!isInArea(grid, area, cell)) continue;
      const { row, column } = positionOf(grid, cell);
      const [x, y] = [(column - area.left) * size, (row - area.top) * size];
      if (isSame) context.clearRect(x, y, size, size);
      const known = recording.cellAt(cell, step);
      if (!known) continue;
      const isPlain = cellSize < SMALLEST_RINGED;
      if (known.isVisited) {
        const gap = isPlain ? 0 : Math.ceil(size / 30);
        context.fillStyle = paints.visited;
        context.globalAlpha = 0.45 + (0.55 * (known.entry.g % BAND)) / (BAND - 1);
        context.fillRect(x + gap, y + gap, size - 2 * gap, size - 2 * gap);
        context.globalAlpha = 1;
      } else if (isPlain) {
        context.fillStyle = paints.ring;
        context.fillRect(x, y, size, size);
      } else {
        context.fillStyle = paints.frontier;
        context.beginPath();
        context.arc(x + size / 2, y + size / 2, size * 0.4, 0, 2 * Math.PI);
        context.fill();
        context.stroke();
      }
      if (cellSize < SMALLEST_NUMBERED) continue;
      context.fillStyle = paints.ink;
      const down = known.isVisited ? 0.66 : 0.53;
      const across = known.isVisited ? 0.64 : 0.5;
      context.fillText(
        String(scoreOf(strategy.method, known.entry)),
        x + size * across,
        y + size * down,
        size * 0.6,
      );
    }
    painted.current = { recording, look, step, paints };
  }, [recording, look, step]);

  const pixels = (cells: number) => `${cells * cellSize}px`;
  return (
    <canvas
      ref={canvas}
      class="search-cells"
      width={area.columns * size}
      height={area.rows * size}
      style={{
        left: pixels(area.left),
        top: pixels(area.top),
        width: pixels(area.columns),
        height: pixels(area.rows),
      }}
    />
  );
}

type Paints = ReturnType<typeof paintsOf>;

/** A canvas cannot read `light-dark()`, so the style sheet puts its paints in properties that the browser resolves. */
function paintsOf(canvas: HTMLCanvasElement) {
  const { color, fill, stroke, floodColor, fontFamily } = getComputedStyle(canvas);
  return { ink: color, frontier: fill, ring: stroke, visited: floodColor, font: fontFamily };
}
