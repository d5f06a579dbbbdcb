import { DIRECTIONS, type Grid, NO_CELL, neighbour } from "../../core/grid.ts";
import type { Flood } from "../flood.ts";
import type { Task } from "../task.ts";
import { WalkBuilder, type WalkProblem } from "../walk.ts";

const CELLS_PER_PAUSE = 1024;

/**
 * A map with its dead ends peeled off.
 *
 * Nothing is lost. A walk crosses each step of a dead end that leads to a target twice, except on
 * the way to where it ends. So it is enough to call at the dead end's mouth, pay for the round trip,
 * and get the depth of the dead end back if that call is the last.
 */
export interface Core {
  /** Only the reachable cells outside the dead ends are floor. */
  readonly grid: Grid;
  /** The number of floor cells. */
  readonly floor: number;
  /** How many steps could be blocked before the floor would fall apart. */
  readonly loops: number;
  /** How many floor cells are next to each floor cell. */
  readonly exits: Uint8Array;
  /** The cells to call at: first the start, then targets and mouths. The start may be a mouth too. */
  readonly stops: readonly number[];
  readonly deadEnds: Forest;
}

export function* peelDeadEnds(problem: WalkProblem, flood: Flood): Task<Core> {
  const { start } = problem;
  const walls = new Uint8Array(problem.grid.walls.length).fill(1);
  const grid = { ...problem.grid, walls };
  flood.startAt(start);
  while (flood.spread()) yield;
  for (let index = 0; index < flood.size; index++) walls[flood.cells[index]] = 0;
  const exits = countExits(grid);
  let floor = flood.size;
  const loops = exits.reduce((sum, count) => sum + count) / 2 - floor + 1;
  flood.meter.work += walls.length;
  yield;

  const deadEnds = new Forest(problem);
  for (let tip = 0; tip < walls.length; tip++) {
    for (let cell = tip; exits[cell] === 1 && cell !== start; ) {
      const parent = onwardFrom(grid, cell);
      deadEnds.hang(cell, parent);
      walls[cell] = 1;
      floor--;
      exits[cell] = 0;
      exits[parent]--;
      flood.meter.work += 8;
      cell = parent;
    }
    if (tip % CELLS_PER_PAUSE > 0) continue;
    flood.meter.work += CELLS_PER_PAUSE;
    yield;
  }
  const stops = [start, ...deadEnds.neededCells.filter((cell) => !walls[cell]).sort((a, b) => a - b)];
  return { grid, floor, loops, exits, stops, deadEnds };
}

/** A floor cell next to `cell`, other than `before`. */
export function onwardFrom(grid: Grid, cell: number, before = NO_CELL): number {
  for (const direction of DIRECTIONS) {
    const next = neighbour(grid, cell, direction);
    if (next !== NO_CELL && next !== before) return next;
  }
  return NO_CELL;
}

function countExits({ columns, walls }: Grid): Uint8Array {
  const exits = new Uint8Array(walls.length);
  const join = (cell: number, other: number) => {
    const isOpen = 1 - (walls[cell] | walls[other]);
    exits[cell] += isOpen;
    exits[other] += isOpen;
  };
  for (let cell = 0; cell < walls.length; cell++) {
    if (cell % columns > 0) join(cell, cell - 1);
    if (cell >= columns) join(cell, cell - columns);
  }
  return exits;
}

/** The moves that call at the stops with the numbers in `order`, and clear their dead ends. */
export function* movesCallingAt(
  problem: WalkProblem,
  { stops, deadEnds }: Core,
  order: Iterable<number>,
  flood: Flood,
): Task<string> {
  const walk = new WalkBuilder(problem, flood);
  for (const stop of order) {
    const cell = stops[stop];
    if (stop === 0 || !(walk.isWaiting(cell) || deadEnds.depths[cell] > 0)) continue;
    walk.goTo(cell);
    walk.follow(deadEnds.roundTrip(cell));
    yield;
  }
  return walk.moves;
}

/** Trees of cells, grown from the leaves inward. Branches without a target are left out. */
export class Forest {
  /** The number of cells that hang from a parent. */
  size = 0;
  /** The steps from each cell down to its deepest target. */
  readonly depths: Int32Array;
  /** The targets, and the cells that have one below them. */
  readonly neededCells: number[];
  private readonly isTarget: Uint8Array;
  /** A cell's children form a list, which ends with the deepest. */
  private readonly firstChildren: Int32Array;
  private readonly siblings: Int32Array;

  constructor({ grid, targets }: WalkProblem) {
    const cells = grid.walls.length;
    this.depths = new Int32Array(cells);
    this.firstChildren = new Int32Array(cells).fill(NO_CELL);
    this.siblings = new Int32Array(cells).fill(NO_CELL);
    this.isTarget = new Uint8Array(cells);
    this.neededCells = [...targets];
    for (const target of targets) this.isTarget[target] = 1;
  }

  /** Whether the cell is a target, or has one below it. */
  isNeeded(cell: number): boolean {
    return this.isTarget[cell] === 1 || this.depths[cell] > 0;
  }

  /** Hangs a cell, whose own children all hang already, from its parent. */
  hang(cell: number, parent: number): void {
    if (!this.isNeeded(cell)) return;
    const { depths, firstChildren, siblings } = this;
    if (!this.isNeeded(parent)) this.neededCells.push(parent);
    let last = firstChildren[parent];
    if (last === NO_CELL || depths[cell] < depths[parent]) {
      siblings[cell] = last;
      firstChildren[parent] = cell;
    } else {
      while (siblings[last] !== NO_CELL) last = siblings[last];
      siblings[last] = cell;
    }
    depths[parent] = Math.max(depths[parent], depths[cell] + 1);
    this.size++;
  }

  /** The steps round the tree below `root` and back. The deepest branch comes last. */
  roundTrip(root: number): number[] {
    const steps: number[] = [];
    const path = [root];
    let next = this.firstChildren[root];
    while (next !== NO_CELL || path.length > 1) {
      if (next === NO_CELL) {
        next = this.siblings[path[path.length - 1]];
        path.pop();
      } else {
        path.push(next);
        next = this.firstChildren[next];
      }
      steps.push(path[path.length - 1]);
    }
    return steps;
  }
}
