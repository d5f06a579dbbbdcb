// What the terminal and the app say of a search from Pacman to a ghost.
import { describeCell, type Grid, positionOf } from "../../core/grid.ts";
import { counted, formatNumber } from "../../core/text.ts";
import type { Moment, Recording } from "../../routing/search/recording.ts";
import { type Strategy, WEIGHTS } from "../../routing/search/strategy.ts";

export const METHOD_NAMES: Readonly<Record<Strategy["method"], string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  greedy: "Greedy",
  astar: "A*",
};

export const ESTIMATE_NAMES: Readonly<Record<Strategy["estimate"], string>> = {
  none: "None",
  manhattan: "Manhattan",
  over: `${WEIGHTS.over} × Manhattan`,
};

export const TIE_NAMES: Readonly<Record<Strategy["ties"], string>> = {
  oldest: "Oldest",
  newest: "Newest",
  closest: "Lowest h",
};

const TAKES = {
  bfs: "the oldest cell",
  dfs: "the newest cell",
  greedy: "the cell with lowest h",
  astar: "the cell with lowest f",
};

/** Each line, and the kind of step that it makes. */
export function pseudocode({ method }: Strategy): readonly { text: string; kind?: Moment["kind"] }[] {
  return [
    { text: "frontier = [Pacman's cell]", kind: "start" },
    { text: "while the frontier has cells:" },
    { text: `  take ${TAKES[method]}`, kind: "take" },
    { text: "  if ghost: return the path", kind: "found" },
    { text: "  add its unvisited neighbours", kind: "add" },
    { text: "return no path", kind: "stuck" },
  ];
}

/** `(3, 7)`: the row and the column, counted from 1. */
export function shortCell(grid: Grid, cell: number): string {
  const { row, column } = positionOf(grid, cell);
  return `(${row + 1}, ${column + 1})`;
}

/** What a step did, and why. */
export function explain(recording: Recording, moment: Moment): string {
  const { kind, entry, added } = moment;
  const cell = shortCell(recording.search.grid, entry.cell);
  if (kind === "start")
    return `The frontier holds the cells that are waiting to be searched. At first it holds only Pacman's cell, ${cell}.`;
  if (kind === "take") return `Take ${cell}: ${whyNext(recording.search.strategy, moment)}.`;
  if (kind !== "add") return verdict(recording);
  if (added.length === 0) return `${cell} has no new neighbour, so nothing joins the frontier.`;
  const again = added.filter((each) => recording.replaces(each)).length;
  const gain =
    recording.search.strategy.method === "dfs" ? "to the front" : "up, because this way is shorter";
  const moved =
    again > 0 ? ` ${again === 1 ? "One was" : `${again} were`} waiting already and moved ${gain}.` : "";
  return `Add ${counted(added.length, "neighbour")} of ${cell} to the frontier, with g = ${entry.g + 1}.${moved}`;
}

function whyNext({ method, ties }: Strategy, { entry: { g, h }, waiting, ties: rivals }: Moment): string {
  if (waiting === 1) return "it is the only cell in the frontier";
  if (method === "bfs") return `it has waited longest, so no waiting cell is nearer to Pacman (g = ${g})`;
  if (method === "dfs") return "it was added last, and depth-first continues from the newest cell";
  const lowest =
    method === "greedy" ? `h = ${h} is the lowest` : `f = g + h = ${g} + ${h} = ${g + h} is the lowest`;
  if (rivals === 0) return method === "greedy" ? `${lowest}, so it looks closest to the ghost` : lowest;
  const closest = method === "greedy" ? "is the newest" : "has the lowest h, then is the newest";
  const rule = ties === "closest" ? closest : `is the ${ties}`;
  return `${lowest}. Of the ${formatNumber(rivals + 1)} cells that tie, it ${rule}`;
}

/** How a search ended: its path against the shortest, or why there is none. */
export function verdict({ search: { grid, goal, found, expanded, strategy }, shortest }: Recording): string {
  if (!found || shortest === undefined) {
    const reached = `The search tried the ${counted(expanded.length, "cell")} that Pacman can reach, and the frontier is empty`;
    return `No path: walls cut off ${describeCell(grid, goal)}. ${reached}.`;
  }
  const path = `Found a path of ${counted(found.g, "move")}`;
  if (found.g === shortest)
    return `${path}, the shortest, after expanding ${counted(expanded.length, "cell")}.`;
  const causes = {
    bfs: "",
    dfs: " Depth-first takes the first path that it finds.",
    greedy: " Greedy never counts the moves already made.",
    astar: " The estimate was too high, so A* missed a shorter path.",
  };
  return `${path}, ${formatNumber(found.g - shortest)} more than the shortest.${causes[strategy.method]}`;
}
