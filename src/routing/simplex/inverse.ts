import type { Meter } from "../task.ts";
import { SparseLines } from "./sparse-lines.ts";

export const NEGLIGIBLE = 1e-11;

/** The inverse of a basis, as a product of steps that each divide one entry and subtract it from others. */
export class Inverse {
  /** For each step, how much of its entry is subtracted from which others. */
  readonly steps = new SparseLines();
  private readonly rows: number[] = [];
  private readonly pivots: number[] = [];

  constructor(private readonly meter: Meter) {}

  /** Ends the step whose entries were just added to `steps`. */
  endStep(row: number, pivot: number): void {
    this.rows[this.steps.count] = row;
    this.pivots[this.steps.count] = pivot;
    this.steps.endLine();
  }

  /** Puts a column, already multiplied by this inverse, into the basis at `row`. */
  replace(row: number, column: Float64Array): void {
    for (let other = 0; other < column.length; other++) {
      if (other !== row && Math.abs(column[other]) > NEGLIGIBLE) this.steps.add(other, column[other]);
    }
    this.endStep(row, column[row]);
  }

  multiplyColumn(vector: Float64Array): void {
    const { steps, rows, pivots } = this;
    let work = steps.count;
    for (let step = 0; step < steps.count; step++) {
      const row = rows[step];
      if (Math.abs(vector[row]) <= NEGLIGIBLE) continue;
      vector[row] /= pivots[step];
      work += 4 + steps.addTo(vector, step, -vector[row]);
    }
    this.meter.work += work >> 2;
  }

  multiplyRow(vector: Float64Array): void {
    const { steps, rows, pivots } = this;
    for (let step = steps.count - 1; step >= 0; step--) {
      const value = vector[rows[step]] - steps.dot(step, vector);
      vector[rows[step]] = Math.abs(value) > NEGLIGIBLE ? value / pivots[step] : 0;
    }
    this.meter.work += steps.count + (steps.size >> 3);
  }
}
