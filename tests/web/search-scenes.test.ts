import { expect, test } from "vitest";
import { LESSONS } from "../../src/classroom/lessons/courses.ts";
import { unwrap } from "../../src/core/problem.ts";
import { parsePacmanLevel } from "../../src/games/pacman/level.ts";
import { search, wayTo } from "../../src/routing/search/search.ts";
import { stagesOf } from "../../src/routing/search/stages.ts";
import { goalOf, SHIPPED } from "../../src/web/drafts/scenes.ts";
import { fewestMoves } from "../routing/support.ts";

function searched(id) {
  const { scene } = SHIPPED.get(id);
  const { grid, start } = unwrap(parsePacmanLevel(scene.map));
  const goal = goalOf(scene);
  const shortest = fewestMoves({ grid, start, targets: [goal] });
  return scene.strategies.map((strategy) => {
    const { found, expanded } = search({ grid, start, goal }, strategy);
    const cells = wayTo(found).map(({ cell }) => cell);
    return { ...strategy, extra: found.g - shortest, work: expanded.length, cells };
  });
}

test("every scene that a lesson links to exists", () => {
  const linked = LESSONS.flatMap((lesson) => lesson.scene?.to ?? []);
  expect(linked.length).toBeGreaterThan(0);
  expect(linked.filter((to) => !SHIPPED.has(to.replace("/search/", "")))).toEqual([]);
});

test.each([
  ["ripples", { method: "bfs" }],
  ["ties", { method: "astar", estimate: "manhattan", ties: "oldest" }],
])("%s: both paths are shortest, and the first takes four times the work", (id, strategy) => {
  const [first, second] = searched(id);
  expect([first, second]).toMatchObject([
    { ...strategy, extra: 0 },
    { method: "astar", extra: 0 },
  ]);
  expect(first.work).toBeGreaterThan(4 * second.work);
});

test("pocket: greedy's path goes to the back of the pocket, and is far longer", () => {
  const [greedy, astar] = searched("pocket");
  const back = 5 * 19 + 12;
  expect([greedy.method, greedy.cells.includes(back), astar.cells.includes(back)]).toEqual([
    "greedy",
    true,
    false,
  ]);
  expect([greedy.extra >= 10, astar.extra]).toEqual([true, 0]);
});

test("deep: depth-first's path is over five times the shortest", () => {
  const [deep, broad] = searched("deep");
  expect([deep.method, broad.extra]).toEqual(["dfs", 0]);
  expect(deep.cells.length).toBeGreaterThan(5 * broad.cells.length);
});

test("overestimate: less work, and a longer path", () => {
  const [over, fair] = searched("overestimate");
  expect([over, fair]).toMatchObject([
    { method: "astar", estimate: "over", extra: 4 },
    { method: "astar", extra: 0 },
  ]);
  expect(over.work).toBeLessThan(fair.work);
});

test.each(["lure", "proof"])(
  "%s: nearest-first loses a fifth, and the route and the bound close in by steps",
  (id) => {
    const { scene } = SHIPPED.get(id);
    const { grid, start, ghosts } = unwrap(parsePacmanLevel(scene.map));
    const stages = [...stagesOf({ grid, start, targets: ghosts })].filter(Boolean);
    const [routes, bounds] = [stages.map(({ moves }) => moves.length), stages.map(({ bound }) => bound)];
    expect([scene.mode, routes.at(-1)]).toEqual(["all", bounds.at(-1)]);
    expect(routes[0]).toBeGreaterThan(1.2 * routes.at(-1));
    expect(Math.min(new Set(routes).size, new Set(bounds).size)).toBeGreaterThanOrEqual(3);
  },
);
