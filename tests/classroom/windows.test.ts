import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { explainSilence } from "../../src/classroom/bots/silence.ts";
import { languageOf } from "../../src/classroom/languages.ts";
import { describeEnding, endingOfExit } from "../../src/classroom/program.ts";
import { orphansIn } from "../../src/host/windows-tree.ts";
import { defineBot } from "../../src/terminal/bot/command.ts";
import { withDashes } from "../../src/terminal/io/dashes.ts";
import { defineMark } from "../../src/terminal/mark/command.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["bot --suite pacman python3 -u bot.py", "bot --suite pacman -- python3 -u bot.py"],
  ["bot rings maze.txt --watch java -cp . Bot", "bot rings maze.txt --watch -- java -cp . Bot"],
  ["bot rings cargo run -- fast", "bot rings -- cargo run -- fast"],
  ["bot rings -- node bot.js --json", "bot rings -- node bot.js --json"],
  ["bot rings --json", "bot rings --json"],
  ["mark stones --from map", "mark stones --from map"],
  ["mark stones java Main --seed 2", "mark stones --seed 2 -- java Main"],
  ["mark pacman python3 pacman.py map", "mark pacman -- python3 pacman.py {map}"],
  ["mark pacman ./pacman --level= map", "mark pacman -- ./pacman --level={map}"],
  [
    "mark pacman java Main -encodedCommand bQBhAHAA -inputFormat xml -outputFormat text",
    "mark pacman -- java Main {map}",
  ],
  ["solve rings map", "solve rings map"],
])("from PowerShell, %s is read as %s", async (given, meant) => {
  vi.stubEnv("PSModulePath", "modules");
  const program = new Command();
  for (const define of [defineBot, defineMark]) define(program);
  expect((await withDashes(program, given.split(" "))).join(" ")).toBe(meant);
});

test.each([
  [3221225477, "killed", "crashed with a bad memory access (exit code 3221225477)"],
  [3221225725, "killed", "crashed with a stack overflow (exit code 3221225725)"],
  [3221225616, "killed", "crashed with exit code 3221225616"],
  [4294967295, "exited", "crashed with exit code 4294967295"],
  [0, "exited", "ended"],
])("exit code %i counts as %s", (code, kind, words) => {
  expect(endingOfExit(code).kind).toBe(kind);
  expect(describeEnding(endingOfExit(code))).toBe(words);
});

test("an orphan is a child that began while its parent ran, and not one of another with that id", () => {
  const table = "11 7 150\r\n12 7 90\r\n13 7 210\r\n14 8 150\r\n";
  expect(orphansIn(table, [{ pid: 7, start: 100, end: 200 }])).toEqual([11]);
});

test.each([
  ["./bot", "reading", "", /fflush/, /loop|Python|Java/],
  ["C:\\Java\\bin\\java.exe", "reading", "", /flush the writer/, /fflush|loop/],
  ["python3", "reading", "", /waiting for more input/, /flush|loop/],
  ["./bot", "working", "", /loop that never ends.*starts/, /flush/],
  ["./bot", undefined, "", /fflush.*loop that never ends/, /Python|Java/],
  ["node", "reading", "R", /"R", but no line end/, /flush|loop/],
])("a silent %s that is %s gets advice that fits", (name, activity, output, wanted, unwanted) => {
  const ending = { kind: "timed-out", milliseconds: 5000, activity };
  const advice = explainSilence({ ending, output, isFirstTurn: true, language: languageOf([name]) });
  expect(advice).toMatch(wanted);
  expect(advice).not.toMatch(unwanted);
});
