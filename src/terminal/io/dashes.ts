// PowerShell takes `--` for itself before npm's shim sees it, and reads `{map}` as a block of script.

import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { isSource } from "../../classroom/languages.ts";

/** Whether an operand is the command's own, and so not yet the start of the other program's words. */
type IsOwn = (operand: string, index: number) => boolean | Promise<boolean>;

const FIRST_ONLY: IsOwn = (_, index) => index === 0;
const OWN_OPERANDS = new Map<string, IsOwn>([
  ["mark", FIRST_ONLY],
  ["record", FIRST_ONLY],
  ["bot", isLevel],
]);

async function isLevel(operand: string): Promise<boolean> {
  if (operand === "-" || /\.(txt|lay|json|map)$/i.test(operand)) return true;
  if ((await import("../../games/built-in.ts")).BUILT_IN_LEVELS.has(operand)) return true;
  if (!existsSync(operand) || isSource(operand) || /\.(exe|cmd|bat)$/i.test(operand)) return false;
  const file = statSync(operand);
  return file.isFile() && (file.mode & 0o111) === 0;
}

/** The arguments after `trove`, with `--` put back before another program's words if it is missing. */
export async function withDashes(program: Command, args: readonly string[]): Promise<string[]> {
  const [name, ...words] = args;
  const isOwn = OWN_OPERANDS.get(name);
  const options = program.commands.find((command) => command.name() === name)?.options;
  if (!isOwn || !options) return [...args];
  const isPowerShell = process.env.PSModulePath !== undefined;
  const own = [name];
  const others: string[] = [];
  let operands = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    // PowerShell drops only the first, so a later one is the other program's.
    if (word === "--" && (others.length === 0 || !isPowerShell)) return [...args];
    const option = options.find(({ long }) => long === word.split("=")[0]);
    if (option?.required && !word.includes("=")) own.push(...words.slice(index, ++index + 1));
    else if (option || word === "--help") own.push(word);
    else if (others.length === 0 && (/^-./.test(word) || (await isOwn(word, operands++)))) own.push(word);
    else others.push(word);
  }
  if (others.length === 0) return [...args];
  return [...own, "--", ...(isPowerShell && name === "mark" ? withMapPlaceholder(others) : others)];
}

/** `{map}` arrives as `map`, or encoded for another PowerShell, and apart from any `--option=` before it. */
function withMapPlaceholder(words: readonly string[]): string[] {
  return `${words.join("\0")}\0`
    .replace(/\0-inputFormat\0xml\0-outputFormat\0(text|xml)(?=\0)/g, "")
    .replace(/\0(map|-encodedCommand\0bQBhAHAA)(?=\0)/g, "\0{map}")
    .replaceAll("=\0{map}", "={map}")
    .split("\0")
    .slice(0, -1);
}
