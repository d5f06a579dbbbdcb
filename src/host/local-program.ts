import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, resolve, sep } from "node:path";
import { languageOf, toolsOf } from "../classroom/languages.ts";
import type { Origin, Program, Running, Setup } from "../classroom/program.ts";
import { ProblemError } from "../core/problem.ts";
import { formatNumber, quote } from "../core/text.ts";
import type { Host } from "./host.ts";
import type { Launch } from "./launch.ts";
import { IS_WINDOWS } from "./process-tree.ts";
import { withoutLinks } from "./sandbox/files.ts";
import { makeTemporaryFolder, type TemporaryFolder } from "./temporary-folder.ts";
import { Habits } from "./waiting/watcher.ts";

export interface LocalSettings extends Launch, Origin {
  /** Runs the command in a scratch copy of its folder. */
  readonly copy?: boolean;
}

const MOST_READ_MIB = 8;

/** A command on this computer, as a `Program` for as long as the work lasts. */
export async function withProgram<Value>(
  settings: LocalSettings,
  host: Host,
  work: (program: Program) => Promise<Value>,
): Promise<Value> {
  const { command, folder, copy, environment, readable = [], language = languageOf(command) } = settings;
  const isConfined = host.sandbox !== undefined;
  const root = folder ?? ".";
  const words = await withInstalledPython(command, host);
  // What a scratch copy only links to, and the files that the command names by their full paths.
  const linked = [...LINKED]
    .map((name) => resolve(root, name))
    .filter((path) => isInReach(path, root, isConfined));
  const shown = [
    ...readable,
    ...linked,
    ...words.slice(1).filter((word) => isAbsolute(word) && isFile(word)),
  ];
  const habits = new Habits();
  const made = new Set<TemporaryFolder>();
  // Each holds one run at a time, and is used again, so that a command that builds does so once.
  const free: TemporaryFolder[] = [];

  async function start(setup: Setup): Promise<Running> {
    const { args = [], files = [], outputs = [], ownFolder } = setup;
    const isCopy = copy || ownFolder || isConfined;
    let scratch = ownFolder ? undefined : free.pop();
    const scratchPath = () => {
      scratch ??= isCopy ? copyFolder(root, isConfined) : makeTemporaryFolder();
      made.add(scratch);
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
        command: [...words, ...args].map(withPaths),
        folder: isCopy ? scratchPath() : folder,
        environment,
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
        if (ownFolder) scratch?.close();
        else if (scratch) free.push(scratch);
        scratch = undefined;
        return outcome;
      },
    };
  }

  const listFiles = async () =>
    listContents(root, isConfined).flatMap((path) =>
      isFile(join(root, path)) ? path.replaceAll(sep, "/") : [],
    );
  const readFile = async (path: string) => read(root, path, isConfined);
  try {
    const origin = { language, driverArguments: settings.driverArguments, machine: host.machine };
    return await work({ ...origin, command, folder, isWindows: IS_WINDOWS, start, listFiles, readFile });
  } finally {
    for (const scratch of made) scratch.close();
  }
}

/** Windows seldom has a `python3` but for the Store's link, while the documented commands use that name. */
async function withInstalledPython(command: readonly string[], host: Host): Promise<readonly string[]> {
  if (!IS_WINDOWS || !/^python3?$/.test(command[0])) return command;
  const python = await host.find([command[0], ...toolsOf("python").slice(1)], ["--version"]);
  return python ? [python.name, ...command.slice(1)] : command;
}

const isFile = (path: string) => fs.existsSync(path) && fs.statSync(path).isFile();

export function isFileInside(path: string): boolean {
  const parts = normalize(path).split(sep);
  return !isAbsolute(path) && parts.every((part) => !["", ".", ".."].includes(part));
}

function inside(folder: string, path: string): string {
  if (isFileInside(path)) return join(folder, path);
  const message = `${quote(path, 200)} is not a file's path inside the program's folder.`;
  throw new ProblemError({ code: "file-error", message });
}

/** A link that a program leaves in a file's place must not have us read for it what it cannot. */
const leadsOut = (path: string, folder: string) =>
  fs.existsSync(path) && !`${fs.realpathSync(path)}${sep}`.startsWith(join(fs.realpathSync(folder), sep));

const isInReach = (path: string, folder: string, isConfined: boolean) =>
  fs.existsSync(path) && !(isConfined && leadsOut(path, folder));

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

const MOST_FILES = 5000;
const MOST_BYTES = 200 * 2 ** 20;
/** Large, and only ever read. */
const LINKED = new Set(["node_modules", ".venv", "venv"]);

function copyFolder(root: string, isConfined: boolean): TemporaryFolder {
  const contents = listContents(root, isConfined);
  const copy = makeTemporaryFolder();
  for (const entry of contents) copyEntry(resolve(root, entry), join(copy.path, entry));
  return copy;
}

/** Links are followed, so that nothing written in the copy reaches the original. */
export function listContents(root: string, isConfined: boolean): string[] {
  const paths = ["."];
  const folders = new Set<string>();
  let bytes = 0;
  for (const path of paths) {
    const source = join(root, path);
    const entry = fs.statSync(source);
    bytes += entry.size;
    if (paths.length > MOST_FILES || bytes > MOST_BYTES) {
      const limit = `${formatNumber(MOST_FILES)} files or ${MOST_BYTES / 2 ** 20} MiB`;
      const message = `${quote(resolve(root), 200)} is too large to copy: the limit is ${limit}.`;
      throw new ProblemError({ code: "folder-too-large", message });
    }
    if (!entry.isDirectory() || LINKED.has(basename(path)) || folders.has(fs.realpathSync(source))) continue;
    folders.add(fs.realpathSync(source));
    const names = fs
      .readdirSync(source)
      .filter((name) => name !== ".git" && isInReach(join(source, name), root, isConfined));
    for (const name of names) paths.push(join(path, name));
  }
  return paths.slice(1);
}

function copyEntry(source: string, target: string): void {
  const entry = fs.statSync(source);
  if (entry.isFile()) {
    fs.copyFileSync(source, target);
    // Or `make` would take a stale program for a fresh one.
    fs.utimesSync(target, entry.atime, entry.mtime);
  } else if (LINKED.has(basename(source))) fs.symlinkSync(source, target, "junction");
  else if (entry.isDirectory()) fs.mkdirSync(target);
}
