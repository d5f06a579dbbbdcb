// What a result depends on outside the options: the work's content, the marker's build, and the compilers.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";
import { LANGUAGE_IDS, titleOf, toolsOf } from "../../classroom/languages.ts";
import type { HandIn } from "./hand-ins.ts";
import { type Item, submissionOnDisk } from "./items.ts";
import { LIMITS, worthCopying } from "./unpack.ts";

export const digestOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/** A digest for each file of the work, by its path. */
export type Fingerprint = ReadonlyMap<string, string>;

/**
 * Covers the files that a command names, too. Times are left out, since each download has new ones. Work that is
 * too large or cannot be read has no fingerprint.
 */
export async function fingerprintOf(
  handIn: HandIn,
  command: readonly string[],
): Promise<Fingerprint | undefined> {
  const digests = new Map([["", JSON.stringify([[...(handIn.uploads ?? [])], handIn.doubts])]]);
  let bytes = 0;
  async function add(items: readonly Item[], folder: string): Promise<void> {
    for (const [index, item] of items.entries()) {
      if (item.kind === "file") bytes += item.size;
      if (digests.size > LIMITS.files || bytes > LIMITS.mebibytes * 2 ** 20)
        throw new RangeError("too large");
      // A download can hold one name twice.
      const path = `${folder}/${digests.has(`${folder}/${item.name}`) ? `${index}/` : ""}${item.name}`;
      const hash = createHash("sha256").update(`${item.kind} ${item.kind === "file" && item.isExecutable}`);
      if (item.kind === "file") for await (const chunk of item.read()) hash.update(chunk);
      digests.set(path, hash.digest("hex"));
      if (item.kind === "folder") await add(worthCopying(item), path);
    }
  }
  try {
    await add(handIn.contents(), "work");
    const named = command.slice(1).map((word) => submissionOnDisk(resolve(handIn.path ?? ".", word)));
    await add(
      named.filter(({ kind }) => kind === "file"),
      "command",
    );
    if (command.length > 0) digests.set("command", stampOf(command[0], handIn.path));
    return digests;
  } catch {
    // Marking it will name the cause.
    return undefined;
  }
}

/** The same for two pieces of work whose files hold the same, whatever they are called. */
export const contentOf = (files: Fingerprint) =>
  digestOf(
    [...files]
      .flatMap(([path, digest]) => (path.startsWith("work/") ? digest : []))
      .sort()
      .join(),
  );

/** The bundle that this module is part of. */
export function markerFingerprint(): string {
  const folder = dirname(fileURLToPath(import.meta.url));
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const digests = files.map(({ name }) => digestOf(readFileSync(join(folder, name))));
  return digestOf([process.version, process.platform, process.env.TROVE_PORTABLE, ...digests].join());
}

/** For each language's name, something that changes when its compiler does. */
export const toolStamps = (): ReadonlyMap<string, string> =>
  new Map(
    LANGUAGE_IDS.map((id) => [
      titleOf(id),
      toolsOf(id)
        .map((tool) => stampOf(tool))
        .join(),
    ]),
  );

function stampOf(tool: string, folder = "."): string {
  const path = which.sync(/[\\/]/.test(tool) ? resolve(folder, tool) : tool, { nothrow: true });
  if (path === null) return "";
  const { size, mtimeMs } = statSync(path);
  return `${path} ${size} ${mtimeMs}`;
}
