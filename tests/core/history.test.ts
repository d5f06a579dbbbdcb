import { expect, test } from "vitest";
import { History } from "../../src/core/history.ts";
import { unwrap } from "../../src/core/problem.ts";
import { pacmanRules } from "../../src/games/pacman/rules.ts";
import { load, pacmanFile } from "../support/games.ts";

const played = unwrap(History.of(pacmanRules, load(pacmanFile(["@ $ $"], "RRR"))));

test("undo and redo walk back and forth, and stop at the ends", () => {
  expect(played.undo().undo().state).toMatchObject({ cell: 1, ghostsLeft: 2 });
  expect(played.undo().undo().redo().moves).toEqual(["R", "R"]);
  expect(played.redo().length).toBe(3);
  expect(played.restart().undo().length).toBe(0);
});

test("a restart can be redone, until a new move is made", () => {
  expect(played.restart().seek(3).state).toEqual(played.state);
  expect(unwrap(played.undo().play("L")).canRedo).toBe(false);
});

test("a refused move changes nothing", () => {
  expect(played.play("U")).toMatchObject({ ok: false, problem: { code: "blocked" } });
  expect(played.moves).toEqual(["R", "R", "R"]);
});
