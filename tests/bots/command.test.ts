import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { expectGone } from "../classroom/processes.ts";
import { huntFile } from "../support/games.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const PATIENT = ["--timeout", "60"];
/** Winning a maze does not depend on its par, which is slow to prove. */
const ANY_PAR = ["--time-limit", "0.001"];
const LEVELS = { "right.txt": "*@ $*", "left.txt": "*$ @*" };

/** A bot that goes right, but runs `onLeft` instead on the level whose ghost is to the left. */
function race(onLeft, options = PATIENT) {
  const source = `let isLeft;
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      isLeft ||= line === "*$ @*";
      if (line === "go") isLeft ? eval(${JSON.stringify(onLeft)}) : console.log("R");
    });`;
  const cwd = scratchFolder(LEVELS);
  return {
    cwd,
    ran: trove(["bot", "left.txt", "right.txt", ...options, "--", process.execPath, "-e", source], { cwd }),
  };
}

test("the table has each level against nearest and par, and a total", () => {
  expect(race('console.log(globalThis.began ? "L" : "LR"); globalThis.began = true').ran).toMatchObject({
    status: 0,
    stdout: `Level      Outcome          Moves  Nearest  Par  Gap
left.txt   won                  4        2    2   +2  +100.0%
right.txt  won                  2        2    2    0
Total      2 of 2 finished      6        4    4   +2   +50.0%
`,
  });
});

test.each([
  ["unknown-move", 'console.log("L\\x1b[2J")', 1],
  ["crashed", "throw new Error()", 0],
  ["ended-early", "process.exit(0)", 0],
  ["endless-output", 'for (;;) try { require("fs").writeSync(1, "x".repeat(9999)) } catch {}', 0],
  ["too-many-moves", 'console.log("U".repeat(520))', 0],
])("%s ends that level with its step, and the next is still played", (code, onLeft, length) => {
  const { json, status } = race(onLeft, [...PATIENT, "--json"]).ran;
  expect(json.levels).toMatchObject([
    { file: "left.txt", outcome: "failed", length, par: 2, fault: { code } },
    { file: "right.txt", outcome: "won", length: 2, par: 2 },
  ]);
  expect(status).toBe(1);
});

test("silence is explained", () => {
  expect(race("", ["--timeout", "0.5"]).ran.stdout).toMatch(
    /left.txt, step 0.*: The bot gave no answer in 0.5 s\. It /,
  );
});

test("no process is left behind", async () => {
  const { cwd } =
    race(`const { pid } = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 99)"]);
    require("fs").writeFileSync("pids", process.pid + " " + pid); setInterval(() => {}, 99); console.log("LL")`);
  await expectGone(readFileSync(join(cwd, "pids"), "utf8").split(" ").map(Number));
});

test("standard error is shown with its step, as text", () => {
  const { stderr } = race('console.error("\\x1b[31mthinking"); console.log("L")').ran;
  expect(stderr).toContain("left.txt, step 0: \\x1b[31mthinking\nleft.txt, step 1: \\x1b[31mthinking\n");
});

test("replays are kept, of a failed level too", () => {
  const { cwd } = race('console.log("L?")', [...PATIENT, "--save", "out"]);
  const replays = readdirSync(join(cwd, "out")).map(
    (name) => trove(["replay", join("out", name), "--json"], { cwd }).json,
  );
  expect(replays).toMatchObject([
    { outcome: "playing", length: 1 },
    { outcome: "won", length: 2 },
  ]);
});

test.each([
  [["rings", "--", "no-such-program"], "no-such-program"],
  [["rings"], "after --"],
  [["--", "node"], "Name the levels"],
  [["rings", "nowhere.txt", "--", "node"], "no such file"],
  [["rings", "--seed", "a", "--", "node"], "works only with --generate"],
])("%j is bad usage, not a lost race", (args, cause) => {
  expect(trove(["bot", ...args])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

const STARTER = [process.execPath, resolve("bots/starter.mjs")];

test("fresh levels follow the seed", () => {
  const pars = (seed) =>
    trove(["bot", "--generate", "2", "--seed", seed, ...PATIENT, "--json", "--", ...STARTER]).json.levels;
  const first = pars("a");
  expect(pars("a")).toEqual(first);
  expect(pars("b")).not.toEqual(first);
});

test("a hunt that cannot be completed is finished by a haul as good as par's", () => {
  const cwd = scratchFolder({
    best: huntFile(["R.t.........s"], { seconds: 1 }),
    poorer: huntFile(["t...R.s"], { seconds: 1 }),
  });
  expect(
    trove(["bot", "best", "poorer", ...PATIENT, "--json", "--", ...STARTER], { cwd }).json.levels,
  ).toMatchObject([
    { outcome: "timeout", finished: true, length: 2, gap: 0 },
    { outcome: "timeout", finished: false, gap: null },
  ]);
});

test("an unproven par is marked", () => {
  const level = trove(
    "generate pacman --seed a --style cave --rows 60 --columns 60 --ghosts 400".split(" "),
  ).stdout;
  const { stdout } = trove(["bot", "-", ...ANY_PAR, "--max-moves", "1", ...PATIENT, "--", ...STARTER], {
    input: level,
  });
  expect(stdout).toMatch(/\d\* .*\* This is the best route found/s);
});

const PUZZLES = [
  "--generate",
  "3",
  "--game",
  "stones",
  "--seed",
  "1",
  "levels/course/stones/below-zero.json",
];

test("the JavaScript starter finishes every suite", () => {
  const { json, status } = trove([
    "bot",
    "--suite",
    "all",
    ...PUZZLES,
    ...PATIENT,
    "--json",
    "--",
    ...STARTER,
  ]);
  expect([status, json.total.finished, json.total.parProven]).toEqual([0, 22, true]);
});

test.runIf(isInstalled("python3"))("the Python starter finishes every suite", () => {
  for (const suite of [["pacman", ...ANY_PAR], ["hunt"], ["stones", ...PUZZLES]])
    expect(trove(["bot", "--suite", ...suite, ...PATIENT, "--", "python3", "bots/starter.py"]).status).toBe(
      0,
    );
});

test.runIf(isInstalled("javac"))("the Java starter finishes each kind of level", () => {
  const classes = scratchFolder();
  // A JVM starts for each level, and these options shorten its start.
  const quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
  const options = [...quick.map((option) => `-J${option}`), "-XDstringConcat=inline"];
  expect(spawnSync("javac", [...options, "-d", classes, "bots/Starter.java"]).status).toBe(0);
  const java = ["java", ...quick, "-cp", classes, "Starter"];
  const levels = ["rings", "hunt-1", "hunt-2", "hunt-3", "stones-10", "levels/course/stones/below-zero.json"];
  const puzzle = ["--generate", "1", "--game", "stones", "--seed", "1"];
  expect(trove(["bot", ...levels, ...puzzle, ...PATIENT, "--", ...java]).status).toBe(0);
});

test.runIf(isInstalled("python3"))("the tutorial leads from one level to beating nearest-first", () => {
  const play = (name, levels) =>
    trove(["bot", ...levels, ...PATIENT, "--json", "--", "python3", "-B", `bots/tutorial/${name}.py`]).json;
  // On a crowded map, best_order thinks for two seconds.
  const small = ["corridor", "corner", "detour", "lure"];
  const first = play("first_move", small);
  const search = play("search", ["--suite", "pacman", ...ANY_PAR]);
  const bestOrder = play("best_order", small);
  expect([first.total.finished, search.total.finished, bestOrder.total.finished]).toEqual([1, 9, 4]);
  expect(bestOrder.levels.find(({ file }) => file === "lure")).toMatchObject({
    gap: 0,
    length: 17,
    nearest: 21,
  });
  expect(search.total.length).toBe(search.total.nearest);
  expect(bestOrder.total.length).toBeLessThan(bestOrder.total.nearest);
});
