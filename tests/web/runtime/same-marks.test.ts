import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../../src/classroom/assignments/file/assignment.ts";
import { markProgram } from "../../../src/classroom/marking/marking.ts";
import { unwrap } from "../../../src/core/problem.ts";
import { withProgram } from "../../../src/host/local-program.ts";
import { host } from "../../support/host.ts";
import { isInstalled } from "../../support/installed.ts";
import { scratchFolder } from "../../support/trove.ts";
import { FAILING, WORKING } from "./beginners.ts";
import { runtime } from "./in-node.ts";
import { folder, javascript, python } from "./programs.ts";

const ASSIGNMENT = `trovekit: assignment
version: 1
title: Twice
tasks:
  - { name: First, marks: 50, cases: [{ input: [Ada, "3"], lines: [done] }] }
  - { name: Second, marks: 50, cases: [{ input: [Bo, "4"], lines: [done] }] }
`;

const mark = (program) =>
  markProgram({
    assignment: unwrap(parseAssignment(ASSIGNMENT, "a.yaml")),
    program,
    seed: "1",
    jobs: 1,
    timeoutMilliseconds: 60_000,
  });
const outcomeOf = ({ tasks, runs }) => ({
  scores: tasks.map(({ score }) => score),
  runs: runs.map(({ output, ending }) => [output, ending]),
});

function markOnHost({ language, entry, files }) {
  const root = scratchFolder();
  for (const { path, text } of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const command = [language === "python" ? "python3" : process.execPath, entry];
  return withProgram({ command, folder: root, copy: true }, host, mark);
}

test.each([
  [python("import threading\nthreading.Thread(target=print).start()"), /cannot start threads/],
  [python("import os\nos.system('ls')"), /cannot start other programs/],
  [python("import subprocess\nsubprocess.check_output(['ls'])"), /cannot start other programs/],
  [python("import multiprocessing\nmultiprocessing.Process(target=print).start()"), /cannot start other/],
  [python("import zoneinfo\nzoneinfo.ZoneInfo('Europe/Paris')"), /time zones/],
  [python("import turtle"), /turtle needs a window/],
  [python("import tkinter"), /tkinter needs a window/],
  [python("import msvcrt"), /not single keys/],
  [javascript("process.stdin.setRawMode(true)"), /not single keys/],
  [javascript("require('child_process').execSync('ls')"), /cannot start other programs/],
  [folder({ "main.mjs": "import './a.mjs'", "a.mjs": "await 1" }), /only the file that you run/],
])("what only a terminal can do is explained, and gets no mark (%#)", async (code, sentence) => {
  expect((await runtime.runConsole(code)).error.advice).toMatch(sentence);
  await expect(mark(runtime.program(code))).rejects.toThrow(/workshop|does not have here/);
});

describe.runIf(isInstalled("python3"))("the workshop and trove mark", () => {
  const programs = [
    ...Object.entries(WORKING).map(([name, files]) => [name, 50, files]),
    ...Object.entries(FAILING).map(([name, files]) => [name, 0, files]),
  ];
  // Python takes seconds to start again after this program, so it goes last.
  const isLast = ([name]) => Number(name === "a changed Python library");
  test.each(programs.toSorted((a, b) => isLast(a) - isLast(b)))("agree on %s", async (_, score, files) => {
    const code = folder(files);
    const onHost = outcomeOf(await markOnHost(code));
    expect(outcomeOf(await mark(runtime.program(code)))).toEqual(onHost);
    expect(onHost.scores).toEqual([score, score]);
  });
});
