import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ASSIGNMENTS } from "../../src/classroom/assignments/built-in.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { STONES_DRIVER } from "../../src/classroom/assignments/stones/driver.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { programOf } from "../assignments/support.ts";
import { host } from "../support/host.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { playFewGames } from "./few-games.ts";
import { markInProcess } from "./in-process.ts";
import { learner, outcome } from "./marking.ts";
import { useOneJavac } from "./quick-java.ts";

const GAME = readFileSync(learner("Game.java"), "utf8");
const main = (body) => `package stones; class Main { public static void main(String[] a) { ${body} } }`;

const seed = process.env.TEST_SEED ?? "1";

beforeAll(() => (isInstalled("javac") ? useOneJavac(host) : undefined));

/** A faultless recording plays the games of Main, so Java starts only to call the methods of Game. */
async function withRecordedMain(program) {
  const { runs } = await markInProcess("stones", "", { seed });
  const recording = programOf(function* ({ name }) {
    const screens = runs.find((run) => run.name === name).output.split(/(?<=: )/);
    for (const screen of screens.slice(0, -1)) yield screen;
    return screens.at(-1);
  });
  return { ...program, start: (setup) => (setup.args ? program : recording).start(setup) };
}

async function markFiles(files, adapt = async (program) => program) {
  const assignment = { title: "Stones", javaDriver: STONES_DRIVER };
  const built = await buildProgram(resolveSubmission(scratchFolder(files), { assignment }), host);
  const options = { seed, anyOrder: true, timeoutMilliseconds: 60_000, jobs: 2 };
  const marking = await withProgram({ folder: learner("."), ...built }, host, async (program) =>
    markProgram({ ...options, assignment: await ASSIGNMENTS.stones.load(), program: await adapt(program) }),
  );
  const notes = [...(built.notes ?? []), ...marking.remarks.notes].join("\n");
  return { scores: marking.tasks.map(({ score }) => score), notes, ...outcome(marking) };
}

describe.runIf(isInstalled("javac"))("Stones before Main", () => {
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
    playFewGames();
    const { scores, causes } = await markFiles({ "Game.java": GAME.replace("void turn", "void later") });
    expect(scores).toEqual([5, 15, 0, 0, 0, 0, 0, 0]);
    expect(causes).toMatch(/no turn\(\) yet/);
  });
});

describe.runIf(isInstalled("javac"))("Game must do the work, whatever Main prints", async () => {
  const { files } = await modelOf(await ASSIGNMENTS.stones.load());
  const model = Object.fromEntries(files.map(({ path, text }) => [path, text]));
  const changed = (game, body = "new Game().play();") => ({
    ...model,
    "Game.java": game(model["Game.java"]),
    "Main.java": `class Main { public static void main(String[] a) { ${body} } }`,
  });
  /** Keeps each method's work under another name, and leaves the method itself hollow. */
  const hollow = (names, stubs) => (game) =>
    game.replace(new RegExp(`\\b(${names})\\(\\)`, "g"), "$1Really()").replace(/}\s*$/, `${stubs} }`);

  test("an empty Game", async () => {
    const files = { "Stones.java": readFileSync(learner("Stones.java")), "Game.java": "class Game {}" };
    const { scores, causes } = await markFiles(files);
    expect(scores).toEqual([5, 0, 0, 15, 15, 0, 0, 10]);
    expect(causes).toMatch(/no toString\(\).*\n.*no turn\(\).*\n.*no isOver\(\).*\n.*no play\(\)/);
  });

  test.each([
    [
      "a hollow turn() and play()",
      changed(hollow("turn|play", "public void turn() {} public void play() {}"), "new Game().playReally();"),
      [5, 15, 0, 15, 15, 15, 0, 10],
      /turn\(\) must read a move.*\n.*play\(\) prints nothing/,
    ],
    [
      "a hollow isOver(), and a toString() that prints",
      changed((game) =>
        hollow(
          "isOver",
          "public boolean isOver() { return false; }",
        )(game)
          .replaceAll("ui.showState(this)", "toString()")
          .replace("return line + chest;", "System.out.println(line + chest); return line + chest;"),
      ),
      [5, 0, 10, 15, 15, 0, 15, 10],
      /toString\(\) prints.*\n.*isOver\(\) must return true/,
    ],
    [
      "a constructor that plays",
      changed((game) => game.replace("askName());", "askName()); play();"), "new Game();"),
      [0, 15, 10, 15, 15, 15, 15, 10],
      /^The constructor of Game plays the game/,
    ],
  ])("%s", async (_, files, scores, causes) => {
    expect(await markFiles(files, withRecordedMain)).toMatchObject({
      scores,
      causes: expect.stringMatching(causes),
    });
  });
});
