// Runs the built command again and again in one process. See warm.ts for the messages.
import { openSync, readSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const [trove, requestPipe, replyPipe] = process.argv.slice(2);
const [requests, replies] = [openSync(requestPipe, "r"), openSync(replyPipe, "w")];
const buffer = Buffer.alloc(65536);
// Loading the command runs it. With no arguments it only prints its help, which goes nowhere.
process.argv = [process.execPath, trove];
const { main } = await import(pathToFileURL(trove));
let printed;
let timer;

function receive() {
  let text = "";
  while (!text.endsWith("\n"))
    text += buffer.toString("latin1", 0, readSync(requests, buffer) || process.exit());
  return JSON.parse(Buffer.from(text, "latin1").toString());
}

function reply(status, hasEnded) {
  if (printed) writeFileSync(replies, `${JSON.stringify({ status, hasEnded, ...printed })}\n`);
  printed = undefined;
}

function runNext() {
  clearTimeout(timer);
  const { args, cwd, env } = receive();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [process.execPath, trove, ...args];
  process.exitCode = 0;
  Object.defineProperty(process, "stdin", { value: Readable.from([]), configurable: true });
  printed = { stdout: "", stderr: "" };
  timer = setTimeout(() => process.exit(124), 100_000).unref();
  setImmediate(main);
}

for (const name of ["stdout", "stderr"]) {
  process[name].write = (text) => {
    printed[name] += text;
    return true;
  };
}
// A command is over when it leaves nothing to wait for, just as in a process of its own.
process.on("beforeExit", (status) => {
  reply(status, false);
  runNext();
});
process.on("exit", (status) => reply(status, true));
runNext();
