import loadHighs from "highs";
import { DisjointSets } from "../src/routing/disjoint-sets.ts";
import { distancesFrom } from "../src/routing/distances.ts";
import type { WalkProblem } from "../src/routing/walk.ts";

export interface ReferenceResult {
  /** Left out when the time ran out. */
  readonly optimum?: number;
  readonly seconds: number;
}

interface Link {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

/**
 * The usual way to use a general solver: an integer programme on the distance matrix, solved again with
 * a cut for each subtour until one tour is left. A last node, free to reach, closes the walk.
 */
export async function solveWithHighs(problem: WalkProblem, capSeconds: number): Promise<ReferenceResult> {
  const highs = await loadHighs();
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const links = linksOf(problem);
  const end = problem.targets.length + 1;
  const sum = (keep: (link: Link) => boolean) =>
    links.flatMap((link) => (keep(link) ? [link.name] : [])).join("\n+ ");
  const rows = [`x0_${end} = 1`];
  for (let node = 0; node <= end; node++)
    rows.push(`${sum(({ from, to }) => from === node || to === node)} = 2`);
  const costs = links.map(({ cost, name }) => `${cost} ${name}`).join("\n+ ");
  const names = links.map(({ name }) => name).join("\n");

  while (seconds() < capSeconds) {
    const model = `Minimize\n${costs}\nSubject To\n${rows.join("\n")}\nBinary\n${names}\nEnd`;
    const solution = highs.solve(model, { time_limit: capSeconds - seconds(), mip_rel_gap: 0 });
    if (solution.Status !== "Optimal") break;
    const tours = new DisjointSets(end + 1);
    for (const { name, from, to } of links) if (solution.Columns[name].Primal > 0.5) tours.merge(from, to);
    const subtours = tours.groups();
    if (subtours.length === 1) return { optimum: Math.round(solution.ObjectiveValue), seconds: seconds() };
    for (const nodes of subtours.filter((nodes) => 2 * nodes.length <= end + 1)) {
      const inside = new Set(nodes);
      rows.push(`${sum(({ from, to }) => inside.has(from) && inside.has(to))} <= ${nodes.length - 1}`);
    }
  }
  return { seconds: seconds() };
}

function linksOf({ grid, start, targets }: WalkProblem): Link[] {
  const cells = [start, ...targets];
  return cells.flatMap((cell, from) => {
    const distances = distancesFrom(grid, cell);
    const costs = [...cells.map((other) => distances[other]), 0];
    return costs.map((cost, to) => ({ name: `x${from}_${to}`, from, to, cost })).slice(from + 1);
  });
}
