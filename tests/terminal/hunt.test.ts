import { expect, test } from "vitest";
import { huntFile } from "../support/games.ts";
import { trove } from "../support/trove.ts";

const hunt = (file, ...args) => trove(["hunt", "-", ...args], { input: JSON.stringify(file) });
const LURE = huntFile(["t..R.s....c"]);

test("piped, a hunt prints only its result, and how nearest compares", () => {
  expect(hunt(LURE).stdout).toBe(`Hunt complete: every treasure is collected.
Score: 225 after 17 steps, with 0:57 on the clock.

The haul, sorted by score (descending):
Treasure  Score  Row  Column  Robot  Step
triangle    100    1       1      1     7
circle       75    1      11      1    17
square       50    1       6      1     2

nearest: 3 treasures worth 225 by step 17
optimal: 3 treasures worth 225 by step 13
Nearest takes 4 steps more than optimal.
`);
});

test("--strategy and --sort are followed, and JSON counts from 0", () => {
  const { json } = hunt(LURE, "--strategy", "optimal", "--sort", "ascending", "--json");
  expect(json).toMatchObject({ outcome: "complete", steps: 13, score: 225, moves: ["LLLRRRRRRRRRR"] });
  expect(json.collected[0]).toEqual({ type: "triangle", row: 0, column: 0, score: 100, robot: 0, step: 3 });
  expect(json.sorted.map(({ score }) => score)).toEqual([50, 75, 100]);
});

test("an empty haul is not sorted, and a haul of one is", () => {
  expect(hunt(huntFile(["R......sc"], { seconds: 1 })).stdout).toContain("Nothing was collected");
  expect(hunt(huntFile(["Rs......c"], { seconds: 1 })).stdout).toMatch(
    /^Timeout.*1 circle.*0:00.*sorted by score.*\nsquare +50/s,
  );
});

test.each([1, 2, 3])("the example of Level %i has a proven par that nearest misses", (level) => {
  const { optimal, nearest } = trove(["hunt", `hunt-${level}`, "--json"]).json;
  expect(optimal.status).toBe("optimal");
  expect(nearest.length).toBeGreaterThan(optimal.length);
});

test("the set-up asks in the rules' order, and asks again after a wrong answer", () => {
  const answers = [
    ["2"],
    ["abc", "-5", "", ""],
    ["1", "2", "n", "1 2", "s", "1 2", "17 1", "1,4", "circle"],
    ["1", "n", "1 1"],
    ["", "7", "0", "0", "0", "1", "0", "1"],
    ["", "", "0", "0", "-1", "", "5"],
    ["a"],
  ];
  const { stdout, status } = trove(["hunt", "--echo"], { input: `${answers.flat().join("\n")}\n` });
  expect(status).toBe(0);
  expect(
    stdout.match(/^(Level Select|Score Assignment|Treasure|Robot|Wishlist|Timer|Sort By)$/gm).join(),
  ).toBe("Level Select,Score Assignment,Treasure,Robot,Wishlist,Timer,Sort By");
  for (const complaint of [
    "such as 50",
    "from 2 to 15",
    "is taken",
    "on the field",
    "You placed 1 square but asked for 7.",
    "asks for nothing",
    "or both",
    "1 second to 60 minutes",
  ]) {
    expect(stdout).toContain(complaint);
  }
  expect(stdout).toMatch(/\(ascending\).*\nsquare +-5 .*\ncircle +75 /s);
});

test("random placing is repeatable with a seed, and --json keeps the questions off standard output", () => {
  const input = "3\n\n\n\n6\ny\n2\ny\n1\n1\n1\n\n1\n\nd\n";
  const run = (seed) => trove(["hunt", "--json", "--seed", seed], { input }).json;
  expect(run("a")).toEqual(run("a"));
  expect(run("a").moves).not.toEqual(run("b").moves);
});
