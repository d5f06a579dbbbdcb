import { DIRECTIONS, type Grid, NO_CELL, neighbour } from "../core/grid.ts";
import { UNREACHABLE } from "./distances.ts";
import { Meter } from "./task.ts";

const WALL = -2;

/**
 * Breadth-first search that spreads one ring at a time and can start again elsewhere.
 * A search costs only the cells it reaches, so thousands of short ones on a huge map stay cheap.
 */
export class Flood {
  /** The cells reached, nearest first. The newest ring is from `ringStart` up to `size`. */
  readonly cells: Int32Array;
  /** Negative for a cell that is not reached. */
  readonly distances: Int32Array;
  ringStart = 0;
  size = 0;

  constructor(
    private readonly grid: Grid,
    readonly meter = new Meter(),
  ) {
    this.cells = new Int32Array(grid.walls.length);
    this.distances = new Int32Array(grid.walls.length).fill(UNREACHABLE);
    for (let cell = 0; cell < grid.walls.length; cell++) if (grid.walls[cell]) this.distances[cell] = WALL;
  }

  startAt(source: number): void {
    for (let index = 0; index < this.size; index++) this.distances[this.cells[index]] = UNREACHABLE;
    this.ringStart = 0;
    this.size = 1;
    this.cells[0] = source;
    this.distances[source] = 0;
  }

  /** Reaches the cells one step further out. False when there are none. */
  spread(): boolean {
    const { cells, distances } = this;
    const { columns } = this.grid;
    const ringEnd = this.size;
    for (let index = this.ringStart; index < ringEnd; index++) {
      const cell = cells[index];
      const distance = distances[cell] + 1;
      const column = cell % columns;
      if (cell >= columns) this.reach(cell - columns, distance);
      if (cell + columns < cells.length) this.reach(cell + columns, distance);
      if (column > 0) this.reach(cell - 1, distance);
      if (column < columns - 1) this.reach(cell + 1, distance);
    }
    this.meter.work += ringEnd - this.ringStart;
    this.ringStart = ringEnd;
    return this.size > ringEnd;
  }

  /** Spreads as far as it takes to reach `cell`. */
  distanceTo(cell: number): number {
    while (this.distances[cell] < 0) {
      if (!this.spread()) throw new RangeError("A target cannot be reached.");
    }
    return this.distances[cell];
  }

  /** The cells of a shortest path, without `from`. Each step is the first of U, D, L, R that leads closer. */
  path(from: number, to: number): number[] {
    this.startAt(to);
    this.distanceTo(from);
    const path: number[] = [];
    for (let cell = from; cell !== to; path.push(cell)) cell = this.closerNeighbour(cell);
    return path;
  }

  /** The neighbour through which a reached cell lies nearest to the source. */
  closerNeighbour(cell: number): number {
    for (const direction of DIRECTIONS) {
      const next = neighbour(this.grid, cell, direction);
      if (next !== NO_CELL && this.distances[next] === this.distances[cell] - 1) return next;
    }
    return NO_CELL;
  }

  private reach(cell: number, distance: number): void {
    if (this.distances[cell] !== UNREACHABLE) return;
    this.distances[cell] = distance;
    this.cells[this.size++] = cell;
  }
}
