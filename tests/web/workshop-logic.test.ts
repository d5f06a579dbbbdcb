import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { movesOf } from "../../src/core/solution.ts";
import { BUILT_IN_LEVELS } from "../../src/games/built-in.ts";
import { readGame, withMoves } from "../../src/games/catalogue.ts";
import { solveLevel, solvePosition } from "../../src/games/solve.ts";
import { findLink } from "../../src/web/play/share/link.ts";
import { examplesIn } from "../../src/web/screens/workshop/assignments/examples.ts";
import { findParLost } from "../../src/web/screens/workshop/running/par-lost.ts";
import { stepOfFinding } from "../../src/web/screens/workshop/stepping/finding-step.ts";
import { cellsIn, valueText } from "../../src/web/screens/workshop/stepping/values.ts";

const listOf =
  (type) =>
  (...items) => ({ kind: "list", type, size: items.length, items });
const [list, tuple, deque] = ["list", "tuple", "deque"].map(listOf);
const dict = (...entries) => ({ kind: "map", type: "dict", size: entries.length, entries });
const NONE = { kind: "other", text: "None" };

describe("the move that loses par", () => {
  const corridor = unwrap(readGame("********\n*$ @  $*\n********\n"));
  const lostAt = (level, moves, solve = solvePosition, par = solveLevel(level)) =>
    findParLost(withMoves(level, [...moves]), par, async (position) => solve(position));

  test.each([
    ["LLRRRRR", undefined],
    ["LLR", undefined],
    ["RRRLLLLL", 1],
    ["LRLLRRRRR", 2],
    ["LLRRRRLRR", 7],
  ])("of %s is %s", async (moves, move) => {
    expect(await lostAt(corridor, moves)).toBe(move);
  });

  test("is found in a hunt and in Stones", async () => {
    for (const [name, idle] of [
      ["hunt-1", "."],
      ["stones-7", "d"],
    ]) {
      const level = unwrap(readGame(BUILT_IN_LEVELS.get(name)));
      const best = movesOf(solveLevel(level));
      expect(await lostAt(level, best)).toBeUndefined();
      expect(await lostAt(level, [best[0], idle, ...best.slice(1)])).toBe(2);
    }
  });

  test("is not named without a proof", async () => {
    const unproven = (position) => ({ ...solvePosition(position), status: "best-found", bound: 0 });
    expect(await lostAt(corridor, "RRRLLLLL", unproven)).toBeUndefined();
    expect(await lostAt(corridor, "RRRLLLLL", solvePosition, unproven(corridor))).toBeUndefined();
  });
});

describe("a variable", () => {
  const size = { rows: 3, columns: 4 };
  test.each([
    ["a pair", tuple(1, 2), "1,2"],
    ["a queue with paths", deque(tuple(tuple(1, 2), "R"), tuple(2, 3, "RD")), "1,2 2,3"],
    ["a heap", list(tuple(2, 1, tuple(0, 3))), "0,3"],
    ["keys as text", list("1,2", "0, 0"), "1,2 0,0"],
    ["an object", { ...dict(["row", 2], ["col", 1]), kind: "object" }, "2,1"],
    ["distances", dict([tuple(1, 1), 7]), "1,1,7"],
    ["a table", list(list(-1, 0, NONE, -1), list(-1, 2, -1, -1), list(-1, -1, -1, -1)), "0,1,0 1,1,2"],
    ["steps", dict(["U", tuple(-1, 0)], ["D", tuple(1, 0)]), undefined],
    ["numbers", list(1, 2, 3), undefined],
    ["a pair off the board", tuple(3, 0), undefined],
    ["rows of text", list("****", "*@$*", "****"), undefined],
  ])("that is %s has the right cells", (_, value, cells) => {
    expect(
      cellsIn(value, size)
        ?.map((cell) => `${Object.values(cell)}`)
        .join(" "),
    ).toBe(cells);
  });

  test("is written as its language would, and says when it is cut short", () => {
    expect(valueText(dict([tuple(1, 2), list(true, NONE, "a")]), "python", 70)).toBe(
      '{(1, 2): [True, None, "a"]}',
    );
    expect(valueText({ ...deque(1, 2), size: 9 }, "python", 70)).toBe("deque [1, 2, …]");
  });
});

describe("a failed check", () => {
  const pieces = [
    ["output", "Move? "],
    ["input", "r\n"],
    ["output", "At 1\n"],
    ["output", "Move? "],
    ["input", "r\n"],
    ["output", "At "],
    ["output", "1\n"],
    ["output", "Bye\n"],
  ].map(([stream, text], step) => ({ stream, text, step }));
  const text = (expected, actual) => ({ kind: "text", expected, actual });
  test.each([
    ["a wrong word", "Move? r\nAt 1\nMove? r\n", text("At 2\n", "At 1\n"), 6],
    ["a wrong space", "", text("Move?", "Move? "), 0],
    ["a line cut short", "Move? r\n", text("At 1 of 5\n", "At 1\n"), 2],
    ["a map, on a screen without the input", "Move? At 1", { kind: "map", expected: "*", actual: "@" }, 3],
    ["an early end", "Move? r\nAt 1\nMove? r\nAt 1\nBye\n", text("Move? ", ""), 8],
    ["a map that stayed", "Move? At 1 Move? At 1 Bye", { kind: "map", expected: "At 2", actual: "At 1" }, 5],
  ])("leads to the step that printed %s", (_, screen, difference, step) => {
    expect(stepOfFinding({ screen, difference }, { pieces, lastStep: 9, at: () => ({}) })).toBe(step);
  });
});

test("a link to the workshop is found in a message", () => {
  expect(findLink("See https://a.example/#/workshop/s/1.ab\ncd.0123abcd please")).toBe(
    "/workshop/s/1.abcd.0123abcd",
  );
});

test("an assignment shows an open case of each task, and nothing of a hidden one", () => {
  const file = readFileSync("examples/receipt/assignment.yaml", "utf8");
  const { text, args, files } = examplesIn(file);
  expect(text.join("\n")).toMatch(/Adds up.*2 1\.50 green apples.*Total: 7\.25.*share\.txt.*Cannot read/s);
  expect([args, files.map(({ path }) => path)]).toEqual(["basket.txt", ["basket.txt"]]);
  const withFirstHidden = examplesIn(file.replace("- name: Two items", "- hidden: true"));
  expect(examplesIn(`${file}model: { a.py: secret }\n`).studentsCopy).toEqual({
    ok: true,
    value: expect.not.stringMatching(/secret|hidden: true/),
  });
  expect(JSON.stringify(withFirstHidden)).not.toMatch(/Adds up|empty\.txt/);
});
