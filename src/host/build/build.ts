import { mkdirSync, rmSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { JavaDriver } from "../../classroom/marking/assignment.ts";
import { sharingMachine } from "../../classroom/marking/machine.ts";
import type { Language } from "../../classroom/program.ts";
import { listed, quote } from "../../core/text.ts";
import { cEntries } from "./c.ts";
import { chooseEntry, isNamed, workingFolder } from "./choose-entry.ts";
import { javaEntries } from "./java.ts";
import { javascriptEntries } from "./javascript.ts";
import { pythonEntries } from "./python.ts";
import { listFiles, prepareSources, type Source } from "./sources.ts";
import {
  type Compiled,
  type Entry,
  type Failure,
  LANGUAGE_NAMES,
  OUTPUT_FOLDER,
  type Project,
  unclear,
} from "./toolchain.ts";

export interface BuildOptions {
  readonly language?: Language;
  /** Where the program starts: a source file, or a Java class. */
  readonly main?: string;
  /** The assignment's name, which helps to tell its program from others in the folder. */
  readonly topic?: string;
  readonly driver?: JavaDriver;
}

interface Found {
  readonly language: Language;
  /** The source file in which it starts. */
  readonly entry: string;
  /** Where to run it. Its command also works in a copy of this folder. */
  readonly folder: string;
  readonly sources: readonly Source[];
  /** Why a mark below full may be that of the wrong file. */
  readonly doubt?: string;
  /** The other files that the doubt is about. */
  readonly rivals: readonly string[];
}

export type Build = (Compiled & Found) | (Failure & Partial<Found>);

/** Finds the program in a scratch folder and builds it there, changing the folder's files as it needs to. */
export async function buildProgram(scratch: string, options: BuildOptions = {}): Promise<Build> {
  const { topic = "", driver } = options;
  const root = resolve(scratch);
  rmSync(join(root, OUTPUT_FOLDER), { recursive: true, force: true });
  mkdirSync(join(root, OUTPUT_FOLDER));
  const files = listFiles(root);
  const { sources, unreadable } = prepareSources(root, files);
  const project = { root, files, sources, driver };
  // What seems to be missing may be in a file that could not be read.
  const unlessUnread = (failure: Failure) =>
    unreadable.length === 0
      ? failure
      : unclear(`${unreadable[0]} is not plain text, or is larger than 1 MiB.`);
  const choice = chooseEntry(entriesOf(project, options), topic.toLowerCase());
  if (!choice) return unlessUnread(unclear(whyNoEntry(project, options)));
  const { entry, tied, versions } = choice;
  const couldStartIn = (others: readonly Entry[]) => {
    const paths = [entry, ...others].slice(0, 6).map(({ source }) => source.path);
    return `The program could start in ${listed(paths, "or")}. Name one as "main" in the settings.`;
  };
  if (tied.length > 0) return unclear(couldStartIn(tied));
  const doubt = versions.length > 0 ? couldStartIn(versions) : undefined;
  const { source, parts } = entry;
  const home = workingFolder(entry, project);
  const found = { language: source.language, entry: source.path, folder: join(root, home), sources: parts };
  const built = await sharingMachine(() => entry.build(home));
  const rivals = versions.map(({ source }) => source.path);
  return { ...found, doubt, rivals, ...(built.kind === "compile-error" ? unlessUnread(built) : built) };
}

export function entriesOf(project: Project, { language, main }: BuildOptions): Entry[] {
  return [javaEntries, pythonEntries, cEntries, javascriptEntries]
    .flatMap((entriesIn) => entriesIn(project))
    .filter((entry) => (!language || entry.source.language === language) && (!main || isNamed(entry, main)));
}

function whyNoEntry({ files, sources }: Project, { language, main }: BuildOptions): string {
  if (main) return `The settings name ${quote(main, 200)} as "main", but no program starts there.`;
  const own = sources.filter((source) => !language || source.language === language);
  if (own.length > 0) return `None of the ${LANGUAGE_NAMES[own[0].language]} files has a main to start.`;
  if (files.length === 0) return "The submission is empty.";
  const wanted = language ? LANGUAGE_NAMES[language] : listed(Object.values(LANGUAGE_NAMES), "or");
  const names = files.slice(0, 5).map((path) => posix.basename(path));
  return `There is no ${wanted} code in ${listed(files.length > 5 ? [...names, "more"] : names)}.`;
}
