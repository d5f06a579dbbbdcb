import fc from "fast-check";
import { expect, test } from "vitest";
import { stateAfter } from "../../src/core/history.ts";
import { ok, unwrap } from "../../src/core/problem.ts";
import { outcomeOf } from "../../src/games/catalogue.ts";
import { solveLevel, solvePosition } from "../../src/games/solve.ts";
import { STONES_MOVES, stonesRules } from "../../src/games/stones/rules.ts";
import { formula, stateLine } from "../../src/games/stones/text.ts";
import { anyMoves, anyStones, layers, load, stonesFile, wander } from "../support/games.ts";

const after = (moves, fields = {}) => stateAfter(stonesRules, load(stonesFile({ moves, ...fields })));
const keyOf = (state) => `${stateLine(state)} ${state.chest.stones}`;
/** From the chest: fetches the stones of these values in turn. */
const fetch = (...values) => values.map((n) => `${"l".repeat(5 - n)}p${"r".repeat(5 - n)}d`).join("");

test.each([
  ["the start", "", "Jack(0) #(1) @(2) %(3) $(4)"],
  ["l at the left end", "l", "Jack(0) #(1) @(2) %(3) $(4)"],
  ["r at the chest", "rrrrrr", "Jack(5) #(1) @(2) %(3) $(4)"],
  ["p with empty hands", "rp", "Jack#(1) (1) @(2) %(3) $(4)"],
  ["p with full hands", "rprp", "Jack#(2) (1) @(2) %(3) $(4)"],
  ["p at an empty chest", "rrrrrp", "Jack(5) #(1) @(2) %(3) $(4)"],
  ["d on a taken position", "rprd", "Jack#(2) (1) @(2) %(3) $(4)"],
  ["d at position 0", "rpld", "Jack#(0) (1) @(2) %(3) $(4)"],
  ["d on an empty position", "rrrrprdllplrrd", "Jack(4) #(1) @(2) (3) %(4)"],
  ["p at the chest, last first", `rrrrr${fetch(4, 3)}p`, "Jack%(5) #(1) @(2) (3) (4)"],
])("%s", (_, moves, line) => {
  const state = after(moves);
  expect(stateLine(state)).toBe(`${line} Treasure/6\\(5)`);
  expect(state.movesLeft).toBe(100 - moves.length);
});

test("the chest needs all four stones, opens on the last allowed move, and stays shut on a wrong order", () => {
  const outcome = (moves, maxMoves) => unwrap(outcomeOf(load(stonesFile({ moves, maxMoves }))));
  const win = `rrrrr${fetch(2, 4, 1, 3)}`;
  expect(outcome(`rrrrr${fetch(2, 4, 1)}`, 100)).toBe("playing");
  expect(outcome(win, win.length)).toBe("won");
  expect(outcome(win.slice(0, -1), win.length - 1)).toBe("lost");
  expect(outcome(`rrrrr${fetch(1, 2, 3, 4)}`, 100)).toBe("playing");
  expect(stateLine(after(win))).toBe("Jack(5) (1) (2) (3) (4) Treasure\\6/(5)");
});

test("the formula fills in", () => {
  expect(formula(after(`rrrrr${fetch(2)}`))).toBe("(2 + B) × C = 6");
  expect(formula(after(`rrrrr${fetch(1, 2, 3)}`))).toBe("(1 + 2) × 3 ≠ 6");
});

test("there are 4,464 states when the move count and winning are ignored", () => {
  const endless = { start: stonesRules.start, step: (_, state, move) => ok(state.after(move)) };
  expect([...layers(endless, stonesFile(), STONES_MOVES, keyOf)].flat()).toHaveLength(4464);
});

test("no stone is ever lost or doubled", () => {
  fc.assert(
    fc.property(anyStones, anyMoves("rrlpd"), ({ level }, tries) => {
      for (const { player, ground, chest } of wander(stonesRules, level, tries).states) {
        const stones = [player.stone, ...ground.stones, ...chest.stones].filter(Boolean);
        expect(stones.map(({ value }) => value).sort()).toEqual([1, 2, 3, 4]);
      }
    }),
  );
});

test("the shortest wins are those of the rules", () => {
  const lengths = [5, 6, 7, 8, 9, 10].map(
    (combination) => solveLevel(load(stonesFile({ combination }))).length,
  );
  expect(lengths).toEqual([27, 27, 29, 25, 25, 25]);
});

test("too few moves are unsolvable, and just enough are not", () => {
  expect(solveLevel(load(stonesFile({ maxMoves: 27 }))).status).toBe("optimal");
  expect(solveLevel(load(stonesFile({ maxMoves: 26 })))).toMatchObject({
    status: "unsolvable",
    bound: 27,
    reason: expect.stringContaining("allowed moves are too few"),
  });
});

test("from any position the solver agrees with plain search", () => {
  fc.assert(
    fc.property(anyStones, anyMoves("rrlpd"), (saved, tries) => {
      const { moves, states } = wander(stonesRules, saved.level, tries);
      const all = [...layers(stonesRules, saved.level, STONES_MOVES, keyOf, states.at(-1))];
      const shortest = all.findIndex((layer) => layer.some(({ chest }) => chest.isOpen()));
      expect(solvePosition({ ...saved, moves }).length).toBe(shortest < 0 ? null : shortest);
    }),
    { numRuns: 15 },
  );
});
