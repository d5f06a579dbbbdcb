import { expect, test, vi } from "vitest";
import { Attempt } from "../../src/core/attempt.ts";
import { unwrap } from "../../src/core/problem.ts";
import { GAMES, readGame, withMoves } from "../../src/games/catalogue.ts";
import { solvePosition } from "../../src/games/solve.ts";
import { huntFile, load } from "../support/games.ts";

const saved = unwrap(readGame("*******\n*$ @ $*\n*******"));
const settled = () => new Promise((resolve) => setImmediate(resolve));

function start(solve = async ({ moves }) => solvePosition(withMoves(saved, moves))) {
  const spy = vi.fn(solve);
  return { attempt: new Attempt(GAMES.pacman, saved, { solve: spy, onChange() {} }), solve: spy };
}

test("following hints wins at par with one search, and counts as help", async () => {
  const { attempt, solve } = start();
  while (attempt.state.history.outcome === "playing") {
    attempt.hint();
    await settled();
    attempt.play(attempt.state.remark.hint);
  }
  expect(attempt.state).toMatchObject({ history: { length: 6 }, usedHint: true });
  expect(solve).toHaveBeenCalledOnce();
  attempt.playAgain();
  expect(attempt.state).toMatchObject({ history: { length: 0, canRedo: false }, usedHint: false });
});

test("a hint without a proof says so", async () => {
  const { attempt } = start(async () => ({ status: "best-found", length: 6, bound: 4, moves: "LLRRRR" }));
  attempt.hint();
  await settled();
  expect(attempt.state.remark.text).toBe("Hint: go left (the best found, not proven).");
});

test.each([
  [[], "The hunt can no longer be completed.", "R"],
  [["R"], "No move helps from here. The hunt can no longer be completed. Undo, or restart.", undefined],
])("a hint says when a hunt cannot be completed: %j", async (moves, text, hint) => {
  const hunt = withMoves(load(huntFile(["Rcxs"], { level: 3, wishlist: { square: 1, circle: 1 } })), moves);
  const attempt = new Attempt(GAMES.hunt, hunt, { solve: async () => solvePosition(hunt), onChange() {} });
  attempt.hint();
  await settled();
  expect(attempt.state.remark).toEqual({ text: expect.stringContaining(text), hint });
});

test.each([
  ["ends", "R"],
  ["is cancelled", "L"],
])("a hunt's first hint, if unproven, waits until the search for par %s", async (_, hint) => {
  const hunt = load(huntFile(["sR.x.c.s"], { level: 3, wishlist: { square: 1, circle: 1 } }));
  const hasty = { status: "best-found", length: 1, bound: 0, moves: ["L"], count: 1, score: 50 };
  let endPar = () => {};
  const par = new Promise((resolve) => {
    endPar = () => resolve(solvePosition(hunt));
  });
  const solve = vi.fn().mockReturnValueOnce(par).mockResolvedValue(hasty);
  const attempt = new Attempt(GAMES.hunt, hunt, { solve, onChange() {} });
  attempt.par.start();
  attempt.hint();
  await settled();
  expect(attempt.state.remark.hint).toBeUndefined();
  if (hint === "R") endPar();
  else attempt.par.cancel();
  await settled();
  expect(attempt.state.remark.hint).toBe(hint);
});

test("a hint that arrives after the next move is dropped", async () => {
  const { attempt } = start();
  attempt.hint();
  attempt.play("R");
  await settled();
  expect(attempt.state.remark).toBeUndefined();
  expect(attempt.state.usedHint).toBe(false);
});

test("a refused move leaves the game as it was, and a restart can be redone", () => {
  const { attempt } = start();
  attempt.play("L");
  attempt.play("U");
  expect(attempt.state.remark).toEqual({ text: "The way up is blocked.", refused: "U" });
  attempt.restart();
  attempt.redo();
  expect(attempt.playthrough.moves).toEqual(["L"]);
});

test("par is of the level's start; a cancelled search stays cancelled until it is started again", async () => {
  const { attempt } = start();
  attempt.play("L");
  attempt.par.start();
  attempt.par.cancel();
  await settled();
  expect(attempt.par.state.phase).toBe("cancelled");
  attempt.par.start();
  await settled();
  expect(attempt.par.state).toMatchObject({ phase: "done", solution: { length: 6 } });
});
