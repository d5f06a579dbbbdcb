// Which files make up a submission's program, and where it starts. The build and the review both use this one answer.
import { resolve } from "node:path";
import { type Language, languageOf } from "../../classroom/languages.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Entry, Project } from "../toolchain.ts";
import { TOOLCHAINS, toolchainOf } from "../toolchains.ts";
import { chooseEntry, isNamed } from "./choose-entry.ts";
import { listFiles, readSources, type Source } from "./sources.ts";
import { isSupplied } from "./supply.ts";

export interface Hints {
  /** Its title helps to tell its program from others in the folder. */
  readonly assignment?: Pick<Assignment, "title" | "javaDriver" | "language" | "supplied">;
  /** What starts the program, if the marker is not to build it. */
  readonly command?: readonly string[];
  readonly language?: Language;
  /** Where the program starts: a source file, or a Java class. */
  readonly main?: string;
}

export interface Submission extends Project, Pick<Hints, "language" | "main">, Pick<Assignment, "supplied"> {
  readonly choice: ReturnType<typeof chooseEntry>;
}

/** It runs nothing and changes nothing. */
export function resolveSubmission(folder: string, hints: Hints = {}): Submission {
  const { assignment, command = [], language = assignment?.language ?? languageOf(command), main } = hints;
  const root = resolve(folder);
  const files = listFiles(root);
  const read = readSources(root, files, (text, own) => toolchainOf(own)?.adapt?.(text) ?? text);
  const project = { root, files, ...read, driver: assignment?.javaDriver };
  const isOwn = ({ path }: Source) => !isSupplied(path, assignment?.supplied);
  // A supplied file is the program only if it drives the student's code.
  const isWanted = (entry: Entry) =>
    (!language || entry.source.language === language) &&
    (main ? isNamed(entry, main) : entry.parts.some(isOwn));
  const entries = TOOLCHAINS.flatMap(({ languages, entries }) =>
    entries(
      project.sources.filter((source) => languages.includes(source.language)),
      project,
    ),
  ).filter(isWanted);
  const words = command.flatMap((word) => word.split(/[\s;&]+/)).filter(Boolean);
  const named = entries.filter((entry) => words.some((word) => isNamed(entry, word)));
  const choice = chooseEntry(named.length > 0 ? named : entries, assignment?.title ?? "");
  return { ...project, language, main, choice, supplied: assignment?.supplied };
}
