// The lessons take thousands of runs, so one process for each language runs them all, one after another.
// It is sent {files} to start a run. When the program reads, it says what was printed and is sent {typed}, with
// the files if they have changed. Nothing typed is the end of the input. At the end it says what was printed, and the
// exit code.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { EXTENSIONS } from "./answers.ts";

export const INTERPRETERS = { python: "python3", javascript: process.execPath };

export function startHost(language) {
  const script = fileURLToPath(new URL(`host.${EXTENSIONS[language]}`, import.meta.url));
  const child = spawn(INTERPRETERS[language], [script], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function send(message) {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    return JSON.parse((await replies.next()).value);
  }
  return {
    close: () => child.kill(),
    program: (files) => ({
      language,
      command: [language],
      folder: "lesson",
      listFiles: async () => Object.keys(files),
      readFile: async (path) => files[path],
      start: (setup) => startRun(send, { ...files }, setup),
    }),
  };
}

async function startRun(send, files, { files: given = [] }) {
  for (const { path, text } of given) files[path] = text;
  let [output, errorOutput, typed, hasInputEnded, readInput, ending] = ["", "", "", false, false];
  let hasNewFiles = false;
  async function goOn(message) {
    const reply = await send(message);
    output += reply.output;
    errorOutput += reply.errorOutput;
    if (reply.code === undefined) readInput = true;
    else ending = { kind: "exited", code: reply.code };
  }
  async function wait({ until }) {
    const hasLine = () => until === "line" && output.includes("\n");
    while (!ending && !hasLine() && (typed !== "" || hasInputEnded)) {
      const message = { files: hasNewFiles ? files : undefined, typed };
      [typed, hasNewFiles] = ["", false];
      await goOn(message);
    }
    const length = hasLine() ? output.indexOf("\n") + 1 : output.length;
    const printed = { output: output.slice(0, length), errorOutput, ending: hasLine() ? undefined : ending };
    [output, errorOutput] = [output.slice(length), ""];
    return printed;
  }
  const endInput = () => {
    hasInputEnded = true;
  };
  await goOn({ files });
  return {
    wait,
    endInput,
    type(line) {
      typed += `${line}\n`;
    },
    async writeFile(path, text) {
      [files[path], hasNewFiles] = [text, true];
    },
    async close() {
      endInput();
      return { ...(await wait({ until: "end" })), readInput };
    },
  };
}
