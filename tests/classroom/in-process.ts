import { readFileSync } from "node:fs";
import { ASSIGNMENTS } from "../../src/classroom/assignments/built-in.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { learner, SEEDS } from "./marking.ts";

const load = (game) => new Function("require", "process", readFileSync(learner(`${game}.cjs`), "utf8"));
const GAMES = { stones: load("stones") };

function play(program, command, script) {
  const files = { 0: script.input.map((line) => `${line}\n`).join("") };
  const run = { output: "", errorOutput: "", ending: { kind: "exited", code: 0 }, readInput: true };
  const raise = (thrown) => {
    throw thrown;
  };
  const fs = {
    readFileSync: (path) => files[path] ?? raise(new Error(`No file ${path}.`)),
    writeSync: (_, text) => {
      run.output += text;
    },
  };
  try {
    program(() => fs, { argv: ["node", ...command], exit: raise });
  } catch (thrown) {
    run.ending.code = thrown instanceof Error ? 1 : thrown;
    if (thrown instanceof Error) run.errorOutput = String(thrown);
  }
  return { wait: async () => run, close: async () => run };
}

/** Marks a JavaScript learner without starting a process, so that every mistake can be tried with many seeds. */
export async function markInProcess(game, switches, options = {}) {
  const command = ["learner", ...switches.split(" ")];
  const program = {
    command,
    takesInputAtOnce: true,
    start: async (setup) => play(GAMES[game], command, setup),
  };
  const assignment = await ASSIGNMENTS[game].load();
  return markProgram({ assignment, program, seed: "1", anyOrder: true, jobs: 1, ...options });
}

export function markWithSeeds(game, switches) {
  return Promise.all(SEEDS.map((seed) => markInProcess(game, switches, { seed })));
}
