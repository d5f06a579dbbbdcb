// The one check, for every command, that nothing which it reads is replaced by what it writes.
import { fstatSync, type BigIntStats as Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";
import { realPath } from "./files.ts";
import { orElse } from "./process-tree.ts";

type Paths = readonly (string | undefined)[];

interface Place {
  readonly path: string;
  /** With links followed, and in one letter case, since Windows and macOS make no difference. */
  readonly name: string;
  readonly stats?: Stats;
}

function placeOf(path: string): Place {
  // A file can be read as standard input too.
  const stat = () => (path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true }));
  return {
    path,
    name: orElse(() => realPath(path), path)
      .normalize()
      .toLowerCase(),
    stats: orElse(stat, undefined),
  };
}

const placesOf = (paths: Paths) => paths.flatMap((path) => (path ? placeOf(path) : []));

/** Some network drives give every file the number 0. */
const isSame = ({ name, stats }: Place, other: Place) =>
  name === other.name || (!!stats?.ino && stats.ino === other.stats?.ino && stats.dev === other.stats.dev);

const isBelow = (place: Place, folder: Place) => place.name.startsWith(join(folder.name, sep));

export const isSameFile = (one: string, other: string) => isSame(placeOf(one), placeOf(other));

/** Whether the path is that folder or lies in it, however either is named. */
export function isInFolder(path: string, folder: string): boolean {
  const [place, top] = [placeOf(path), placeOf(folder)];
  return isSame(place, top) || isBelow(place, top);
}

/**
 * Throws a `ProblemError` if an output is also an input, or another output. Every file in an input folder is an input,
 * unless `isEarlierOutput` recognises it.
 */
export function refuseOverwrite(
  outputs: Paths,
  inputs: Paths,
  isEarlierOutput = (_path: string) => false,
): void {
  // Writing to a device, such as /dev/stdout, replaces nothing.
  const written = placesOf(outputs).filter(({ stats }) => !stats || stats.isFile());
  const read = placesOf(inputs).filter(({ stats }) => stats);
  const names = new Set<string>();
  for (const output of written) {
    const refuse = (cause: string) =>
      new ProblemError({ code: "file-exists", message: `${cause} Choose another name.` }, output.path);
    const input = read.find((one) => isSame(output, one));
    if (input) {
      const which = input.path === output.path ? "this file" : `this file as ${quote(input.path, 200)}`;
      throw refuse(`The command reads ${which}, so it is not overwritten.`);
    }
    const folder = output.stats?.size ? read.find((one) => isBelow(output, one)) : undefined;
    if (folder && !isEarlierOutput(output.path))
      throw refuse(
        `The command reads the folder ${quote(folder.path, 200)}, so this file in it is not overwritten.`,
      );
    if (names.has(output.name)) throw refuse("Two outputs would be written to this one file.");
    names.add(output.name);
  }
}
