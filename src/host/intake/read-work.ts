// Reads what a student handed in, for the review. It runs nothing and changes nothing.
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Reading } from "../../classroom/marking/result.ts";
import { languageOf } from "../../classroom/program.ts";
import { type BuildOptions, entriesOf } from "../build/build.ts";
import { chooseEntry, isNamed } from "../build/choose-entry.ts";
import { outlineOf } from "../build/java-outline.ts";
import { countBackupNames, listFiles, readSources, type Source, stemOf } from "../build/sources.ts";
import type { Entry } from "../build/toolchain.ts";
import { listContents } from "../local-program.ts";

interface ReadOptions extends Pick<BuildOptions, "language" | "main"> {
  readonly assignment: Assignment;
  readonly command: readonly string[];
}

const NEVER_A_MAP = /\.(class|jar|exe|o|obj|pyc|pdb|dll|zip|pdf|png|jpe?g|html|json)$/i;
const MOST_MAP_BYTES = 2 ** 16;

export async function readWork(root: string, options: ReadOptions): Promise<Reading> {
  const { assignment, command, main, language = languageOf(command) } = options;
  // This refuses at once a folder that is too large to be one submission.
  listContents(root);
  const files = listFiles(root);
  const { sources: all, unreadable } = readSources(root, files);
  const entries = entriesOf({ root, files, sources: all, driver: assignment.javaDriver }, { language, main });
  const words = command.flatMap((word) => word.split(/[\s;&]+/)).filter(Boolean);
  const named = entries.filter((entry) => words.some((word) => isNamed(entry, word)));
  const choice = chooseEntry(named.length > 0 ? named : entries, assignment.name.toLowerCase());
  const own = choice?.tied.length === 0 ? ownSources(choice.entry, all, assignment) : undefined;
  const sources = own?.map(({ path, text }) => ({ path, text }));

  const reading: { -readonly [Key in keyof Reading]: Reading[Key] } = { sources };
  if (sources && assignment.review && choice?.entry.source.language === "java") {
    const { reviewJava } = await import("../../classroom/review/java.ts");
    const isNeeded = (name: string) =>
      assignment.review?.classes?.includes(name) || sources.some(({ text }) => text.includes(name));
    const lost = unreadable.find((path) => /\.java$/i.test(path) && isNeeded(stemOf(path)));
    reading.review = lost
      ? { findings: [], parts: [], unread: `${lost} cannot be read as text, so the source was not reviewed.` }
      : reviewJava(sources, assignment.review);
  }
  if (assignment.reviewData) {
    const data = files
      .filter((path) => !NEVER_A_MAP.test(path) && !all.some((source) => source.path === path))
      .filter((path) => statSync(join(root, path)).size <= MOST_MAP_BYTES)
      .map((path) => ({ path, bytes: readFileSync(join(root, path)) }));
    reading.maps = await assignment.reviewData(data);
  }
  return reading;
}

/** What the program uses, and the classes asked for that lie beside it, since early tasks do not use them all. */
function ownSources(
  { source: start, parts }: Entry,
  all: readonly Source[],
  { review }: Assignment,
): Source[] {
  if (start.language !== "java") return [...parts];
  const declares = (source: Source, name: string) =>
    outlineOf(source).types.some((type) => type.name === name);
  const asked = review?.classes ?? [];
  const folders = parts.map(({ path }) => posix.dirname(path));
  const remoteness = ({ path }: Source) =>
    countBackupNames(path) + Number(!folders.includes(posix.dirname(path)));
  const unused = asked
    .filter((name) => !parts.some((part) => declares(part, name)))
    .flatMap((name) =>
      all
        .filter(
          (source) => stemOf(source.path) === name && source.language === "java" && !parts.includes(source),
        )
        .filter((source) => countBackupNames(source.path) <= countBackupNames(start.path))
        .sort((a, b) => remoteness(a) - remoteness(b))
        .slice(0, 1),
    );
  // Before there is a Main, the only `main` may be that of a class which tries the others out.
  const isTest =
    parts.length > 1 &&
    countBackupNames(stemOf(start.path)) > 0 &&
    !asked.some((name) => declares(start, name));
  return [...parts.filter((part) => !(isTest && part === start)), ...unused];
}
