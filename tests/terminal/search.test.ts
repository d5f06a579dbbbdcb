import { expect, test } from "vitest";
import { trove } from "../support/warm.ts";

const MAP = "*******\n*@ *$ *\n*    $*\n*******\n";
const run = (options, input = MAP) => trove(["search", "-", ...options], { input });

test("it searches to the first ghost, or to a cell counted from 1", () => {
  expect(run(["--method", "bfs", "--json"]).json).toEqual({
    method: "bfs",
    moves: "DRRRU",
    length: 5,
    expanded: 6,
    shortest: 5,
  });
  expect(run(["--to", "2,3", "--json"]).json).toMatchObject({ moves: "R", length: 1, expanded: 1 });
  expect(run(["--method", "greedy"]).stdout).toContain("Greedy: Found a path of 5 moves, the shortest");
});

test("a map need not be one for the assignment", () => {
  expect(run([]).stderr).toBe("");
});

test("a ghost that cannot be reached is explained, with exit code 1", () => {
  const { status, json } = run(["--json"], "*****\n*@*$*\n*****\n");
  expect({ status, ...json }).toMatchObject({ status: 1, moves: null, length: null, expanded: 1 });
  expect(json.reason).toContain("walls cut off row 2, column 4");
});

test.each([
  [["--to", "1,1"], MAP, "--to is a wall: row 1, column 1"],
  [["--to", "2,8"], MAP, "outside the map, which has 4 rows and 7 columns"],
  [["--to", "here"], MAP, "a row and a column"],
  [[], "****\n*@ *\n****\n", "no ghost to search for"],
])("%j is refused", (options, input, cause) => {
  expect(run(options, input)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
