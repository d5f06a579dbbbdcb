import type { Meter, Task } from "../task.ts";
import { factorise } from "./factorise.ts";
import { Inverse } from "./inverse.ts";
import { SparseLines } from "./sparse-lines.ts";

/** A column, or the value of a row. The solver starts from, and leaves behind, the last two fields. */
export interface Variable {
  readonly cost: number;
  readonly lower: number;
  readonly upper: number;
  isBasic: boolean;
  /** For a basic variable, the squared length of its row of the inverse. */
  weight: number;
}

const FEASIBLE = 1e-7;
const SMALLEST_PIVOT = 1e-7;
const COST_TOLERANCE = 1e-9;
const PIVOTS_PER_FACTORISATION = 60;
const NONE = -1;

/**
 * Minimises the cost of bounded columns under bounded rows, by the dual simplex method with steepest edges.
 *
 * Its answers are only advice, since floating point may spoil them: the caller proves its own bound from
 * the prices. Each row has a slack variable, after the columns, that equals minus the row's value.
 */
export class DualSimplex {
  /** Rises toward the least cost. */
  objective = 0;
  values = new Float64Array();
  reducedCosts = new Float64Array();
  private weights = new Float64Array();
  /** The way in which each variable can move from its bound: 1, -1, or 0 if it is basic or fixed. */
  private ways = new Int8Array();
  private basis: Int32Array = new Int32Array();
  private lower = new Float64Array();
  private upper = new Float64Array();
  private variables: readonly Variable[] = [];
  private width = 0;
  private rows = new SparseLines();
  private readonly columns = new SparseLines();
  private readonly inverse: Inverse;
  private inverseRow = new Float64Array();
  private pivotRow = new Float64Array();
  private pivotColumn = new Float64Array();
  private candidates = new Int32Array();

  constructor(private readonly meter: Meter) {
    this.inverse = new Inverse(meter);
  }

  /** `matrix` holds the rows, each with a 1 for its slack. */
  load(matrix: SparseLines, columns: readonly Variable[], rows: readonly Variable[]): void {
    this.variables = [...columns, ...rows];
    const count = this.variables.length;
    this.width = columns.length;
    this.rows = matrix;
    this.columns.transpose(matrix, count);
    this.values = new Float64Array(count);
    this.reducedCosts = new Float64Array(count);
    this.weights = new Float64Array(count);
    this.lower = new Float64Array(count);
    this.upper = new Float64Array(count);
    this.pivotRow = new Float64Array(count);
    this.ways = new Int8Array(count);
    this.candidates = new Int32Array(count);
    this.inverseRow = new Float64Array(rows.length);
    this.pivotColumn = new Float64Array(rows.length);
    const basic: number[] = [];
    this.variables.forEach(({ lower, upper, isBasic, weight }, variable) => {
      this.lower[variable] = variable < this.width ? lower : -upper;
      this.upper[variable] = variable < this.width ? upper : -lower;
      this.weights[variable] = weight;
      if (isBasic) basic.push(variable);
    });
    this.meter.work += 6 * count + matrix.size;
    this.restart(basic);
  }

  /** What a unit of the row's value is worth. */
  price(row: number): number {
    return -this.reducedCosts[this.width + row];
  }

  /** Pivots until the solution is optimal or the objective passes `cutoff`. */
  *solve(cutoff: number): Task {
    // The cap ends the rare solve that goes round in circles.
    for (let round = 0; round < 20 + this.basis.length; round++) {
      if (this.pivotUpTo(PIVOTS_PER_FACTORISATION, cutoff)) break;
      yield;
      this.restart(this.basis);
    }
    for (const variable of this.variables) variable.isBasic = false;
    for (const variable of this.basis) {
      this.variables[variable].isBasic = true;
      this.variables[variable].weight = this.weights[variable];
    }
    yield;
  }

  /** The objective after a few pivots with other bounds on a row whose slack is basic. Changes nothing. */
  probe(row: number, lower: number, upper: number, pivots: number, cutoff: number): number {
    const { objective, values, reducedCosts, weights, ways, basis } = this;
    const slack = this.width + row;
    const steps = this.inverse.steps.count;
    const bounds = [this.lower[slack], this.upper[slack]];
    this.values = values.slice();
    this.reducedCosts = reducedCosts.slice();
    this.weights = weights.slice();
    this.ways = ways.slice();
    this.basis = basis.slice();
    [this.lower[slack], this.upper[slack]] = [-upper, -lower];
    this.pivotUpTo(pivots, cutoff);
    const reached = this.objective;
    [this.lower[slack], this.upper[slack]] = bounds;
    this.inverse.steps.truncate(steps);
    Object.assign(this, { objective, values, reducedCosts, weights, ways, basis });
    return reached;
  }

  /** Works everything out afresh, with each variable outside the basis at the bound that its cost favours. */
  private restart(basic: Iterable<number>): void {
    const { columns, inverse, values, ways, variables, inverseRow, pivotColumn } = this;
    const basis = factorise(columns, inverseRow.length, basic, inverse, this.meter);
    this.basis = basis;
    for (let row = 0; row < basis.length; row++) inverseRow[row] = variables[basis[row]].cost;
    inverse.multiplyRow(inverseRow);
    for (let variable = 0; variable < values.length; variable++) {
      const reducedCost = variables[variable].cost - columns.dot(variable, inverseRow);
      const wasHigh = variable >= this.width ? ways[variable] <= 0 : ways[variable] < 0;
      const isHigh = Math.abs(reducedCost) < 100 * COST_TOLERANCE ? wasHigh : reducedCost < 0;
      this.reducedCosts[variable] = reducedCost;
      this.rest(variable, isHigh);
    }
    for (const variable of basis) values[variable] = ways[variable] = this.reducedCosts[variable] = 0;
    pivotColumn.fill(0);
    this.objective = 0;
    for (let variable = 0; variable < values.length; variable++) {
      if (values[variable] !== 0) columns.addTo(pivotColumn, variable, -values[variable]);
      this.objective += values[variable] * this.reducedCosts[variable];
    }
    inverse.multiplyColumn(pivotColumn);
    for (let row = 0; row < basis.length; row++) values[basis[row]] = pivotColumn[row];
    this.meter.work += 3 * values.length + (columns.size >> 2);
  }

  private rest(variable: number, isHigh: boolean): void {
    const { lower, upper } = this;
    this.values[variable] = isHigh ? upper[variable] : lower[variable];
    this.ways[variable] = lower[variable] === upper[variable] ? 0 : isHigh ? -1 : 1;
  }

  /** True when there is no more to do. */
  private pivotUpTo(pivots: number, cutoff: number): boolean {
    for (let pivot = 0; pivot < pivots; pivot++) {
      const row = this.leavingRow();
      if (row === NONE || this.objective > cutoff) return true;
      const leaving = this.basis[row];
      const value = this.values[leaving];
      const excess = value - (value > this.upper[leaving] ? this.upper[leaving] : this.lower[leaving]);
      this.findPivotRow(row);
      const entering = this.enteringVariable(Math.sign(excess));
      if (entering === NONE) {
        // No solution exists, so the prices can rise without end. Past the cutoff is far enough.
        this.movePrices((cutoff + 1 - this.objective) / excess, excess);
        return true;
      }
      this.movePrices(this.reducedCosts[entering] / this.pivotRow[entering], excess);
      this.exchange(row, entering, excess);
    }
    return false;
  }

  private leavingRow(): number {
    const { basis, values, lower, upper, weights } = this;
    let best = NONE;
    let steepest = 0;
    for (let row = 0; row < basis.length; row++) {
      const variable = basis[row];
      const excess = Math.max(lower[variable] - values[variable], values[variable] - upper[variable]);
      if (excess > FEASIBLE && excess * excess > steepest * weights[variable]) {
        steepest = (excess * excess) / weights[variable];
        best = row;
      }
    }
    return best;
  }

  private findPivotRow(row: number): void {
    const { inverseRow, pivotRow, rows } = this;
    inverseRow.fill(0)[row] = 1;
    this.inverse.multiplyRow(inverseRow);
    pivotRow.fill(0);
    let work = 2 * pivotRow.length + 6 * inverseRow.length;
    for (let other = 0; other < inverseRow.length; other++) {
      if (inverseRow[other] !== 0) work += rows.addTo(pivotRow, other, inverseRow[other]);
    }
    this.meter.work += work >> 2;
  }

  /** Harris's ratio test: of the variables whose reduced costs reach 0 about first, the largest pivot. */
  private enteringVariable(sign: number): number {
    const { pivotRow, ways, reducedCosts, candidates } = this;
    let count = 0;
    let limit = Number.POSITIVE_INFINITY;
    for (let variable = 0; variable < pivotRow.length; variable++) {
      const rate = sign * ways[variable] * pivotRow[variable];
      if (rate < SMALLEST_PIVOT) continue;
      const room = Math.max(0, ways[variable] * reducedCosts[variable]);
      if (room > limit * rate) continue;
      limit = Math.min(limit, (room + COST_TOLERANCE) / rate);
      candidates[count++] = variable;
    }
    let best = NONE;
    let largest = 0;
    for (let index = 0; index < count; index++) {
      const variable = candidates[index];
      const rate = Math.abs(pivotRow[variable]);
      if (rate <= largest || ways[variable] * reducedCosts[variable] > limit * rate) continue;
      best = variable;
      largest = rate;
    }
    return best;
  }

  private movePrices(step: number, excess: number): void {
    const { reducedCosts, pivotRow } = this;
    for (let variable = 0; variable < pivotRow.length; variable++) {
      reducedCosts[variable] -= step * pivotRow[variable];
    }
    this.objective += step * excess;
  }

  private exchange(row: number, entering: number, excess: number): void {
    const { basis, values, weights, inverse, inverseRow, pivotColumn } = this;
    this.columns.addTo(pivotColumn.fill(0), entering, 1);
    inverse.multiplyColumn(pivotColumn);
    let weight = 0;
    for (let other = 0; other < basis.length; other++) weight += inverseRow[other] * inverseRow[other];
    inverse.multiplyColumn(inverseRow);
    const pivot = pivotColumn[row];
    for (let other = 0; other < basis.length; other++) {
      if (pivotColumn[other] === 0) continue;
      const ratio = pivotColumn[other] / pivot;
      const variable = basis[other];
      values[variable] -= ratio * excess;
      weights[variable] = Math.max(
        1e-4,
        weights[variable] + ratio * (ratio * weight - 2 * inverseRow[other]),
      );
    }
    values[entering] += excess / pivot;
    weights[entering] = weight / (pivot * pivot);
    this.ways[entering] = 0;
    this.rest(basis[row], excess > 0);
    basis[row] = entering;
    inverse.replace(row, pivotColumn);
  }
}
