// Which of this computer's files a confined program may read: the system's tools, and those installed elsewhere.

import { execFileSync } from "node:child_process";
import { constants, cpSync, existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import which from "which";
import { languageOf } from "../../classroom/languages.ts";
import { orElse } from "../process-tree.ts";
import { toolchainOf } from "../toolchains.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** The rest of /etc can hold passwords and keys. */
const TOOL_SETTINGS = /^(alternatives|ld\.so\..*|ld-musl.*|terminfo|crypto-policies|(java|python|clang).*)$/;
/** Not the whole of an installation's folder, in which people keep other things too. */
const INSTALLED = /^(bin|lib|lib64|libexec|include|conf|release|pyvenv\.cfg|.*-linux-.*)$/;

export const isWithin = (path: string, folder: string) => `${path}/`.startsWith(join(folder, "/"));

const named = (folder: string, pattern: RegExp) =>
  orElse(() => readdirSync(folder), []).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));

/** Each mount slows every run. So the tools' settings are copied to one folder, and links into `/usr` stay links. */
export function systemMounts(etc: string): string[] {
  // A file that only root may read, such as a password, is of no use to a tool.
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    filter: isReadable,
    // It keeps ext4 from writing each copy to the disk at once.
    mode: constants.COPYFILE_EXCL,
  };
  for (const path of named("/etc", TOOL_SETTINGS).filter(existsSync))
    cpSync(realpathSync(path), join(etc, basename(path)), options);
  const show = (path: string) => {
    const real = realpathSync(path);
    return path !== "/usr" && isWithin(real, "/usr") ? ["--symlink", real, path] : ["--ro-bind", path, path];
  };
  return [...SYSTEM.filter(existsSync).flatMap(show), "--ro-bind", etc, "/etc"];
}

const isReadable = (path: string) => (lstatSync(path).mode & constants.S_IROTH) !== 0;

export const systemPaths = () => [...SYSTEM, ...named("/etc", TOOL_SETTINGS)].filter(existsSync);

export const searchPath = () => (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);

export const isExecutable = (path: string) =>
  isAbsolute(path) && which.sync(path, { nothrow: true }) !== null;

/** Never in the current folder, where a student's file could have the name of a tool. */
export const onPath = (name: string) =>
  which.sync(name, { path: searchPath().join(delimiter), all: true, nothrow: true })?.find(isAbsolute);

export interface Tool {
  /** Where it is on the PATH. */
  readonly found: string;
  /** What runs in the end. */
  readonly program: string;
  /** The files and folders that it needs. */
  readonly paths: readonly string[];
}

/** Only for a program that the teacher installed or named, since this may run it unconfined. */
export function locate(found: string): Tool {
  const name = basename(found);
  const isSystem = SYSTEM.some((folder) => isWithin(realpathSync(found), folder));
  const toolchain = isSystem ? undefined : toolchainOf(languageOf([name]));
  const answer = toolchain?.locate?.(name, (...words) => ask(found, words).trim()) ?? "";
  const told = isExecutable(answer) ? answer : found;
  // Python knows its virtual environment only by the link through which it is started.
  const program = existsSync(resolve(told, "../../pyvenv.cfg")) ? told : realpathSync(told);
  return { found, program, paths: [program, realpathSync(program)].flatMap(installationOf) };
}

function ask(tool: string, words: readonly string[]): string {
  const options = { cwd: "/", encoding: "utf8", timeout: 60_000 } as const;
  return orElse(() => execFileSync("/bin/sh", ["-c", '"$@" 2>&1', "sh", tool, ...words], options), "");
}

function installationOf(program: string): string[] {
  const top = resolve(program, "../..");
  const isShared = isWithin(homedir(), top) || top === join(homedir(), ".local");
  return basename(dirname(program)) === "bin" && !isShared ? named(top, INSTALLED) : [program];
}
