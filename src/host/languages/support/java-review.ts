import { posix } from "node:path";
import { languageOfFile } from "../../../classroom/languages.ts";
import type { ReviewPlan } from "../../../classroom/review/review.ts";
import { asWritten, countBackupNames, type Source, stemOf } from "../../submission/sources.ts";
import type { Entry, Project } from "../../toolchain.ts";
import { outlineOf } from "./java-outline.ts";

export async function reviewEntry(entry: Entry, { sources, unreadable }: Project, plan: ReviewPlan) {
  const asked = plan.classes ?? [];
  const own = ownSources(entry, sources, asked);
  const isNeeded = (name: string) => asked.includes(name) || own.some(({ text }) => text.includes(name));
  const lost = unreadable.find((path) => languageOfFile(path) === "java" && isNeeded(stemOf(path)));
  const unread = `${lost} cannot be read as text, so the source was not reviewed.`;
  const { reviewJava } = await import("../../../classroom/review/java.ts");
  return { own, review: lost ? { findings: [], parts: [], unread } : reviewJava(own.map(asWritten), plan) };
}

/** What the program uses, and the classes asked for that lie beside it, since early tasks do not use them all. */
function ownSources(
  { source: start, parts }: Entry,
  all: readonly Source[],
  asked: readonly string[],
): Source[] {
  const declares = (source: Source, name: string) =>
    outlineOf(source).types.some((type) => type.name === name);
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
