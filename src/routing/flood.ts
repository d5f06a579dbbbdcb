import { DIRECTIONS, type Grid, NO_CELL, neighbour } from "../core/grid.ts";
import { UNREACHABLE } from "./distances.ts";
import { Meter } from "./task.ts";

/**
 * Breadth-first search that spreads one ring at a time and can start again elsewhere.
 * A search costs only the cells it reaches, so thousands of short ones on a huge map stay cheap.
 */
export class Flood {
  /** The cells reached, nearest first. The newest ring is from `ringStart` up to `size`. */
  readonly cells: Int32Array;
  /** -1 for floor that is not reached, and -2 for a wall. */
  readonly distances: Int32Array;
  ringStart = 0;
  size = 0;

  constructor(
    private readonly grid: Grid,
    readonly meter = new Meter(),
  ) {
    this.cells = new Int32Array(grid.walls.length + 1);
    this.distances = new Int32Array(grid.walls.length);
    for (let cell = 0; cell < grid.walls.length; cell++)
      this.distances[cell] = UNREACHABLE - grid.walls[cell];
  }

  /** The sources must be distinct floor cells. */
  startAt(...sources: number[]): void {
    for (let index = 0; index < this.size; index++) this.distances[this.cells[index]] = UNREACHABLE;
    this.ringStart = 0;
    this.size = 0;
    for (const source of sources) {
      this.cells[this.size++] = source;
      this.distances[source] = 0;
    }
  }

  /** Reaches the cells one step further out. False when there are none. */
  spread(): boolean {
    const { cells, distances } = this;
    const { columns } = this.grid;
    const ringEnd = this.size;
    const distance = distances[cells[ringEnd - 1]] + 1;
    let size = ringEnd;
    for (let index = this.ringStart; index < ringEnd; index++) {
      const cell = cells[index];
      const column = cell % columns;
      if (cell >= columns) size += this.reach(cell - columns, distance, size);
      if (cell + columns < distances.length) size += this.reach(cell + columns, distance, size);
      if (column > 0) size += this.reach(cell - 1, distance, size);
      if (column < columns - 1) size += this.reach(cell + 1, distance, size);
    }
    this.size = size;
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

  /** 1 if the cell is new, or else 0. It has no branch, which among random walls would often be mispredicted. */
  private reach(cell: number, distance: number, place: number): number {
    const known = this.distances[cell];
    const isNew = (known >>> 31) & known;
    this.distances[cell] = known + (-isNew & (distance - UNREACHABLE));
    this.cells[place] = cell;
    return isNew;
  }
}
