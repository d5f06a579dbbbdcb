import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { textReport } from "../../src/classroom/reports/text.ts";
import { rememberPacmanPlans } from "../support/remember.ts";
import { scratchFolder } from "../support/trove.ts";
import { playFewGames } from "./few-games.ts";
import { markInProcess } from "./in-process.ts";
import { learner, mark, outcome, stones } from "./marking.ts";
import { expectGone, posix, script } from "./processes.ts";

rememberPacmanPlans();

const seed = process.env.TEST_SEED ?? "1";
const flood = (text) => `for (;;) try { require('fs').writeSync(1, ${text}.repeat(500)) } catch {}`;

describe.each(["stones", "pacman"])("in %s, a program earns nothing and is told why if it", (game) => {
  test.each([
    ["crashes", "throw new RangeError('Oops')", /crashed with exit code 1: "RangeError: Oops/],
    game === "stones"
      ? ["prints without end", flood("'0 1 2 3 4 * \\n'"), /without end/]
      : ["prints one line without end", flood("'*: Move '"), /without end/],
    ["prints bytes", "process.stdout.write(Buffer.from([255, 0, 254, 1]))", /not text/],
    [
      "prints escape codes",
      "console.log('\\x1b]0;title\\x07\\x1b[2J\\x9b31m'); throw 'Error \\x1b[31m'",
      /crashed|code/,
    ],
  ])("%s", async (_, source, cause) => {
    playFewGames();
    const marking = await mark(game, [...script(source), "{map}"]);
    expect(marking.totals.anyOrder).toBe(0);
    expect(outcome(marking).causes).toMatch(cause);
    const report = textReport(marking);
    expect(report.join("")).not.toMatch(/\p{Cc}/u);
    expect(report.length).toBeLessThan(70);
  });

  test("hangs, which costs only a few timeouts", async () => {
    const marking = await mark(game, [...script("for (;;);"), "{map}"], { timeoutMilliseconds: 300 });
    expect(marking.totals.anyOrder).toBe(0);
    expect(outcome(marking).causes).toMatch(/timed out after 0.3 s, and never read its input/);
    expect(marking.runs.length).toBeLessThanOrEqual(3);
  });
});

test("a stored transcript of Stones earns nothing, even the right one", async () => {
  playFewGames();
  const { runs } = await markInProcess("stones", "", { seed });
  const source = `require('fs').readFileSync(0); process.stdout.write(${JSON.stringify(runs[0].output)})`;
  const marking = await mark("stones", script(source));
  expect(marking.totals.anyOrder).toBe(0);
  expect(outcome(marking).causes).toMatch(/same output for every input/);
});

test("the questions earn nothing from a program that never reads the answers", async () => {
  playFewGames();
  const { runs } = await markInProcess("stones", "questions-only", { seed });
  const marking = await mark("stones", script(`process.stdout.write(${JSON.stringify(runs[0].output)})`));
  expect(marking.totals.anyOrder).toBe(0);
  expect(outcome(marking).causes).toMatch(/never reads/);
});

test("one hang does not sink the other checks", async () => {
  const marking = await mark("stones", stones("hangs-on-nothing"), { timeoutMilliseconds: 3000, jobs: 4 });
  expect(outcome(marking).failed).toEqual(["Picking up items"]);
  expect(outcome(marking).causes).toMatch(/timed out/);
  expect(marking.totals.anyOrder).toBeGreaterThan(80);
});

test.runIf(posix)("a child that holds the pipe fails the closing line, and is not left behind", async () => {
  playFewGames();
  const pids = join(scratchFolder(), "pids");
  const command = ["sh", "-c", 'sleep 600 & echo $! >> "$0"; "$1" "$2"', pids, ...stones()];
  const marking = await mark("stones", command, { jobs: 4 });
  expect(outcome(marking).failed).toEqual(["Loops"]);
  expect(outcome(marking).causes).toMatch(/left a child process/);
  await expectGone(readFileSync(pids, "utf8").trim().split("\n").map(Number));
});

test("a program that is not there gets no mark at all", async () => {
  await expect(mark("stones", ["no-such-program-anywhere"])).rejects.toThrow(/no such program/);
  await expect(mark("pacman", [process.execPath, learner("absent.cjs")])).rejects.toThrow(
    /Cannot find module/,
  );
});
