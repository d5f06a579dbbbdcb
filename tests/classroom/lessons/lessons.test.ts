import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PACMAN_SCHEME } from "../../../src/classroom/assignments/pacman/scheme.ts";
import { STONES_SCHEME } from "../../../src/classroom/assignments/stones/scheme.ts";
import { frameOf, scoreMatch, startMatch, usualMaxMoves } from "../../../src/classroom/bots/match.ts";
import { playProgram } from "../../../src/classroom/bots/program.ts";
import { LESSONS } from "../../../src/classroom/lessons/courses.ts";
import { LESSON_LANGUAGES, shortfallOf } from "../../../src/classroom/lessons/lesson.ts";
import { PACMAN_MAP } from "../../../src/classroom/lessons/materials.ts";
import { modelSolution } from "../../../src/classroom/lessons/solutions.ts";
import { markProgram } from "../../../src/classroom/marking/marking.ts";
import { levelText, readGame } from "../../../src/games/catalogue.ts";
import { solveLevel } from "../../../src/games/solve.ts";
import { withProgram } from "../../../src/host/local-program.ts";
import { oneFile } from "../../../src/web/runtime/code.ts";
import { host as computer } from "../../support/host.ts";
import { isInstalled } from "../../support/installed.ts";
import { rememberPacmanPlans } from "../../support/remember.ts";
import { runtime } from "../../web/runtime/in-node.ts";
import { EXTENSIONS, wrongAnswer } from "./answers.ts";
import { INTERPRETERS, startHost } from "./hosted.ts";

/** The checks are the same in each language, so each has seeds of its own. */
const seedsFor = (language) =>
  Array.from(
    { length: Number(process.env.MARK_SEEDS ?? 1) },
    (_, index) =>
      `${process.env.TEST_SEED ?? 1}-${index * LESSON_LANGUAGES.length + LESSON_LANGUAGES.indexOf(language)}`,
  );
const LIMITS = { timeoutMilliseconds: 60_000, jobs: 1 };
const lessonCalled = (id) => LESSONS.find((lesson) => lesson.id === id);

const CONSOLE_LESSONS = LESSONS.filter(({ task }) => task.kind === "console").map(({ id }) => id);

const filesBeside = (lesson, language) => [lesson[language].helper ?? [], lesson.task.files ?? []].flat();

function filesOf(lesson, language, source) {
  const beside = filesBeside(lesson, language).map(({ path, text }) => [path, text]);
  return Object.fromEntries([[`main.${EXTENSIONS[language]}`, source], ...beside]);
}

async function shortfallOn(task, program, level) {
  const par = solveLevel(level);
  const match = startMatch(level, usualMaxMoves(level, par));
  const fault = await playProgram(match, program, { ...LIMITS, onRemark() {} });
  return shortfallOf(task, {
    saved: match.saved(),
    result: scoreMatch(match.saved(), par, fault),
    remarks: "",
  });
}

/** What Check would hold against a program. Nothing if it passes. */
async function causesAgainst({ task }, program, seed) {
  if (task.kind === "bot") {
    const causes = [];
    for (const level of task.levels(seed)) causes.push(await shortfallOn(task, program, level));
    return causes.filter(Boolean).join("\n");
  }
  const { tasks } = await markProgram({ assignment: await task.assignment(), program, seed, ...LIMITS });
  const missed = tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed");
  const causes = missed.flatMap(({ finding }) => finding?.cause ?? []);
  expect(causes.length > 0, "a program that does not pass is told why").toBe(missed.length > 0);
  return causes.join("\n");
}

/** Only the marker's first run can count as a crash, so the marking is broken off at its second. */
async function markFirstRun(lesson, program, seed) {
  const enough = new Error("The first run is over.");
  let starts = 0;
  const start = (setup) => (starts++ === 0 ? program.start(setup) : Promise.reject(enough));
  await causesAgainst(lesson, { ...program, start }, seed).catch((error) => expect(error).toBe(enough));
  expect(starts).toBeGreaterThan(0);
}

rememberPacmanPlans();

for (const language of LESSON_LANGUAGES) {
  describe.runIf(isInstalled(INTERPRETERS[language]))(language, () => {
    const seeds = seedsFor(language);
    let host: ReturnType<typeof startHost>;
    beforeAll(() => {
      host = startHost(language);
    });
    afterAll(() => host.close());
    const programOf = (lesson, source) => host.program(filesOf(lesson, language, source));

    test.each(LESSONS.map(({ id }, index) => [id, index]))(
      "%s is passed by a right answer only",
      async (id, index) => {
        const lesson = LESSONS[index];
        const against = (source, seed) => causesAgainst(lesson, programOf(lesson, source), seed);
        const [model, wrong] = [modelSolution(id, language), wrongAnswer(id, language)];
        const start = lesson.carriesOn
          ? modelSolution(LESSONS[index - 1].id, language)
          : lesson[language].start;
        for (const seed of seeds) {
          expect(await against(model, seed), `the model, seed ${seed}`).toBe("");
          expect(await against(wrong.source, seed), `the slip, seed ${seed}`).toMatch(wrong.cause);
          // Any other start is tried with the first seed below.
          if (lesson.carriesOn || seed !== seeds[0])
            expect(await against(start, seed), `the start, seed ${seed}`).not.toBe("");
        }
        // What a learner who has skipped the earlier lessons starts from.
        expect(await against(lesson[language].start, seeds[0])).toMatch(/^(?!.*crashed).+/s);
        if (lesson.task.kind === "bot")
          expect(
            await shortfallOn(lesson.task, programOf(lesson, model), lesson.task.example()),
          ).toBeUndefined();
      },
    );

    test.each(["robot-loop", "robot-haul", "pacman-load", "lock-orders"])(
      "%s passes in the app's interpreter too",
      async (id) => {
        const lesson = lessonCalled(id);
        const program = runtime.program(
          oneFile(language, modelSolution(id, language), filesBeside(lesson, language)),
        );
        expect(await causesAgainst(lesson, program, seeds[0])).toBe("");
      },
    );

    test.each(CONSOLE_LESSONS)("in the app, %s tells a crash from the end of the input", async (id) => {
      const lesson = lessonCalled(id);
      const crashOf = async (source) => {
        const program = runtime.program(oneFile(language, source, filesBeside(lesson, language)));
        await markFirstRun(lesson, program, seeds[0]);
        return program.firstCrash()?.message;
      };
      const model = modelSolution(id, language);
      expect(await crashOf(model)).toBeUndefined();
      if (id === "stones-questions" || id === "pacman-load")
        expect(await crashOf(`${model}\nnothing()\n`)).toMatch(/nothing'? is not defined/);
    });

    test.each([
      ['"right"', /needs the letters "U", "D", "L" or "R", but it got .right./],
      ["bot.look", /put \(\) after its name/],
      ["bot.distance(bot.treasures())", /One cell is needed here/],
    ])("the helper says what is wrong with bot.move(%s)", async (argument, message) => {
      const [lesson] = LESSONS;
      const running = await programOf(lesson, lesson[language].start.replace('"L"', argument)).start({});
      running.type(frameOf(startMatch(lesson.task.example(), 1).state()).trimEnd());
      expect((await running.close()).errorOutput).toMatch(message);
    });

    test("a wrong haul is shown as a list, like the one that was typed", async () => {
      const lesson = lessonCalled("robot-haul");
      const program = programOf(lesson, lesson[language].start);
      const assignment = await lesson.task.assignment();
      const { tasks } = await markProgram({ assignment, program, seed: seeds[0], ...LIMITS });
      const { run, difference } = tasks[0].checks[0].finding;
      expect(difference.actual).toBe(run.input[0]);
    });

    test("a map that is written into the program earns nothing", async () => {
      const lesson = lessonCalled("pacman-load");
      const source = `${{ python: "print", javascript: "console.log" }[language]}(${JSON.stringify(PACMAN_MAP.text)})`;
      expect(await causesAgainst(lesson, programOf(lesson, source), seeds[0])).toMatch(
        /map is not in the output|map is wrong/,
      );
    });

    test.each(["par-nearest", "robot-wishlist", "robot-haul", "pacman-load"])(
      "%s passes as files on a disk too",
      async (id) => {
        const lesson = lessonCalled(id);
        const folder = mkdtempSync(join(tmpdir(), "trove-lesson-"));
        onTestFinished(() => rmSync(folder, { recursive: true }));
        const printing = { python: '\nprint("thinking")\n', javascript: '\nconsole.log("thinking");\n' }[
          language
        ];
        // The helper keeps what a bot prints from being taken for a move.
        const source = modelSolution(id, language).replace(/import.* bot\b.*/, `$&${printing}`);
        for (const [path, text] of Object.entries(filesOf(lesson, language, source)))
          writeFileSync(join(folder, path), text);
        const command = [INTERPRETERS[language], `main.${EXTENSIONS[language]}`];
        expect(
          await withProgram({ command, folder, copy: true }, computer, (program) =>
            causesAgainst(lesson, program, seeds[0]),
          ),
        ).toBe("");
      },
    );
  });
}

test("the last lesson of a game has all of the assignment's checks", async () => {
  const withoutTasks = (scheme) =>
    new Map(Object.entries(scheme).map(([check, [, ...rest]]) => [check, rest]));
  for (const [id, whole] of [
    ["stones-undo", STONES_SCHEME],
    ["pacman-win", PACMAN_SCHEME],
  ])
    expect(withoutTasks((await lessonCalled(id).task.assignment()).scheme)).toEqual(withoutTasks(whole));
  expect(readGame(PACMAN_MAP.text).value.warnings).toEqual([]);
});

test("a seed gives its own levels, and the same ones each time", () => {
  for (const { task } of LESSONS.filter(({ task }) => task.kind === "bot")) {
    const [one, again, other] = ["a", "a", "b"].map((seed) => task.levels(seed).map(levelText));
    expect(one).toEqual(again);
    expect(one).not.toEqual(other);
  }
});

test("work is stored under a lesson's id, so no two share one", () => {
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});
