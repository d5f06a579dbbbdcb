import fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "../../bench/routing-replay.ts";
import { Flood } from "../../src/routing/flood.ts";
import { firstWalk } from "../../src/routing/shortest-walk.ts";
import { finish } from "../../src/routing/task.ts";
import { anyProblem, fewestMoves } from "./support.ts";

test.each([
  ["with work to spare", 0],
  ["past its cap on work", 1e9],
])("the first walk is honest %s", (_, work) => {
  fc.assert(
    fc.property(anyProblem(7, 8), (problem) => {
      fc.pre(problem.targets.length > 0);
      const { moves, bound } = finish(firstWalk(problem, new Flood(problem.grid, { work })));
      expect(faultIn(problem, moves)).toBeUndefined();
      expect(bound).toBeLessThanOrEqual(fewestMoves(problem));
    }),
  );
});
