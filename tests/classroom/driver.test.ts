import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STONES_DRIVER } from "../../src/classroom/assignments/stones/driver.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { host } from "../support/host.ts";
import { scratchFolder } from "../support/trove.ts";
import { learner, mark, outcome } from "./marking.ts";

const GAME = readFileSync(learner("Game.java"), "utf8");
const main = (body) => `package stones; class Main { public static void main(String[] a) { ${body} } }`;

async function markFiles(files) {
  const assignment = { title: "Stones", javaDriver: STONES_DRIVER };
  const built = await buildProgram(resolveSubmission(scratchFolder(files), { assignment }), host);
  const marking = await mark("stones", built.command, built);
  const notes = [...(built.notes ?? []), ...marking.remarks.notes].join("\n");
  return { scores: marking.tasks.map(({ score }) => score), notes, ...outcome(marking) };
}

describe.runIf(spawnSync("javac", ["--version"]).status === 0)("Stones before Main", () => {
  test("a Main that only tries a turn is passed over, and a Scanner for each line costs nothing", async () => {
    const printsItself = GAME.replace("moves--;", "moves--; System.out.println(this);");
    const { scores } = await markFiles({
      "Game.java": printsItself,
      "Main.java": main("new Game().turn();"),
    });
    expect(scores).toEqual([5, 15, 10, 15, 15, 15, 0, 0]);
  });

  test("an isOver() that is wrong from the start costs its own task, also under a Main that is ahead", async () => {
    const { scores, causes, notes } = await markFiles({
      "Game.java": GAME.replace("return isOpen() || moves == 0;", "return true;"),
      "Main.java": main("new Game().play();"),
    });
    expect(scores).toEqual([5, 15, 10, 15, 15, 0, 0, 0]);
    expect(causes).toMatch(/isOver\(\) must return false/);
    expect(notes).toMatch(/Main.java does not compile.*play/);
  });

  test("a method that is not written yet is named", async () => {
    const { scores, causes } = await markFiles({ "Game.java": GAME.replace("void turn", "void later") });
    expect(scores).toEqual([5, 15, 0, 0, 0, 0, 0, 0]);
    expect(causes).toMatch(/no turn\(\) yet/);
  });
});
