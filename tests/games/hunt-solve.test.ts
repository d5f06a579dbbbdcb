import fc from "fast-check";
import { expect, test } from "vitest";
import { stateAfter } from "../../src/core/history.ts";
import { nearestRun } from "../../src/games/hunt/nearest.ts";
import { achievementOf, huntRules, isBetter, ROBOT_MOVES, scoreOf } from "../../src/games/hunt/rules.ts";
import { quickPlan, solveHunt } from "../../src/games/hunt/solve.ts";
import { describeComparison, runStrategy } from "../../src/games/hunt/strategy.ts";
import { anyHunt, anyHuntMoves, huntFile, layers, load, wander } from "../support/games.ts";

/** The best haul that any moves at all can reach from `from`, and how soon. */
function bestByPlainSearch(level, from) {
  const singles = ROBOT_MOVES.map((move) => [move]);
  const moves =
    level.robots.length === 1 ? singles : singles.flatMap(([a]) => ROBOT_MOVES.map((b) => [a, b]));
  function keyOf({ robots, haul, treasures }) {
    let key = "";
    for (const { cell, stall } of robots) key += `${cell}/${stall} `;
    for (const { cell } of treasures) key += `${cell},`;
    // Who carries what, and in which order, matters only to a trap.
    if (level.traps.size > 0) for (const { type, robot } of haul) key += type + robot;
    return key;
  }
  // No haul is richer than the whole wishlist or, where nothing can be lost, than all of it that is within reach.
  const lastOutcomes = level.traps.size > 0 ? ["complete"] : ["complete", "exhausted"];
  const reached = [];
  for (const layer of layers(huntRules, level, moves, keyOf, from)) {
    reached.push(layer);
    if (layer.some((state) => lastOutcomes.includes(huntRules.outcome(level, state)))) break;
  }
  return reached
    .flatMap((layer, length) =>
      layer.map((state) => ({ count: state.haul.length, score: scoreOf(state), length })),
    )
    .sort((a, b) => b.count - a.count || b.score - a.score || a.length - b.length)[0];
}

const positionIn = (level, tries) => wander(huntRules, level, tries.slice(0, 4)).states.at(-1);

test("without traps the plan is the best there is, from any position", () => {
  fc.assert(
    fc.property(
      anyHunt([1, 2], { mostSeconds: 2 }),
      anyHuntMoves,
      fc.boolean(),
      ({ level }, tries, fromStart) => {
        const from = positionIn(level, fromStart ? [] : tries);
        const best = bestByPlainSearch(level, from);
        expect(solveHunt(level, from)).toMatchObject({ status: "optimal", bound: best.length, ...best });
      },
    ),
    { numRuns: 60 },
  );
});

test("among traps the plan is the best there is, from any position", () => {
  let improved = 0;
  fc.assert(
    fc.property(anyHunt([3], { mostSeconds: 2, mostTreasures: 4 }), anyHuntMoves, ({ level }, tries) => {
      const from = positionIn(level, tries);
      const quick = quickPlan(level, from);
      fc.pre(quick.status !== "optimal");
      const plan = solveHunt(level, from);
      const best = bestByPlainSearch(level, from);
      const end = stateAfter(huntRules, { level, moves: plan.moves }, from);
      expect(plan).toMatchObject({ count: end.haul.length, score: scoreOf(end), length: plan.moves.length });
      expect(plan).toMatchObject({ status: "optimal", bound: best.length, ...best });
      if (isBetter(plan, quick)) improved++;
    }),
    { numRuns: 50 },
  );
  expect(improved).toBeGreaterThan(0);
});

const amongTraps = (map, wishlist) => load(huntFile(map, { level: 3, wishlist })).level;

test.each([
  ["goes round a trap", ["Rsxc", "...."], { square: 1, circle: 1 }, 2, 5],
  ["crosses empty-handed", ["sR.x.c.s"], { square: 1, circle: 1 }, 2, 6],
  [
    "gives a treasure up, and takes another of its type",
    ["Rcsxst"],
    { square: 1, circle: 1, triangle: 1 },
    3,
    8,
  ],
  ["cannot refuse a pickup on the way", ["Rsxc"], { square: 1, circle: 1 }, 1, 6],
  [
    "lets one robot fill a wish, so that the other passes empty-handed",
    ["sR*R.sxc"],
    { square: 1, circle: 1 },
    2,
    4,
  ],
])("the plan %s", (_, map, wishlist, count, length) => {
  expect(solveHunt(amongTraps(map, wishlist))).toMatchObject({ status: "optimal", count, length });
});

test("hauls that cannot be settled do not keep the search from one within reach", () => {
  const map = [
    "..x...xc...x",
    "t.xx....x.sx",
    "xxcx.Rx.cxx.",
    "sxxx.ts.x.x.",
    ".c.xxxxxxxc.",
    "..x.x.t..xxx",
    "..x..ssx.xx.",
    "x.x.s..x.x.R",
    "x.xxx...xxsx",
  ];
  const level = load(huntFile(map, { level: 3, wishlist: { square: 7, circle: 5, triangle: 3 } })).level;
  expect(quickPlan(level).count).toBe(6);
  expect(solveHunt(level).count).toBeGreaterThanOrEqual(10);
}, 120_000);

test("a search that is stopped gives the simple plan, and a true bound", () => {
  const level = amongTraps(["sR.x.c.s"], { square: 1, circle: 1 });
  for (const calls of [0, 1]) {
    let asked = 0;
    const plan = solveHunt(level, undefined, () => asked++ >= calls);
    expect(plan).toMatchObject({ status: "best-found", count: 2, length: 11, bound: 6 });
  }
});

test("with too little time, the robots take the higher score and then wait for the timeout", () => {
  const { level } = load(huntFile(["t...R.s"], { seconds: 1 }));
  const { moves, end } = runStrategy(level, "optimal");
  expect(moves.join("")).toBe("LLLL.");
  expect(huntRules.outcome(level, end)).toBe("timeout");
  const greedy = achievementOf(nearestRun(level).end);
  expect(isBetter(achievementOf(end), greedy)).toBe(true);
  expect(describeComparison(greedy, solveHunt(level))).toBe("Nearest scores 50 less than optimal.");
});
