import { readFileSync } from "node:fs";
import { PACMAN_ASSIGNMENT } from "../../src/classroom/assignments/pacman/mark.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { generatePacman } from "../../src/games/pacman/generate.ts";
import { drawMap } from "../../src/games/pacman/text.ts";
import { learner, SEEDS } from "./marking.ts";

const pacman = new Function("require", "process", "module", readFileSync(learner("pacman.cjs"), "utf8"));

const raise = (thrown) => {
  throw thrown;
};

/** Runs the learner up to each read of a line, on files that are held in memory. */
function start(command, ownFiles, { args = [], files = [] }) {
  const disk = { ...ownFiles, ...Object.fromEntries(files.map(({ path, text }) => [path, text])) };
  const withMap = (text) => text.replace("{map}", files[0].path);
  let [output, errorOutput, ending, giveLine, wake] = ["", ""];
  let stopped = Promise.resolve();
  const run = () => {
    stopped = new Promise((resolve) => {
      wake = resolve;
    });
  };
  const next = () =>
    new Promise((resolve) => {
      giveLine = resolve;
      wake();
    });
  const node = {
    readFileSync: (path) => disk[path] ?? raise(new Error(`No file ${path}.`)),
    writeSync: (_, text) => {
      output += text;
    },
    createInterface: () => ({ [Symbol.asyncIterator]: () => ({ next }) }),
  };
  const give = (line) => {
    if (ending) return;
    run();
    giveLine(line);
  };
  const module = {};
  run();
  pacman(() => node, { argv: ["node", ...[...command, ...args].map(withMap)], exit: raise }, module);
  module.exports.catch((thrown) => {
    ending = { kind: "exited", code: thrown instanceof Error ? 1 : thrown };
    if (thrown instanceof Error) errorOutput = String(thrown);
    wake();
  });
  return {
    async wait() {
      await stopped;
      const printed = { output, errorOutput, ending };
      [output, errorOutput] = ["", ""];
      return printed;
    },
    type: (line) => give({ value: withMap(line) }),
    endInput: () => give({ done: true }),
    writeFile: async (path, text) => Object.assign(disk, { [path]: text }),
    close: async () => ({ output, errorOutput, ending, readInput: true }),
  };
}

/** Marks the learner without starting a process. With `files` it is a folder handed in, and is not told its map. */
export function markInProcess(habits, { files, ...options } = {}) {
  const words = habits.split(" ").filter(Boolean);
  const command = ["learner", ...(files ? [] : ["{map}"]), ...words];
  const program = {
    command,
    folder: "handed-in",
    start: async (setup) => start(command, files, setup),
    listFiles: async () => Object.keys(files ?? {}),
    readFile: async (path) => files[path],
  };
  return markProgram({ assignment: PACMAN_ASSIGNMENT, program, seed: "1", jobs: 1, ...options });
}

/** Marks a program that reads nothing, and prints what `textFor` makes of the map that it is given. */
export function markPrinter(textFor, { isToldMap = true, ...options } = {}) {
  async function start({ files }) {
    let output = textFor(files[0].text);
    function take() {
      const printed = { output, errorOutput: "", ending: { kind: "exited", code: 0 } };
      output = "";
      return printed;
    }
    return {
      wait: async () => take(),
      type() {},
      endInput() {},
      async writeFile() {},
      close: async () => ({ ...take(), readInput: false }),
    };
  }
  const command = isToldMap ? ["printer", "{map}"] : ["printer"];
  const program = { command, folder: "handed-in", start, listFiles: async () => [], async readFile() {} };
  const seed = process.env.TEST_SEED ?? "1";
  return markProgram({ assignment: PACMAN_ASSIGNMENT, program, seed, jobs: 1, ...options });
}

export const markWithSeeds = (habits) => Promise.all(SEEDS.map((seed) => markInProcess(habits, { seed })));

export function ownMap(rows = 12, columns = 12, ghosts = undefined) {
  return `${drawMap(generatePacman({ seed: "own", rows, columns, ghosts }).value.level).join("\n")}\n`;
}
