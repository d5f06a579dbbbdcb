import { useLayoutEffect, useRef } from "preact/hooks";
import { positionOf } from "../../../core/grid.ts";
import type { Recording } from "../../../routing/search/recording.ts";
import { scoreOf } from "../../../routing/search/search.ts";
import type { BoardView } from "../../board/board.tsx";
import { isInArea } from "../../board/camera.ts";
import { isNight } from "../../platform/theme.ts";

/** Pixels a cell. Below the first no number fits, and below the second no ring does. */
const SMALLEST_NUMBERED = 16;
const SMALLEST_RINGED = 6;
const SMALLEST_FONT = 9;
/** The shade of the visited cells repeats after so many moves, which shows the ripples. */
const BAND = 6;

interface CellsProps {
  readonly recording: Recording;
  readonly step: number;
  readonly view: BoardView;
}

/** Visited cells as tiles and the frontier as rings. A step or a drag paints only the cells that it changes. */
export function Cells({ recording, step, view }: CellsProps) {
  const { area, cellSize } = view;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);
  const size = Math.round(cellSize * devicePixelRatio) || 1;
  const look = JSON.stringify([view, size, isNight.value]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    painter.current = pen ? painterOn(pen, view, size) : undefined;
  }, [look]);
  useLayoutEffect(() => painter.current?.(recording, step), [recording, look, step]);

  const pixels = (cells: number) => `${cells * cellSize}px`;
  return (
    <canvas
      ref={canvas}
      class={`search-cells ${cellSize >= SMALLEST_NUMBERED ? "numbered" : ""}`}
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

type Painter = (recording: Recording, step: number) => void;

/** Clears a canvas whose cells are `size` pixels wide, and gives the function that brings it up to date. */
function painterOn(pen: CanvasRenderingContext2D, { area, cellSize }: BoardView, size: number): Painter {
  // A canvas cannot read `light-dark()`, so the style sheet puts its paints in properties that the browser resolves.
  const {
    color: ink,
    fill: frontier,
    stroke: ring,
    floodColor: visited,
    fontFamily,
  } = getComputedStyle(pen.canvas);
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.font = `600 ${Math.round(Math.max(size * 0.38, SMALLEST_FONT * devicePixelRatio))}px ${fontFamily}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = size / 9;
  pen.strokeStyle = ring;
  const isPlain = cellSize < SMALLEST_RINGED;

  function paintVisited(x: number, y: number, shade: number) {
    const gap = isPlain ? 0 : Math.floor(size / 16);
    pen.fillStyle = visited;
    pen.globalAlpha = 0.45 + (0.55 * shade) / (BAND - 1);
    pen.fillRect(x + gap, y + gap, size - 2 * gap, size - 2 * gap);
    pen.globalAlpha = 1;
  }
  function paintWaiting(x: number, y: number) {
    pen.fillStyle = isPlain ? ring : frontier;
    if (isPlain) return pen.fillRect(x, y, size, size);
    pen.beginPath();
    pen.arc(x + size / 2, y + size / 2, size * 0.4, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  /** What each painted cell shows. */
  const shown = new Map<number, string>();
  let last: { readonly recording: Recording; readonly step: number } | undefined;
  return (recording, step) => {
    const { grid, strategy } = recording.search;
    const suspects =
      last?.recording === recording
        ? recording.changedBetween(last.step, step)
        : [...shown.keys(), ...recording.changedBetween(-1, step)];
    last = { recording, step };
    for (const cell of new Set(suspects)) {
      if (!isInArea(grid, area, cell)) continue;
      const known = recording.cellAt(cell, step);
      const shade = known?.isVisited ? known.entry.g % BAND : undefined;
      const number = known && cellSize >= SMALLEST_NUMBERED ? `${scoreOf(strategy.method, known.entry)}` : "";
      const content = known && `${shade} ${number}`;
      if (shown.get(cell) === content) continue;

      const { row, column } = positionOf(grid, cell);
      const [x, y] = [(column - area.left) * size, (row - area.top) * size];
      if (shown.delete(cell)) pen.clearRect(x, y, size, size);
      if (!content) continue;
      shown.set(cell, content);
      if (shade === undefined) paintWaiting(x, y);
      else paintVisited(x, y, shade);
      if (!number) continue;
      // On a visited cell the number stands aside, for the path.
      const [across, down] = shade === undefined ? [0.5, 0.53] : [0.66, 0.68];
      pen.fillStyle = ink;
      pen.fillText(number, x + size * across, y + size * down, size * 0.56);
    }
  };
}
