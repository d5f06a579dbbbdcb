import { DEFAULT_TIMEOUT_SECONDS } from "../marking/assignment.ts";
import type { MarkingOptions } from "../marking/marking.ts";
import type { Run } from "../marking/runner.ts";
import type { Program } from "../program.ts";

function shellWord(word: string, { isWindows }: Program): string {
  if (isWindows) return /^[\w+=:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^([\w@%+=:,./-]|\{map\})+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export const commandLine = (program: Program, words = program.command) =>
  words.map((word) => shellWord(word, program)).join(" ");

/** A command that repeats one run. Where it can, it leaves the marker out, so that a debugger fits in. */
export function repeatCommand(run: Run, options: MarkingOptions): string {
  const { assignment, program, seed, mapName, lowerCase, timeoutMilliseconds } = options;
  const { command, folder, isWindows } = program;
  const timeout = timeoutMilliseconds / 1000;
  const flags = [
    `--seed=${seed}`,
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : [`--timeout=${timeout}`]),
    ...(lowerCase ? ["--lower-case"] : []),
    ...(mapName ? ["--map-name", mapName] : []),
  ];
  const byMarker = ["trove", "mark", assignment.name, ...flags, "--run", run.name, "--", ...command];
  const alone = commandLine(program, [...command, ...(run.args ?? [])]);
  const piped = `printf '%s\\n' ${commandLine(program, run.input)} | ${alone}`;
  const line = run.files?.length || isWindows ? commandLine(program, byMarker) : piped;
  return folder === undefined ? line : `(cd ${shellWord(folder, program)} && ${line})`;
}
