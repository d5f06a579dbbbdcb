import type { Meter } from "../task.ts";
import { type Inverse, NEGLIGIBLE } from "./inverse.ts";
import type { SparseLines } from "./sparse-lines.ts";

const NONE = -1;
const SMALLEST_PIVOT = 1e-7;
/** A pivot is at least this share of the largest entry in its column. */
const STABILITY = 0.1;

interface Column {
  readonly variable: number;
  readonly rows: number[];
  readonly values: number[];
  /** How many entries are in rows that have no pivot yet. */
  open: number;
  isDone: boolean;
}

/**
 * Inverts a basis by sparse Gaussian elimination, and returns its variables by row. The last columns of
 * `matrix` are the slacks'. Any list of variables will do: dependent ones go, and slacks fill the gaps.
 */
export function factorise(
  matrix: SparseLines,
  height: number,
  variables: Iterable<number>,
  inverse: Inverse,
  meter: Meter,
): Int32Array {
  const firstSlack = matrix.count - height;
  const basis = new Int32Array(height).fill(NONE);
  const structural: number[] = [];
  for (const variable of variables) {
    if (variable < firstSlack) structural.push(variable);
    else basis[variable - firstSlack] = variable;
  }
  inverse.steps.truncate(0);
  new Elimination(basis, inverse, meter).run(structural.map((variable) => columnOf(matrix, variable)));
  return basis.map((variable, row) => (variable === NONE ? firstSlack + row : variable));
}

function columnOf({ starts, indices, values }: SparseLines, variable: number): Column {
  const column: Column = { variable, rows: [], values: [], open: 0, isDone: false };
  for (let at = starts[variable]; at < starts[variable + 1]; at++) {
    column.rows.push(indices[at]);
    column.values.push(values[at]);
  }
  return column;
}

class Elimination {
  private readonly columnsIn: Column[][];
  /** How many columns without a pivot have an entry in each row. */
  private readonly counts: Int32Array;
  /** Columns and rows that are down to one entry. Pivots there create no new entries, so they go first. */
  private readonly loneColumns: Column[] = [];
  private readonly loneRows: number[] = [];
  private readonly placeOf: Int32Array;

  constructor(
    private readonly basis: Int32Array,
    private readonly inverse: Inverse,
    private readonly meter: Meter,
  ) {
    this.columnsIn = Array.from(basis, () => []);
    this.counts = new Int32Array(basis.length);
    this.placeOf = new Int32Array(basis.length);
  }

  run(columns: Column[]): void {
    const { basis, inverse } = this;
    for (const column of columns) {
      for (const row of column.rows) if (basis[row] === NONE) this.enter(column, row);
      if (column.open === 1) this.loneColumns.push(column);
    }
    for (let row = 0; row < basis.length; row++) if (this.counts[row] === 1) this.loneRows.push(row);

    const upper: { column: Column; row: number; pivot: number }[] = [];
    for (let column = this.nextColumn(columns); column; column = this.nextColumn(columns)) {
      const place = this.pivotPlace(column);
      this.retire(column);
      if (place === NONE) continue;
      upper.push({ column, row: column.rows[place], pivot: column.values[place] });
      this.eliminate(column, place);
    }
    for (const { column, row, pivot } of upper.reverse()) {
      for (let at = 0; at < column.rows.length; at++) {
        if (Math.abs(column.values[at]) > NEGLIGIBLE) inverse.steps.add(column.rows[at], column.values[at]);
      }
      inverse.endStep(row, pivot);
    }
    this.meter.work += 40 * basis.length + 6 * inverse.steps.size;
  }

  private enter(column: Column, row: number): void {
    column.open++;
    this.counts[row]++;
    this.columnsIn[row].push(column);
  }

  private retire(column: Column): void {
    column.isDone = true;
    for (const row of column.rows) {
      if (this.basis[row] === NONE && --this.counts[row] === 1) this.loneRows.push(row);
    }
  }

  /** Also drops the finished columns from `columns`. */
  private nextColumn(columns: Column[]): Column | undefined {
    for (let column = this.loneColumns.pop(); column; column = this.loneColumns.pop()) {
      if (!column.isDone) return column;
    }
    for (let row = this.loneRows.pop(); row !== undefined; row = this.loneRows.pop()) {
      const column = this.columnsIn[row].find(({ isDone }) => !isDone);
      if (column && this.basis[row] === NONE) return column;
    }
    let sparsest: Column | undefined;
    let kept = 0;
    for (const column of columns) {
      if (column.isDone) continue;
      columns[kept++] = column;
      if (!sparsest || column.open < sparsest.open) sparsest = column;
    }
    columns.length = kept;
    this.meter.work += kept >> 1;
    return sparsest;
  }

  /** Of the entries that are large enough, the one in the sparsest row. */
  private pivotPlace({ rows, values }: Column): number {
    const { basis, counts } = this;
    let least = SMALLEST_PIVOT;
    for (let at = 0; at < rows.length; at++) {
      if (basis[rows[at]] === NONE) least = Math.max(least, STABILITY * Math.abs(values[at]));
    }
    let best = NONE;
    for (let at = 0; at < rows.length; at++) {
      if (basis[rows[at]] !== NONE || Math.abs(values[at]) < least) continue;
      if (best === NONE || counts[rows[at]] < counts[rows[best]]) best = at;
    }
    return best;
  }

  /** Moves the column's open entries into a step of the inverse, and applies that step to the other columns. */
  private eliminate({ variable, rows, values }: Column, place: number): void {
    const { steps } = this.inverse;
    const row = rows[place];
    const first = steps.size;
    this.basis[row] = variable;
    for (let at = 0; at < rows.length; at++) {
      if (this.basis[rows[at]] !== NONE) continue;
      if (Math.abs(values[at]) > NEGLIGIBLE) steps.add(rows[at], values[at] / values[place]);
      values[at] = 0;
    }
    values[place] = 0;
    if (steps.size > first) this.inverse.endStep(row, 1);
    for (const other of this.columnsIn[row]) {
      if (other.isDone) continue;
      if (steps.size > first) this.applyStep(other, row, first);
      if (--other.open === 1) this.loneColumns.push(other);
    }
  }

  private applyStep(column: Column, pivotRow: number, first: number): void {
    const { placeOf } = this;
    const { rows, values } = column;
    const { steps } = this.inverse;
    for (let at = 0; at < rows.length; at++) placeOf[rows[at]] = at;
    const factor = values[placeOf[pivotRow]];
    this.meter.work += (rows.length + steps.size - first) >> 1;
    if (Math.abs(factor) <= NEGLIGIBLE) return;
    for (let at = first; at < steps.size; at++) {
      const row = steps.indices[at];
      const place = placeOf[row];
      if (place < rows.length && rows[place] === row) {
        values[place] -= factor * steps.values[at];
      } else {
        rows.push(row);
        values.push(-factor * steps.values[at]);
        this.enter(column, row);
      }
    }
  }
}
