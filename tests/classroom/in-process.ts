import { readFileSync } from "node:fs";
import { markPacman } from "../../src/classroom/marking/pacman/mark.ts";
import { markStones } from "../../src/classroom/marking/stones/mark.ts";
import { totalsOf } from "../../src/classroom/marking/totals.ts";
import { learner } from "./marking.ts";

const MAP_PATH = "/scratch/map.txt";
const load = (game) => new Function("require", "process", readFileSync(learner(`${game}.cjs`), "utf8"));
const GAMES = { stones: [markStones, load("stones")], pacman: [markPacman, load("pacman")] };

function play(program, command, script) {
  const withMap = (text) => text.replace("{map}", MAP_PATH);
  const files = { 0: script.input.map((line) => `${withMap(line)}\n`).join(""), [MAP_PATH]: script.map };
  const run = {
    ...script,
    output: "",
    errorOutput: "",
    ending: { kind: "exited", code: 0 },
    readInput: true,
  };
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
  return run;
}

/** Marks a JavaScript learner without starting a process, so that every mistake can be tried with many seeds. */
export async function markInProcess(game, switches, options = {}) {
  const [marker, program] = GAMES[game];
  const command = ["learner", ...(game === "pacman" ? ["{map}"] : []), ...switches.split(" ")];
  const runs = [];
  const runAll = async (scripts) => {
    runs.push(...scripts.map((script) => play(program, command, script)));
    return runs.slice(-scripts.length);
  };
  const tasks = await marker({ command, runs, runAll }, { seed: "1", ...options });
  return { tasks, totals: totalsOf(tasks, { anyOrder: true, ...options }) };
}

const SEEDS = Array.from({ length: Number(process.env.MARK_SEEDS ?? 4) }, (_, index) => String(index + 1));

export function markWithSeeds(game, switches) {
  return Promise.all(SEEDS.map((seed) => markInProcess(game, switches, { seed })));
}
