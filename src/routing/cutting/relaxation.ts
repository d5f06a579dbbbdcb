import { scramble } from "../../core/random.ts";
import { DualSimplex, type Variable } from "../simplex/dual-simplex.ts";
import { SparseLines } from "../simplex/sparse-lines.ts";
import type { Task } from "../task.ts";
import { type Pair, START, type TourProblem, type UsedLink } from "../tour/tour-problem.ts";
import { borderCut, type Cut } from "./cut.ts";
import { type Link, LinkGraph, type Support, TINY } from "./link-graph.ts";

/** Grids are full of ties, on which the simplex method stalls. Noise breaks them, adding at most this to a tour. */
export const NOISE = 0.02;
/** A cut leaves after this many solves without being tight. */
const PATIENCE = 4;

/** A cut with the range that it must keep to, which a branch may have narrowed. */
export interface Constraint {
  readonly cut: Cut;
  readonly lower: number;
  readonly upper: number;
}

export interface PricedConstraint extends Constraint {
  readonly price: number;
}

interface Column extends Link, Variable {}

interface Row extends Variable {
  readonly cut: Cut;
  lower: number;
  upper: number;
  idle: number;
  /** The columns that count toward it, each followed by how often. */
  entries?: number[];
}

/** The linear programme of tours that may use fractions of links, over a changing choice of links and cuts. */
export class Relaxation {
  private columns: Column[] = [];
  private graph: LinkGraph<Column>;
  private rows: Row[];
  private readonly simplex: DualSimplex;
  private readonly matrix = new SparseLines();
  /** The first rows never change: two links at each node, and the tie between the start and the end. */
  private readonly lasting: number;

  constructor(private readonly problem: TourProblem) {
    const { size, end, meter } = problem;
    const sets = [[START, end], ...Array.from({ length: size }, (_, node) => [node])];
    this.rows = sets.map((nodes) => ({ ...newRow(borderCut(nodes, size)), upper: 2 }));
    this.lasting = this.rows.length;
    this.simplex = new DualSimplex(meter);
    this.graph = new LinkGraph(size, [], meter);
  }

  get objective(): number {
    return this.simplex.objective;
  }

  /** The cuts in use that were added. */
  get cuts(): Cut[] {
    return this.rows.slice(this.lasting).map(({ cut }) => cut);
  }

  /** Returns how many of the links were new. */
  addLinks(pairs: Iterable<Pair>): number {
    const { problem } = this;
    const known = new Set(this.columns.map(({ from, to }) => from * problem.size + to));
    const added: Column[] = [];
    for (const pair of pairs) {
      const from = Math.min(...pair);
      const to = Math.max(...pair);
      const key = from * problem.size + to;
      if (known.has(key)) continue;
      known.add(key);
      const cost = problem.cost(from, to) + (NOISE / problem.size) * ((scramble(key) >>> 0) / 2 ** 32);
      added.push({ from, to, cost, lower: 0, upper: 1, isBasic: false, weight: 1 });
    }
    if (added.length > 0) this.setColumns([...this.columns, ...added]);
    return added.length;
  }

  /** Drops the links that the last solution does not need and would not soon take. */
  dropLinksDearerThan(reducedCost: number): void {
    this.setColumns(this.columns.filter((_, column) => this.simplex.reducedCosts[column] <= reducedCost));
  }

  addCuts(cuts: readonly Cut[]): void {
    this.rows.push(...cuts.map(newRow));
  }

  /** Removes the cuts that have long been slack, and returns them. */
  dropIdleCuts(): Cut[] {
    const isIdle = (row: Row, index: number) =>
      index >= this.lasting &&
      row.idle >= PATIENCE &&
      row.lower === row.cut.least &&
      row.upper === row.cut.most;
    const idle = this.rows.filter(isIdle);
    this.rows = this.rows.filter((row, index) => !isIdle(row, index));
    return idle.map(({ cut }) => cut);
  }

  /** Replaces the branches in force. */
  narrowTo(branches: readonly Constraint[]): void {
    const rowOf = new Map<Cut, Row>();
    for (const row of this.rows.slice(this.lasting)) {
      row.lower = row.cut.least;
      row.upper = row.cut.most;
      rowOf.set(row.cut, row);
    }
    for (const { cut, lower, upper } of branches) {
      const row = rowOf.get(cut) ?? newRow(cut);
      if (!rowOf.has(cut)) this.rows.push(row);
      row.lower = lower;
      row.upper = upper;
    }
  }

  *solve(cutoff: number): Task {
    this.load(this.rows);
    yield;
    yield* this.simplex.solve(cutoff);
    for (const row of this.rows) row.idle = row.isBasic ? row.idle + 1 : 0;
  }

  /** Readies the solved programme for trying out ranges on `cuts`, and returns the function that tries one. */
  prober(cuts: readonly Cut[], cutoff: number): (constraint: Constraint, pivots: number) => number {
    this.load([...this.rows, ...cuts.map(newRow)]);
    return ({ cut, lower, upper }, pivots) =>
      this.simplex.probe(this.rows.length + cuts.indexOf(cut), lower, upper, pivots, cutoff);
  }

  support(): Support {
    const links: UsedLink[] = [];
    this.columns.forEach(({ from, to }, column) => {
      const use = this.simplex.values[column];
      if (use > TINY) links.push({ from, to, use });
    });
    return new LinkGraph(this.problem.size, links, this.problem.meter);
  }

  prices(): PricedConstraint[] {
    return this.rows.map(({ cut, lower, upper }, row) => ({
      cut,
      lower,
      upper,
      price: this.simplex.price(row),
    }));
  }

  private setColumns(columns: Column[]): void {
    this.columns = columns;
    this.graph = new LinkGraph(this.problem.size, columns, this.problem.meter);
    for (const row of this.rows) row.entries = undefined;
  }

  private load(rows: readonly Row[]): void {
    const { matrix, columns } = this;
    const counts = new Int32Array(columns.length);
    matrix.truncate(0);
    for (const row of rows) {
      row.entries ??= tally(this.graph.countedIn(row.cut), counts);
      for (let at = 0; at < row.entries.length; at += 2) matrix.add(row.entries[at], row.entries[at + 1]);
      matrix.add(columns.length + matrix.count, 1);
      matrix.endLine();
    }
    this.simplex.load(matrix, columns, rows);
  }
}

function newRow(cut: Cut): Row {
  return {
    cut,
    cost: 0,
    lower: cut.least,
    upper: cut.most,
    isBasic: true,
    weight: 1,
    idle: 0,
    entries: undefined,
  };
}

/** Each item once, followed by how often it occurs. `counts` is all zeros before and after. */
function tally(items: readonly number[], counts: Int32Array): number[] {
  const entries: number[] = [];
  for (const item of items) counts[item]++;
  for (const item of items) {
    if (counts[item] > 0) entries.push(item, counts[item]);
    counts[item] = 0;
  }
  return entries;
}
