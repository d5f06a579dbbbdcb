// Which files make up a submission's program, and where it starts. The build and the review both use this one answer.
import { resolve } from "node:path";
import { type Language, languageOf } from "../../classroom/languages.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Project } from "../toolchain.ts";
import { TOOLCHAINS, toolchainOf } from "../toolchains.ts";
import { chooseEntry, isNamed } from "./choose-entry.ts";
import { listFiles, readSources } from "./sources.ts";

export interface Hints {
  /** Its title helps to tell its program from others in the folder. */
  readonly assignment?: Pick<Assignment, "title" | "javaDriver">;
  /** What starts the program, if the marker is not to build it. */
  readonly command?: readonly string[];
  readonly language?: Language;
  /** Where the program starts: a source file, or a Java class. */
  readonly main?: string;
}

export interface Submission extends Project, Pick<Hints, "language" | "main"> {
  readonly choice: ReturnType<typeof chooseEntry>;
}

/** It runs nothing and changes nothing. */
export function resolveSubmission(folder: string, hints: Hints = {}): Submission {
  const { assignment, command = [], language = languageOf(command), main } = hints;
  const root = resolve(folder);
  const files = listFiles(root);
  const read = readSources(root, files, (text, own) => toolchainOf(own)?.adapt?.(text) ?? text);
  const project = { root, files, ...read, driver: assignment?.javaDriver };
  const entries = TOOLCHAINS.flatMap(({ languages, entries }) =>
    entries(
      project.sources.filter((source) => languages.includes(source.language)),
      project,
    ),
  ).filter((entry) => (!language || entry.source.language === language) && (!main || isNamed(entry, main)));
  const words = command.flatMap((word) => word.split(/[\s;&]+/)).filter(Boolean);
  const named = entries.filter((entry) => words.some((word) => isNamed(entry, word)));
  const choice = chooseEntry(named.length > 0 ? named : entries, assignment?.title ?? "");
  return { ...project, language, main, choice };
}
