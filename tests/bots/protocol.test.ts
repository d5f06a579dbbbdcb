import { expect, test } from "vitest";
import { frameOf, startMatch } from "../../src/classroom/bots/match.ts";
import { makeGameFile } from "../../src/games/catalogue.ts";
import { huntFile, load, pacmanFile, stonesFile } from "../support/games.ts";

function after(file, ...answers) {
  const match = startMatch(load(file), 20);
  const fault = answers.map((line) => match.answer(line)).at(-1);
  return { fault, frame: frameOf(match.state()), moves: makeGameFile(match.saved()).moves };
}

const CORRIDOR = pacmanFile(["*****", "*@ $*", "*****"]);
const TWO_ROBOTS = huntFile(["Rsx.c", "R...t"], { level: 3, wishlist: { square: 1, circle: 1 }, seconds: 2 });

// Bots in the wild read these frames, so a later release may add lines but change none.
test("a Pacman frame", () => {
  expect(after(CORRIDOR).frame).toBe("game pacman\nstep 0\nmap 3 5\n*****\n*@ $*\n*****\ngo\n");
});

test("a Stones frame, which a name cannot break", () => {
  expect(after(stonesFile({ name: "A\ngo" }), "RRRRPRD").frame).toBe(
    "game stones\nstep 7\nleft 93\nchest $\nline A\\x0ago(5) #(1) @(2) %(3) (4) Treasure/6\\(5)\ngo\n",
  );
});

test("a hunt's frame", () => {
  expect(after(TWO_ROBOTS, "R RR").frame).toBe(`game hunt
step 2
left 8
want square 0
want circle 1
want triangle 0
score square 50
score circle 75
score triangle 100
robot 0 0 1 1 0
robot 1 1 2 0 0
map 2 5
..x.c
....t
go
`);
});

test("either case will do, a bump is no move, and moves after the end are ignored", () => {
  expect(after(CORRIDOR, "u r", "RRRL?")).toMatchObject({ fault: undefined, moves: "RR" });
});

test("in a hunt a bump is a wait, and so is a move during a stall", () => {
  expect(after(TWO_ROBOTS, "RRRRRR D").moves).toEqual(["RR...R", "......"]);
});

test.each([
  [CORRIDOR, "R.", 'Unknown move "." in the answer "R."'],
  [CORRIDOR, " ", "empty line"],
  [TWO_ROBOTS, "RR", "one word each"],
  [CORRIDOR, "U".repeat(21), "more than 20 moves, 20 of them into a wall"],
])("a wrong answer is a fault: %#", (file, line, reason) => {
  expect(after(file, line).fault.message).toContain(reason);
});

test("the last allowed move may win", () => {
  expect(after(CORRIDOR, `${"U".repeat(18)}RR`)).toMatchObject({ fault: undefined, moves: "RR" });
});
