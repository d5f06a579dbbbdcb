import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { LANGUAGE_IDS, type Language, titleOf } from "../../classroom/languages.ts";
import { listed, quote } from "../../core/text.ts";
import type { Host } from "../host.ts";
import { type Compiled, type Failure, OUTPUT_FOLDER, unclear, unclearHere } from "../toolchain.ts";
import { couldStartIn, workingFolder } from "./choose-entry.ts";
import type { Submission } from "./resolve.ts";
import { isSupplied } from "./supply.ts";

interface Found {
  readonly language: Language;
  /** The source file in which it starts. */
  readonly entry: string;
  /** Where to run it. Its command also works in a copy of this folder. */
  readonly folder: string;
  /** Why a mark below full may be that of the wrong file. */
  readonly doubt?: string;
  /** The other files that the doubt is about. */
  readonly rivals: readonly string[];
}

export type Build = (Compiled & Found) | (Failure & Partial<Found>);

/** Builds the program in its scratch folder, changing the folder's files as it needs to. */
export async function buildProgram(submission: Submission, host: Host): Promise<Build> {
  const { root, sources, unreadable, choice } = submission;
  // What seems to be missing may be in a file that could not be read.
  const unlessUnread = (failure: Failure) =>
    unreadable.length === 0
      ? failure
      : unclear(`${unreadable[0]} is not plain text, or is larger than 1 MiB.`);
  if (!choice) return unlessUnread(unclear(whyNoEntry(submission)));
  const { entry, tied, versions } = choice;
  if (tied.length > 0) return unclear(couldStartIn([entry, ...tied]));
  rmSync(join(root, OUTPUT_FOLDER), { recursive: true, force: true });
  mkdirSync(join(root, OUTPUT_FOLDER));
  // Every tool takes plain UTF-8.
  for (const { path, text } of sources) writeFileSync(join(root, path), text);
  const doubt = versions.length > 0 ? couldStartIn([entry, ...versions]) : undefined;
  const home = workingFolder(entry, submission);
  const found = { language: entry.source.language, entry: entry.source.path, folder: join(root, home) };
  const built = await host.machine.shared(() => entry.build(host, home));
  const rivals = versions.map(({ source }) => source.path);
  if (built.kind !== "compile-error") return { ...found, doubt, rivals, ...built };
  return { ...found, doubt, rivals, ...unlessUnread(built.excuse ? unclearHere(built.excuse) : built) };
}

export function whyNoEntry({ files, sources: all, language, main, supplied }: Submission): string {
  const sources = all.filter(({ path }) => !isSupplied(path, supplied));
  if (main) return `The settings name ${quote(main, 200)} as "main", but no program starts there.`;
  const own = sources.filter((source) => !language || source.language === language);
  if (own.length > 0) return `None of the ${titleOf(own[0].language)} files has a main program to start.`;
  if (language && sources.length > 0)
    return `The work is in ${titleOf(sources[0].language)}, but it must be written in ${titleOf(language)}.`;
  if (files.length === 0) return "The submission is empty.";
  const wanted = listed((language ? [language] : LANGUAGE_IDS).map(titleOf), "or");
  const names = files.slice(0, 5).map((path) => posix.basename(path));
  return `There is no ${wanted} code in ${listed(files.length > 5 ? [...names, "more"] : names)}.`;
}
