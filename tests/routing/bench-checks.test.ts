import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listedMaps } from "../../bench/routing-folders.ts";
import { solveWithHighs } from "../../bench/routing-highs.ts";
import { cave, maze } from "../../bench/routing-maps.ts";
import { untruthIn } from "../../bench/routing-replay.ts";
import { shortestWalk } from "../../src/routing/shortest-walk.ts";
import { drawn } from "./support.ts";

function folderWith(table) {
  const folder = mkdtempSync(join(tmpdir(), "trove-optima-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "optima.tsv"), table);
  writeFileSync(join(folder, "map.txt"), "*****\n*@ $*\n*****\n");
  return folder;
}

test("a table of optima may come from a spreadsheet, and may leave an optimum out", () => {
  const maps = listedMaps(folderWith("\uFEFFfile\toptimum\tbound\r\nmap.txt\t2\t2\r\nmap.txt\t\t1\r\n\r\n"));
  expect(maps).toMatchObject([
    { problem: { start: 6, targets: [8] }, optimum: 2 },
    { optimum: undefined, bound: 1 },
  ]);
});

test.each([
  ["file\tlength\nmap.txt\t2\n", 'needs the columns "file" and "optimum"'],
  ["file\toptimum\n", "at least one map"],
  ["file\toptimum\nmap.txt\ttwo\n", 'the optimum of map.txt is "two"'],
])("the table %j is refused", (table, message) => {
  expect(() => listedMaps(folderWith(table))).toThrow(message);
});

test.each([
  [{ optimum: 2 }, "RR", 2, undefined],
  [{ optimum: 2 }, "RLRR", 4, "the bound of 4 is too high"],
  [{ bound: 3 }, "RR", 2, "the route has 2 moves, fewer than the listed 3"],
  [{ optimum: 2 }, "RL", 2, "the route misses 1 of the targets"],
])("against %j, the route %s with a bound of %d is judged: %s", (known, moves, bound, untruth) => {
  expect(untruthIn({ problem: drawn("S.o"), ...known }, { moves, bound })).toBe(untruth);
});

test("highs proves the same optima", async () => {
  for (const problem of [cave("highs", 20, 30, 22), maze("highs", 21, 22)]) {
    expect((await solveWithHighs(problem, 100)).optimum).toBe(shortestWalk(problem).bound);
  }
});
