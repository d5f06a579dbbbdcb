// What a result depends on outside the options: the work's content, the marker's build, and the compilers.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../classroom/program.ts";
import { LANGUAGE_NAMES } from "../build/toolchain.ts";
import type { HandIn } from "./hand-ins.ts";
import { type Item, submissionOnDisk } from "./items.ts";
import { LIMITS, worthCopying } from "./unpack.ts";

export const digestOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/**
 * Covers the files that a command names, too. Times are left out, since each download has new ones. Work that is
 * too large or cannot be read has no fingerprint.
 */
export async function fingerprintOf(handIn: HandIn, command: readonly string[]): Promise<string | undefined> {
  const hash = createHash("sha256").update(JSON.stringify([[...(handIn.uploads ?? [])], handIn.notes]));
  let [files, bytes] = [0, 0];
  async function add(items: readonly Item[]): Promise<void> {
    for (const item of items) {
      if (item.kind === "file") bytes += item.size;
      if (++files > LIMITS.files || bytes > LIMITS.mebibytes * 2 ** 20) throw new RangeError("too large");
      hash.update(
        JSON.stringify([item.name, item.kind, item.kind === "file" && [item.size, item.isExecutable]]),
      );
      if (item.kind === "file") for await (const chunk of item.read()) hash.update(chunk);
      if (item.kind === "folder") await add(worthCopying(item));
    }
    hash.update("/");
  }
  try {
    await add(handIn.contents());
    const named = command.slice(1).map((word) => submissionOnDisk(resolve(handIn.path ?? ".", word)));
    await add(named.filter(({ kind }) => kind === "file"));
    if (command.length > 0) hash.update(stampOf(command[0], handIn.path));
    return hash.digest("hex");
  } catch {
    // Marking it will name the cause.
    return undefined;
  }
}

/** The bundle that this module is part of. */
export function markerFingerprint(): string {
  const folder = dirname(fileURLToPath(import.meta.url));
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const digests = files.map(({ name }) => digestOf(readFileSync(join(folder, name))));
  return digestOf([process.version, process.platform, process.env.TROVE_PORTABLE, ...digests].join());
}

const TOOLS: Readonly<Record<Language, readonly string[]>> = {
  java: ["javac", "java"],
  python: ["python3", "python", "py"],
  c: ["gcc", "clang", "cc"],
  "c++": ["g++", "clang++", "c++"],
  javascript: [],
};

/** For each language's name, something that changes when its compiler does. */
export function toolStamps(): ReadonlyMap<string, string> {
  const names: Readonly<Record<string, string>> = LANGUAGE_NAMES;
  return new Map(
    Object.entries(TOOLS).map(([language, tools]) => [
      names[language],
      tools.map((tool) => stampOf(tool)).join(),
    ]),
  );
}

function stampOf(tool: string, folder = "."): string {
  const folders = /[\\/]/.test(tool) ? [folder] : (process.env.PATH ?? "").split(delimiter);
  for (const path of folders.flatMap((one) => [resolve(one, tool), resolve(one, `${tool}.exe`)])) {
    try {
      const { size, mtimeMs } = statSync(path);
      return `${path} ${size} ${mtimeMs}`;
    } catch {}
  }
  return "";
}
