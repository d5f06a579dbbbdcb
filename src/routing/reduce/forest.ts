import { NO_CELL } from "../../core/grid.ts";
import type { WalkProblem } from "../walk.ts";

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
