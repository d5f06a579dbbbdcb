// Breadth-first, depth-first, greedy and A* are one loop. They differ in which waiting cell they take next.
import TinyQueue from "tinyqueue";
import { DIRECTIONS, type Direction, type Grid, NO_CELL, neighbour, positionOf } from "../../core/grid.ts";
import { type Strategy, WEIGHTS } from "./strategy.ts";

export interface SearchProblem {
  readonly grid: Grid;
  readonly start: number;
  readonly goal: number;
}

/** A cell, and one way to reach it. */
export interface Entry {
  readonly cell: number;
  /** The entry before it on that way, and the move from there. The start has neither. */
  readonly from?: Entry;
  readonly move?: Direction;
  /** The moves so far. */
  readonly g: number;
  /** The estimate of the moves that are left. */
  readonly h: number;
  /** How many entries were added before it. */
  readonly number: number;
}

export interface Search extends SearchProblem {
  readonly strategy: Strategy;
  /** Every entry, in the order in which it joined the frontier. */
  readonly added: readonly Entry[];
  /** The entries whose neighbours were looked at, in order. The goal is not one of them. */
  readonly expanded: readonly Entry[];
  /** The way to the goal, if there is one. */
  readonly found?: Entry;
}

export function search(problem: SearchProblem, strategy: Strategy): Search {
  const { grid, start, goal } = problem;
  const frontier = new TinyQueue<Entry>([], orderOf(strategy));
  const newest = new Array<Entry | undefined>(grid.walls.length);
  const isVisited = new Uint8Array(grid.walls.length);
  const added: Entry[] = [];
  const expanded: Entry[] = [];

  function add(cell: number, g: number, from?: Entry, move?: Direction): void {
    const h = WEIGHTS[strategy.estimate] * manhattan(grid, cell, goal);
    const entry = { cell, from, move, g, h, number: added.length };
    frontier.push(entry);
    newest[cell] = entry;
    added.push(entry);
  }

  add(start, 0);
  for (let entry = frontier.pop(); entry; entry = frontier.pop()) {
    // A queue cannot take an entry out of its middle, so one that was replaced is skipped here.
    if (entry !== newest[entry.cell]) continue;
    if (entry.cell === goal) return { ...problem, strategy, added, expanded, found: entry };
    isVisited[entry.cell] = 1;
    expanded.push(entry);
    for (const move of DIRECTIONS) {
      const next = neighbour(grid, entry.cell, move);
      if (next === NO_CELL || isVisited[next]) continue;
      const waiting = newest[next];
      const g = entry.g + 1;
      // Depth-first always goes on from where it is, so it moves a waiting neighbour to the front.
      if (!waiting || g < waiting.g || strategy.method === "dfs") add(next, g, entry, move);
    }
  }
  return { ...problem, strategy, added, expanded };
}

/** Below 0 when `a` is to be taken before `b`. */
export function orderOf({ method, ties }: Strategy): (a: Entry, b: Entry) => number {
  const oldest = (a: Entry, b: Entry) => a.number - b.number;
  const newest = (a: Entry, b: Entry) => b.number - a.number;
  const closest = (a: Entry, b: Entry) => a.h - b.h || newest(a, b);
  if (method === "bfs") return oldest;
  if (method === "dfs") return newest;
  const breakTie = { oldest, newest, closest }[ties];
  return (a, b) => scoreOf(method, a) - scoreOf(method, b) || breakTie(a, b);
}

/** Greedy takes the lowest h, and A* the lowest f = g + h. The other two know only g. */
export function scoreOf(method: Strategy["method"], { g, h }: Entry): number {
  if (method === "greedy") return h;
  return method === "astar" ? g + h : g;
}

/** The moves between two cells if there were no walls. */
function manhattan(grid: Grid, from: number, to: number): number {
  const [a, b] = [positionOf(grid, from), positionOf(grid, to)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** The entries from the start to `last`, or only the last `most` of them. */
export function wayTo(last: Entry, most = Number.POSITIVE_INFINITY): Entry[] {
  const way: Entry[] = [];
  for (let entry: Entry | undefined = last; entry && way.length < most; entry = entry.from) way.push(entry);
  return way.reverse();
}

export const movesTo = (last: Entry): Direction[] => wayTo(last).flatMap(({ move }) => move ?? []);
