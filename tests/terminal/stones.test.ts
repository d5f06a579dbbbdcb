import { expect, test } from "vitest";
import { trove } from "../support/trove.ts";

const play = (...lines) => trove(["stones", "--echo"], { input: `${lines.join("\n")}\n` });
const GROUND = "#(1) @(2) %(3) $(4) Treasure/8\\(5)";

test("a lost game reads as the assignment has it, character for character", () => {
  expect(play(4, 8, -1, "x", 2, "Jill", "r", "p")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: `Enter combination for the treasure chest (5-10): 4
Invalid combination.
Enter combination for the treasure chest (5-10): 8
Enter maximum allowed moves: -1
Invalid number of moves.
Enter maximum allowed moves: x
Invalid number of moves.
Enter maximum allowed moves: 2
Enter player name: Jill
Jill(0) ${GROUND}
Move (l/r/p/d): r
Jill(1) ${GROUND}
Move (l/r/p/d): p
Jill#(1) (1) @(2) %(3) $(4) Treasure/8\\(5)
You lose.
`,
  });
});

test("a win on the last allowed move shows the open chest", () => {
  const { stdout } = play(8, 25, "Jill", ..."rprrrrdllprrdlllprrrdlprd");
  expect(stdout.split("\n").slice(-3)).toEqual([
    "Jill(5) (1) (2) (3) (4) Treasure\\8/(5)",
    "You unlocked the treasure!",
    "",
  ]);
});

test("with no allowed moves the state line is followed by the loss", () => {
  expect(play(8, 0, "Jill").stdout).toContain(`Jill\nJill(0) ${GROUND}\nYou lose.\n`);
});

test("the first character counts in either case, and an unknown move uses none", () => {
  const { stdout, stderr } = play(8, 3, "Jill", "R", "", " r", "?", "right");
  expect(stdout.match(/^Jill\(\d\)/gm).join("")).toBe("Jill(0)Jill(1)Jill(1)Jill(2)Jill(2)Jill(3)");
  expect(stderr.trimEnd().split("\n")).toHaveLength(2);
});

test("without --echo a prompt ends with a space and no line end", () => {
  expect(trove(["stones"], { input: "8\n0\nJill\n" }).stdout).toContain("moves: Enter player name: Jill(0)");
});

test.each([
  ["CRLF and no final line end", Buffer.from("8\r\n1\r\nZoë\r\nr")],
  ["UTF-16, as PowerShell writes it", Buffer.from("\ufeff8\r\n1\r\nZoë\r\nr\r\n", "utf16le")],
])("input with %s plays the same", (_, input) => {
  expect(trove(["stones", "--echo"], { input }).stdout).toBe(play(8, 1, "Zoë", "r").stdout);
});

test("input that ends early is one line of error", () => {
  expect(play(8, 5, "Jill", "r")).toMatchObject({
    status: 2,
    stderr: "error: The input ended before the game did.\n",
  });
});

test("a name's escape sequence is spelled out", () => {
  const { stdout } = play(8, 0, "\u001b[2JEve");
  expect(stdout).toContain("\\x1b[2JEve(0)");
  expect(stdout).not.toContain("\u001b");
});
