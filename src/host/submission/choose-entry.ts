import { posix } from "node:path";
import { listed } from "../../core/text.ts";
import type { Entry, Project } from "../toolchain.ts";
import { allMatches, countBackupNames, stemOf } from "./sources.ts";

const READS_INPUT =
  /\bSystem\s*\.\s*(in|console)\b|\b(input|scanf(_s)?|getchar|_?getche?|gets(_s)?|readln|prompt)\s*\(|\b(stdin|cin|readline)\b|\bread(File)?Sync\(\s*0/;
const TEST_LIBRARY = /^\s*(import|from)\b.*\b(junit|unittest|pytest)\b/m;
const USUAL_NAME = /^_*(main|app|index|run|start|launch|driver|program)/i;
/** An earlier stage of a program has at least this share of its words in the later, and at most this share of its length. */
const STAGE = { words: 0.75, length: 0.75 };

const isNoTest = ({ source }: Entry) => !TEST_LIBRARY.test(source.code);

/**
 * The likeliest start, those that nothing tells from it, and those that look like other versions of it and lost by
 * their names or their length alone. `title` is the assignment's.
 */
export function chooseEntry(entries: readonly Entry[], title: string) {
  const isUsedByAnother = (entry: Entry) =>
    entries.some(
      (other) =>
        other.parts.includes(entry.source) &&
        !entry.parts.includes(other.source) &&
        isNoTest(other) &&
        countBackupNames(other.source.path) <= countBackupNames(entry.source.path),
    );
  const plausible = narrow(entries, [
    isNoTest,
    ({ parts }) => parts.some(({ bare }) => READS_INPUT.test(bare)),
    ({ isDeclared }) => isDeclared === true,
    ({ source }) => -countBackupNames(source.path),
    ({ needsDriver }) => !needsDriver,
    (entry) => !isUsedByAnother(entry),
  ]);

  const squeezed = (text: string) => text.toLowerCase().replace(/[-_ ]/g, "");
  const isAbout = (text: string) => squeezed(title) !== "" && squeezed(text).includes(squeezed(title));
  const isShared = (step: string, index: number) =>
    plausible.every(({ source }) => source.path.split("/")[index] === step);
  const namesTopic = ({ source }: Entry) =>
    source.path.split("/").some((step, index) => isAbout(step) && !isShared(step, index));
  const finalists = narrow(plausible, [
    (entry) => USUAL_NAME.test(stemOf(entry.source.path)) || namesTopic(entry),
    (entry) => namesTopic(entry) || entry.parts.some(({ text }) => isAbout(text)),
  ]);
  const [longest] = keepHighest(finalists, (entry) => contentOf(entry).length);
  if (!longest) return undefined;
  const hasGrown = finalists.every(
    (other) => contentOf(other) === contentOf(longest) || isEarlierStage(other, longest),
  );
  const entry = hasGrown ? longest : finalists[0];
  const differs = (other: Entry) => contentOf(other) !== contentOf(entry);
  const isVersion = (other: Entry) => finalists.includes(other) || saysTheSame(entry, other);
  const versions = plausible.filter((other) => differs(other) && isVersion(other));
  return { entry, tied: hasGrown ? [] : finalists.filter(differs), versions };
}

export function couldStartIn(entries: readonly Entry[]): string {
  const paths = entries.slice(0, 6).map(({ source }) => source.path);
  return `The program could start in ${listed(paths, "or")}. Name one as "main" in the settings.`;
}

const contentOf = ({ parts }: Entry) => parts.map(({ text }) => text).join();

function isEarlierStage(one: Entry, other: Entry): boolean {
  const ownCode = ({ parts }: Entry, shared: Entry["parts"]) =>
    parts.flatMap((part) => (shared.includes(part) ? [] : part.code)).join("\n");
  const wordsOf = (code: string) => allMatches(code, /(\w+)/g);
  const [ours, theirs] = [wordsOf(ownCode(one, other.parts)), wordsOf(ownCode(other, one.parts))];
  const [used, known] = [[...new Set(ours)], new Set(wordsOf(ownCode(other, [])))];
  const shared = used.filter((word) => known.has(word));
  return ours.length <= theirs.length * STAGE.length && shared.length >= used.length * STAGE.words;
}

/** Each sign counts only among those that the earlier signs left. */
const narrow = (entries: readonly Entry[], signs: ((entry: Entry) => number | boolean)[]) =>
  signs.reduce(keepHighest, [...entries]);

/** Whether most strings in the one's own files are in the other's too. */
function saysTheSame(one: Entry, other: Entry): boolean {
  const ownStrings = ({ parts }: Entry, { parts: shared }: Entry) =>
    parts.flatMap((part) => (shared.includes(part) ? [] : allMatches(part.code, /["']([^"'\n]{8,})["']/g)));
  const [ours, theirs] = [ownStrings(one, other), new Set(ownStrings(other, one))];
  return ours.filter((text) => theirs.has(text)).length > ours.length / 2;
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
export function workingFolder(
  { source, parts, home }: Pick<Entry, "source" | "parts" | "home">,
  { files }: Project,
): string {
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
