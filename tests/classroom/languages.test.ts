import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { rememberPacmanPlans } from "../support/remember.ts";
import { scratchFolder, TROVE } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { playFewGames } from "./few-games.ts";
import { learner, mark, outcome } from "./marking.ts";
import { QUICK_JAVAC, QUICK_JVM } from "./quick-java.ts";

rememberPacmanPlans();

const correctness = async (game, command) => (await mark(game, command)).totals.correctness;

test.each([
  ["stones", []],
  ["pacman", ["{map}"]],
  ["pacman", []],
])("our own trove %s %s gets 100", async (game, rest) => {
  expect(await correctness(game, [process.execPath, TROVE, game, ...rest])).toBe(100);
});

test.runIf(isInstalled("javac"))("Java gets 100 with a second Scanner, which is noted", async () => {
  const folder = scratchFolder({ "Stones.java": readFileSync(learner("Stones.java")) });
  execFileSync("javac", [...QUICK_JAVAC, "-d", folder, learner("Stones.java")]);
  const java = ["java", ...QUICK_JVM, "-cp", folder, "Stones"];
  const words = ["mark", "stones", "--json", "--timeout", "60", "--", ...java, "again"];
  const { status, json: result } = trove(words, { cwd: folder });
  expect(status).toBe(0);
  // No folder is named, so its arrays are not looked for.
  expect(result).toMatchObject({ correctness: 100, status: "marked" });
  expect(result.notes.join()).toMatch(/Stones.java, line 22: A second Scanner/);
  await expect(mark("stones", ["java", "-cp", folder, "Main"])).rejects.toThrow(/Could not find or load/);
});

test.runIf(isInstalled("gcc"))("C gets 100, and a crash that loses its output costs one task", async () => {
  const program = join(scratchFolder(), "stones.exe");
  execFileSync("gcc", ["-w", "-o", program, learner("stones.c")]);
  expect(await correctness("stones", [program])).toBe(100);
  const { failed, blocked, causes } = outcome(await mark("stones", [program, "crash"]));
  expect({ failed, blocked }).toEqual({ failed: ["Picking up/dropping stones"], blocked: [] });
  expect(causes).toMatch(/crashed/);
});

test.runIf(isInstalled("python3"))(
  "a final pause gets its Enter, and a loop that reads on is no pause",
  async () => {
    const endingIn = (last) => ["python3", "-c", `${readFileSync(learner("stones.py"), "utf8")}\n${last}`];
    expect(await correctness("stones", endingIn("input()"))).toBe(100);
    playFewGames();
    expect(outcome(await mark("stones", endingIn("while True: input()"))).failed).toEqual(["Loops"]);
  },
);

test.runIf(isInstalled("python3"))("Python gets 100 in Pacman", async () => {
  expect(await correctness("pacman", ["python3", learner("pacman.py"), "{map}"])).toBe(100);
});
