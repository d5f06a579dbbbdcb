import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { unwrap } from "../../src/core/problem.ts";
import { openHost } from "../../src/host/host.ts";
import { openSubmission } from "../../src/host/intake/download.ts";
import { assess } from "../../src/host/intake/mark.ts";
import { fileOf } from "./support.ts";

export const oneTask = (cases) => [{ name: "Task", marks: 10, cases }];

/** For each case: "passed", or why it failed. */
export const verdictsOf = ({ tasks }) =>
  tasks?.flatMap(({ checks }) => checks.map((check) => check.finding?.cause ?? check.status));

/** Marks the files as a hand-in. `tools` lists the commands of the compilers and checkers that were run. */
export async function markFiles(files, tasks, fields = {}, { command = [], sandbox = false } = {}) {
  const path = mkdtempSync(join(tmpdir(), "trove-test-"));
  const host = openHost({ sandbox });
  const tools = [];
  const run = host.run.bind(host);
  host.run = (words, ...rest) => {
    tools.push(words);
    return run(words, ...rest);
  };
  // The javac that stays running is given its commands as lines of Base64.
  const start = host.start.bind(host);
  host.start = async (what, setup, ...rest) => {
    const running = await start(what, setup, ...rest);
    if (!what.command.at(-1).endsWith("TroveCompiler.java")) return running;
    const type = (line) => {
      tools.push(Buffer.from(line, "base64").toString().split("\0"));
      running.type(line);
    };
    return { ...running, type };
  };
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }
    const assignment = unwrap(parseAssignment(fileOf(tasks, fields), "a.yaml"));
    const settings = { assignment, command, seed: "1", jobs: 2, timeoutMilliseconds: 60_000 };
    const result = await assess(await openSubmission(path, command.length > 0), settings, host);
    const flags = result.remarks.flags.map(({ reason }) => reason);
    return { ...result, flags, verdicts: verdictsOf(result) ?? flags, tools };
  } finally {
    host.close();
    rmSync(path, { recursive: true });
  }
}
