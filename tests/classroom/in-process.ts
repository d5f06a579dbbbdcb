import { readFileSync } from "node:fs";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { ASSIGNMENTS } from "../../src/terminal/mark/options.ts";
import { learner, SEEDS } from "./marking.ts";

const MAP_PATH = "/scratch/map.txt";
const load = (game) => new Function("require", "process", readFileSync(learner(`${game}.cjs`), "utf8"));
const GAMES = { stones: load("stones"), pacman: load("pacman") };

function play(program, command, script) {
  const withMap = (text) => text.replace("{map}", MAP_PATH);
  const files = {
    0: script.input.map((line) => `${withMap(line)}\n`).join(""),
    [MAP_PATH]: script.files?.[0].text,
  };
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
    program(() => fs, { argv: ["node", ...command.map(withMap)], exit: raise });
  } catch (thrown) {
    run.ending.code = thrown instanceof Error ? 1 : thrown;
    if (thrown instanceof Error) run.errorOutput = String(thrown);
  }
  return { wait: async () => run, close: async () => run };
}

/** Marks a JavaScript learner without starting a process, so that every mistake can be tried with many seeds. */
export async function markInProcess(game, switches, options = {}) {
  const command = ["learner", ...(game === "pacman" ? ["{map}"] : []), ...switches.split(" ")];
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
