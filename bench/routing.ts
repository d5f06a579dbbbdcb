import { shortestWalk } from "../src/routing/shortest-walk.ts";
import { type BenchOptions, type Figure, median, milliseconds, under } from "./measure.ts";
import { type ListedMap, listedMaps } from "./routing-folders.ts";
import { solveWithHighs } from "./routing-highs.ts";
import { cave, FILLED, lines, maze, panes, rings, strokes } from "./routing-maps.ts";
import { untruthIn } from "./routing-replay.ts";
import { solveCold, type TimedWalk } from "./routing-timed.ts";

const LIMIT_SECONDS = 10;
const HIGHS_CAP_SECONDS = 10;
/** Beyond this `highs` spends its time, and more, on reading the model. */
const MOST_HIGHS_TARGETS = 300;
const SEEDS = ["a", "b", "c", "d", "e"];

const KINDS = {
  "120 × 80 caves, 100 targets": (seed: string) => cave(seed, 80, 120, 100),
  "61 × 61 mazes, 100 targets": (seed: string) => maze(seed, 61, 100),
  "Filled 31 × 31 mazes": (seed: string) => maze(seed, 31, FILLED),
  "Filled 16 × 12 rooms": (seed: string) => cave(seed, 12, 16, FILLED, 17),
  "7 lines of 19 targets": (seed: string) => lines(seed, 7, 19, 3),
  "2 × 2 window panes": (seed: string) => panes(seed, 2, 2, 6),
  "Nested squares in 19 × 19": (seed: string) => rings(seed, 19, 3),
  "10 strokes in 25 × 25": (seed: string) => strokes(seed, 25, 10),
};
const HARDER_KINDS = {
  "120 × 80 caves, 200 targets": (seed: string) => cave(seed, 80, 120, 200),
  "160 × 120 caves, 500 targets": (seed: string) => cave(seed, 120, 160, 500),
  "160 × 120 caves, 1,000 targets": (seed: string) => cave(seed, 120, 160, 1000),
  "121 × 121 mazes, 1,000 targets": (seed: string) => maze(seed, 121, 1000),
  "Filled 41 × 41 mazes": (seed: string) => maze(seed, 41, FILLED),
  "Filled 31 × 31 rooms": (seed: string) => cave(seed, 31, 31, FILLED, 17),
};

export async function* run({ folders }: BenchOptions): AsyncIterable<Figure> {
  const maps = folders.flatMap(listedMaps);
  const walks: TimedWalk[] = [];
  const solve = (map: ListedMap) => {
    const walk = solveCold(map.problem, LIMIT_SECONDS);
    const untruth = untruthIn(map, walk);
    if (untruth) throw new Error(`${map.name}: ${untruth}`);
    walks.push(walk);
    return walk;
  };

  const regulation = Array.from({ length: 200 }, (_, seed) => cave(`${seed}`, 12, 12, 8));
  const times = regulation.map((problem) => milliseconds(() => shortestWalk(problem)));
  yield under("Route through 8 targets on 12 × 12, median", median(times), 5, "ms");
  for (const side of [30, 1000]) {
    const name = `18 targets on ${side} × ${side}`;
    yield proven(name, [solve({ name, problem: cave("18", side, side, 18) })], 1);
  }
  for (const [name, make] of Object.entries(KINDS)) {
    const results = SEEDS.map((seed) => solve({ name, problem: make(seed) }));
    yield proven(`${name}, slowest of ${SEEDS.length}`, results, LIMIT_SECONDS);
  }
  for (const [name, make] of Object.entries(HARDER_KINDS)) {
    const results = SEEDS.slice(0, 3).map((seed) => solve({ name, problem: make(seed) }));
    yield nearBound(`${name}, worst of ${results.length}`, results);
  }
  const huge = solve({ name: "huge", problem: cave("huge", 1000, 1000, 5000) });
  yield { work: "5,000 targets on 1,000 × 1,000", measured: describe(huge) };
  yield under("…time past the limit", Math.max(0, huge.seconds - LIMIT_SECONDS), 1, "s");

  const compared =
    maps.length > 0 ? maps : [{ name: "61 × 61 maze, 50 targets", problem: maze("a", 61, 50) }];
  for (const map of compared) yield* besideHighs(map, solve(map));
  yield under(
    "Peak memory of any of these",
    Math.max(...walks.map(({ megabytes }) => megabytes)),
    1000,
    "MB",
  );
}

async function* besideHighs(map: ListedMap, walk: TimedWalk): AsyncIterable<Figure> {
  const { name, problem, optimum } = map;
  const isLayout = name.endsWith(".lay");
  yield optimum === undefined ? nearBound(name, [walk]) : proven(name, [walk], isLayout ? 1 : LIMIT_SECONDS);
  if (problem.targets.length > MOST_HIGHS_TARGETS) return;
  const reference = await solveWithHighs(problem, HIGHS_CAP_SECONDS);
  const { optimum: found, seconds } = reference;
  if (found !== undefined && (found < walk.bound || found > walk.moves.length)) {
    throw new Error(`${name}: highs proves ${found}, against our ${describe(walk)}`);
  }
  if (seconds <= 1) return;
  const ratio = seconds / walk.seconds;
  const outcome = found === undefined ? "no proof in " : "";
  yield {
    work: "…`highs` on the same",
    measured: `${outcome}${seconds.toFixed(1)} s: ${outcome && "over "}${Math.floor(ratio)} times as long`,
    target: isLayout ? { text: "at least 10 times", met: ratio >= 10 } : undefined,
  };
}

function gapOf({ moves, bound }: TimedWalk): number {
  return moves.length === bound ? 0 : moves.length / bound - 1;
}

function describe(walk: TimedWalk): string {
  const standing = gapOf(walk) === 0 ? "proven" : `${(100 * gapOf(walk)).toFixed(1)}% over the bound`;
  return `${walk.moves.length} moves, ${standing} in ${walk.seconds.toFixed(2)} s`;
}

function worstOf(walks: readonly TimedWalk[]): TimedWalk {
  return walks.toSorted((a, b) => gapOf(b) - gapOf(a) || b.seconds - a.seconds)[0];
}

function proven(work: string, walks: readonly TimedWalk[], seconds: number): Figure {
  const worst = worstOf(walks);
  const met = gapOf(worst) === 0 && worst.seconds < seconds;
  return { work, measured: describe(worst), target: { text: `proven in under ${seconds} s`, met } };
}

function nearBound(work: string, walks: readonly TimedWalk[]): Figure {
  const worst = worstOf(walks);
  return {
    work,
    measured: describe(worst),
    target: { text: "within 3% of the bound", met: gapOf(worst) <= 0.03 },
  };
}
