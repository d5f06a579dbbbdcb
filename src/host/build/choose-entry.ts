import { posix } from "node:path";
import { allMatches, signsOfSetAside, stemOf } from "./sources.ts";
import type { Entry, Project } from "./toolchain.ts";

const READS_INPUT =
  /\bSystem\s*\.\s*(in|console)\b|\b(input|scanf(_s)?|getchar|_?getche?|gets(_s)?|readln|prompt)\s*\(|\b(stdin|cin|readline)\b|\bread(File)?Sync\(\s*0/;
const TEST_LIBRARY = /^\s*(import|from)\b.*\b(junit|unittest|pytest)\b/m;
const USUAL_NAME = /^_*(main|app|index|run|start|launch|driver|program)/i;

/** The likeliest starts: one, unless nothing tells them apart. `topic` is the assignment's name. */
export function likeliest(entries: readonly Entry[], topic: string): Entry[] {
  const isAbout = (text: string) => topic !== "" && text.toLowerCase().replace(/[-_ ]/g, "").includes(topic);
  const isUsedByAnother = (entry: Entry) =>
    entries.some(
      (other) =>
        other.parts.includes(entry.source) &&
        !entry.parts.includes(other.source) &&
        isOwnStart(other) &&
        signsOfSetAside(other.source.path) <= signsOfSetAside(entry.source.path),
    );
  const isOwnStart = ({ source }: Entry) => !TEST_LIBRARY.test(source.code);
  // Each sign counts only among those that the earlier signs left.
  const signs: ((entry: Entry) => number | boolean)[] = [
    isOwnStart,
    ({ parts }) => parts.some(({ bare }) => READS_INPUT.test(bare)),
    ({ isDeclared }) => isDeclared === true,
    ({ source }) => -signsOfSetAside(source.path),
    ({ needsDriver }) => !needsDriver,
    (entry) => !isUsedByAnother(entry),
    ({ source }) => USUAL_NAME.test(stemOf(source.path)) || isAbout(source.path),
    ({ parts }) => parts.some(({ path, text }) => isAbout(path) || isAbout(text)),
  ];
  const best = signs.reduce(keepHighest, [...entries]);
  const contentOf = ({ className = "", parts }: Entry) => className + parts.map(({ text }) => text).join();
  return best.filter(
    (entry, index) => best.findIndex((same) => contentOf(same) === contentOf(entry)) === index,
  );
}

function keepHighest<Item>(items: Item[], score: (item: Item) => number | boolean): Item[] {
  const scores = items.map((item) => Number(score(item)));
  const highest = Math.max(...scores);
  return items.filter((_, index) => scores[index] === highest);
}

/** Whether a teacher's setting, a file or a Java class, means this entry. */
export function isNamed({ source, className }: Entry, name: string): boolean {
  const path = posix.normalize(name.replaceAll("\\", "/"));
  return `/${source.path}`.endsWith(`/${path}`) || `.${className}`.endsWith(`.${name}`);
}

/** The folder from which most of the files that the program names can be opened. */
export function workingFolder({ source, parts, home }: Entry, { files }: Project): string {
  const names = parts.flatMap(({ code }) => allMatches(code, /["']([^"'\n]{1,200}\.\w{1,4})["']/g));
  const isData = (path: string) => !parts.some((part) => part.path === path);
  const data = new Set(files.filter(isData).map((path) => path.toLowerCase()));
  const opens = (folder: string, name: string) =>
    data.has(posix.join(folder, name.replace(/\\+/g, "/")).toLowerCase());
  const steps = source.path.split("/");
  const above = steps.map((_, index) => steps.slice(0, -1 - index).join("/") || ".");
  return keepHighest([home, ...above], (folder) => names.filter((name) => opens(folder, name)).length)[0];
}

/** An editor runs a program in the project's folder, and not in its `src`. */
export const aboveSourceFolder = (folder: string) =>
  folder.replace(/(^|\/)src(\/main(\/java)?)?$/, "") || ".";
