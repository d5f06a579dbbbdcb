import * as fs from "node:fs";
import { dirname, isAbsolute, join, normalize, resolve, sep } from "node:path";
import { languageOf, toolsOf } from "../classroom/languages.ts";
import type { Origin, Program, Running, Setup } from "../classroom/program.ts";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";
import type { Host } from "./host.ts";
import type { Launch } from "./launch.ts";
import { IS_WINDOWS } from "./process-tree.ts";
import { withoutLinks } from "./sandbox/files.ts";
import {
  copyFolder,
  isInReach,
  linkedFolders,
  listContents,
  makeScratch,
  type Scratch,
} from "./scratch-copy.ts";
import { Habits } from "./waiting/watcher.ts";

export interface LocalSettings extends Launch, Origin {
  /** Each run starts in a fresh copy of the folder. In the sandbox that is always so. */
  readonly copy?: boolean;
  /** A copy of the folder made earlier by `copyFolder`, which is read in its place. */
  readonly snapshot?: string;
}

const MOST_READ_MIB = 8;

/** A command on this computer, as a `Program` for as long as the work lasts. */
export async function withProgram<Value>(
  settings: LocalSettings,
  host: Host,
  work: (program: Program) => Promise<Value>,
): Promise<Value> {
  const { command, folder, copy, snapshot, readable = [], language = languageOf(command) } = settings;
  const { environment, inheritsEnvironment, firstOnPath } = settings;
  const isConfined = host.sandbox !== undefined;
  const root = snapshot ?? folder ?? ".";
  // A snapshot has no link left but those that were found safe.
  const checksLinks = isConfined && snapshot === undefined;
  const words = await withInstalledPython(command, host);
  const wordsInCopy = words.map((word) => fullPathIfOutside(word, folder ?? "."));
  const named = wordsInCopy.slice(1).filter((word) => isAbsolute(word) && isFile(word));
  const shown = [...readable, ...linkedFolders(root, checksLinks), ...named];
  const habits = new Habits();
  const open = new Set<Scratch>();

  async function start(setup: Setup): Promise<Running> {
    const { args = [], files = [], outputs = [], ownFolder } = setup;
    const isCopy = copy || ownFolder || isConfined;
    let scratch: Scratch | undefined;
    const scratchPath = () => {
      scratch ??= isCopy ? copyFolder(root, checksLinks) : makeScratch();
      open.add(scratch);
      return scratch.path;
    };
    const withPaths = (given: string) =>
      files.reduce(
        (text, { placeholder, path }) =>
          placeholder ? text.split(placeholder).join(inside(scratchPath(), path)) : text,
        given,
      );
    for (const path of outputs) replace(scratchPath(), path, isConfined);
    for (const { path, text } of files) replace(scratchPath(), path, isConfined, text);
    const running = await host.start(
      {
        command: [...(isCopy ? wordsInCopy : words), ...args].map(withPaths),
        folder: isCopy ? scratchPath() : folder,
        scratch: isCopy ? scratch?.top : undefined,
        ...{ environment, inheritsEnvironment, firstOnPath },
        readable: shown,
      },
      { ...setup, input: setup.input?.map(withPaths) },
      habits,
    );
    return {
      ...running,
      type: (line) => running.type(withPaths(line)),
      writeFile: async (path, text) => replace(scratchPath(), path, isConfined, text),
      readFile: async (path) => read(scratchPath(), path, true),
      async close(graceMilliseconds) {
        const outcome = await running.close(graceMilliseconds);
        scratch?.close();
        if (scratch) open.delete(scratch);
        scratch = undefined;
        return outcome;
      },
    };
  }

  const listFiles = async () =>
    listContents(root, checksLinks).flatMap((path) =>
      isFile(join(root, path)) ? path.replaceAll(sep, "/") : [],
    );
  const readFile = async (path: string) => read(root, path, isConfined);
  try {
    const { driverArguments, toolVersion } = settings;
    const origin = { language, driverArguments, toolVersion, machine: host.machine };
    return await work({ ...origin, command, folder, isWindows: IS_WINDOWS, start, listFiles, readFile });
  } finally {
    for (const scratch of open) scratch.close();
  }
}

/** Windows seldom has a `python3` but for the Store's link, while the documented commands use that name. */
async function withInstalledPython(command: readonly string[], host: Host): Promise<readonly string[]> {
  if (!IS_WINDOWS || !/^python3?$/.test(command[0])) return command;
  const python = await host.find([command[0], ...toolsOf("python").slice(1)], ["--version"]);
  return python ? [python.name, ...command.slice(1)] : command;
}

/** `../driver.py` would lead nowhere from a copy of the folder. */
function fullPathIfOutside(word: string, folder: string): string {
  const isOutside = /^\.\.[\\/]/.test(word) && fs.existsSync(resolve(folder, word));
  return isOutside ? resolve(folder, word) : word;
}

export const isFile = (path: string) => fs.existsSync(path) && fs.statSync(path).isFile();

export function isFileInside(path: string): boolean {
  const parts = normalize(path).split(sep);
  return !isAbsolute(path) && parts.every((part) => !["", ".", ".."].includes(part));
}

function inside(folder: string, path: string): string {
  if (isFileInside(path)) return join(folder, path);
  const message = `${quote(path, 200)} is not a file's path inside the program's folder.`;
  throw new ProblemError({ code: "file-error", message });
}

/** Removes what is at the path, and puts the text there if one is given. */
function replace(folder: string, path: string, isConfined: boolean, text?: string): void {
  const file = inside(folder, path);
  const replaceAt = (place: string) => {
    fs.rmSync(place, { recursive: true, force: true });
    if (text !== undefined) fs.writeFileSync(place, text, { flag: "wx" });
  };
  if (text === undefined && !fs.existsSync(dirname(file))) return;
  if (isConfined) withoutLinks(folder, normalize(path), replaceAt);
  else {
    fs.mkdirSync(dirname(file), { recursive: true });
    replaceAt(file);
  }
}

function read(folder: string, path: string, isConfined: boolean): string | undefined {
  const file = inside(folder, path);
  if (!isFile(file) || !isInReach(file, folder, isConfined)) return undefined;
  if (fs.statSync(file).size <= MOST_READ_MIB * 2 ** 20) return fs.readFileSync(file, "utf8");
  const message = `${quote(path, 200)} is too large to read: the limit is ${MOST_READ_MIB} MiB.`;
  throw new ProblemError({ code: "file-error", message });
}
