// npm run check-optima -- FOLDER…
import { search } from "../src/routing/search/search.ts";
import { USUAL_STRATEGY } from "../src/routing/search/strategy.ts";
import { type ListedMap, listedMaps } from "./routing-folders.ts";
import { untruthIn } from "./routing-replay.ts";
import { solveWithin } from "./routing-timed.ts";

/** Far more than any listed optimum needs, so that a slow machine does not fail the check. */
const SECONDS_FOR_A_PROOF = 120;
const SECONDS_WITHOUT_OPTIMUM = 10;

function readMaps(folders: readonly string[]): ListedMap[] {
  try {
    if (folders.length === 0) throw new Error("Name one or more folders of maps, each with an optima.tsv.");
    return folders.flatMap(listedMaps);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(2);
  }
}

/** On a map with one ghost, breadth-first search and A* must find the optimum too. */
function longSearchOn({ problem: { grid, start, targets }, optimum }: ListedMap): string | undefined {
  if (targets.length !== 1 || optimum === undefined) return undefined;
  for (const method of ["bfs", "astar"] as const) {
    const length = search({ grid, start, goal: targets[0] }, { ...USUAL_STRATEGY, method }).found?.g;
    if (length !== optimum) return `${method} found ${length ?? "no"} moves`;
  }
  return undefined;
}

const maps = readMaps(process.argv.slice(2));
let failures = 0;
for (const map of maps) {
  const needsProof = map.optimum !== undefined;
  const walk = solveWithin(map.problem, needsProof ? SECONDS_FOR_A_PROOF : SECONDS_WITHOUT_OPTIMUM);
  const isUnproven = needsProof && walk.bound < walk.moves.length;
  const fault = untruthIn(map, walk) ?? longSearchOn(map) ?? (isUnproven ? "no proof" : undefined);
  const found = `${walk.moves.length} moves, bound ${walk.bound}, ${walk.seconds.toFixed(2)} s`;
  console.log(`${map.name}: ${found}${fault ? `: FAILED, ${fault}` : ""}`);
  if (fault) failures++;
}
console.log(`${maps.length - failures} of ${maps.length} maps passed.`);
process.exitCode = failures > 0 ? 1 : 0;
