import fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "../../bench/routing-replay.ts";
import { shortestWalk } from "../../src/routing/shortest-walk.ts";
import { anyProblem, fewestMoves } from "./support.ts";

test("it agrees with breadth-first search over game states", () => {
  fc.assert(
    fc.property(anyProblem(7, 9), (problem) => {
      const { moves, bound } = shortestWalk(problem);
      expect(faultIn(problem, moves)).toBeUndefined();
      expect([moves.length, bound]).toEqual(Array(2).fill(fewestMoves(problem)));
    }),
  );
});
