import type { Run } from "../marking/examinee.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../marking/limits.ts";
import type { MarkingOptions } from "../marking/marking.ts";
import { IS_WINDOWS } from "../runner/process-tree.ts";

function shellWord(word: string): string {
  if (IS_WINDOWS) return /^[\w+=:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^([\w@%+=:,./-]|\{map\})+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export const commandLine = (words: readonly string[]) => words.map(shellWord).join(" ");

/** A command that repeats one run. Where it can, it leaves the marker out, so that a debugger fits in. */
export function repeatCommand(run: Run, options: MarkingOptions): string {
  const { game, command, seed, folder, mapName, lowerCase, timeoutMilliseconds } = options;
  const timeout = timeoutMilliseconds / 1000;
  const flags = [
    `--seed=${seed}`,
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : [`--timeout=${timeout}`]),
    ...(lowerCase ? ["--lower-case"] : []),
    ...(mapName ? ["--map-name", mapName] : []),
  ];
  const line =
    game === "stones" && !IS_WINDOWS
      ? `printf '%s\\n' ${commandLine(run.input)} | ${commandLine(command)}`
      : commandLine(["trove", "mark", game, ...flags, "--run", run.name, "--", ...command]);
  return folder === undefined ? line : `(cd ${shellWord(folder)} && ${line})`;
}
