// A project is the files that the learner edits, and the one among them that is started.
import {
  isSource,
  LANGUAGE_IDS,
  type Language,
  languageOfFile,
  mainFileOf,
} from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { formatNumber, quote, splitLines } from "../../../../core/text.ts";
import { LONGEST_PROGRAM, TOO_LONG } from "../languages.ts";

export interface Project {
  readonly entry: string;
  readonly files: readonly SourceFile[];
}

export const MOST_FILES = 100;
export const MOST_CHARACTERS = 500_000;
export const TOO_LARGE = `The program is too large. It can have at most ${MOST_FILES} files, with ${formatNumber(MOST_CHARACTERS)} characters in all.`;

export function projectOf(language: Language, text: string): Project {
  const entry = mainFileOf(language);
  return { entry, files: [{ path: entry, text }] };
}

export const sizeOf = (files: readonly SourceFile[]) => files.reduce((sum, { text }) => sum + text.length, 0);

/** Says which limit these files are past, if any. */
export function excessOf(files: readonly SourceFile[]): string | undefined {
  if (files.some(({ path, text }) => isSource(path) && text.length > LONGEST_PROGRAM)) return TOO_LONG;
  return files.length > MOST_FILES || sizeOf(files) > MOST_CHARACTERS ? TOO_LARGE : undefined;
}

/** The editor knows only one kind of line end. */
export const withPlainLineEnds = ({ entry, files }: Project): Project => ({
  entry,
  files: files.map(({ path, text }) => ({ path, text: splitLines(text).join("\n") })),
});

/** Adds a file, or replaces the one with its path. */
export function withFile({ entry, files }: Project, file: SourceFile): Project {
  const isNew = !files.some(({ path }) => path === file.path);
  return {
    entry,
    files: isNew ? [...files, file] : files.map((old) => (old.path === file.path ? file : old)),
  };
}

export function renamed({ entry, files }: Project, from: string, to: string): Project {
  return {
    entry: entry === from ? to : entry,
    files: files.map((file) => (file.path === from ? { ...file, path: to } : file)),
  };
}

/** A path that stays inside the program's folder, and that Windows can hold too. */
export const isPath = (path: string) =>
  path.length <= 200 &&
  path.split("/").every((part) => /^[^\\:*?"<>|\p{Cc}]*[^\\:*?"<>|\p{Cc}. ]$/u.test(part));

/** Why a file cannot have this name beside the `others`. */
export function faultOfName(path: string, others: readonly SourceFile[]): string | undefined {
  if (!isPath(path))
    return 'Give a name such as helper.py or data/words.txt, without any of \\ : * ? " < > |.';
  const within = (inner: string, outer: string) =>
    `${inner}/`.toLowerCase().startsWith(`${outer}/`.toLowerCase());
  const clash = others.find((other) => within(other.path, path) || within(path, other.path));
  return clash && `There is already a file ${quote(clash.path, 200)}. Choose another name.`;
}

const isHeader = (path: string) => /\.(h|hh|hpp)$/i.test(path);
export const canStart = (path: string, language: Language) =>
  languageOfFile(path) === language && !isHeader(path);

/** The language that most of these files are in. A header alone does not tell. */
export function languageOfFiles(files: readonly SourceFile[]): Language | undefined {
  const count = (language: Language) => files.filter(({ path }) => canStart(path, language)).length;
  return LANGUAGE_IDS.filter(count).sort((one, other) => count(other) - count(one))[0];
}

const HAS_MAIN = /\b(void|int)\s+main\s*\(|__name__\s*==/;

/** These files as a project, if there is code in the language among them. The learner can choose another start. */
export function projectIn(
  files: readonly SourceFile[],
  language: Language,
  wanted?: string,
): Project | undefined {
  const sources = files.filter(({ path }) => canStart(path, language));
  const isUsed = ({ path }: SourceFile) => {
    const name = path.replace(/^.*\/|\.\w+$/g, "");
    const imports = (line: string) =>
      /\b(import|require)\b/.test(line) && line.split(/[^\w-]+/).includes(name);
    return sources.some((other) => other.path !== path && other.text.split("\n").some(imports));
  };
  const unused = sources.filter((file) => !isUsed(file));
  const first =
    sources.find(({ path }) => path === wanted) ??
    sources.find(({ path }) => path === mainFileOf(language)) ??
    unused.find(({ text }) => HAS_MAIN.test(text)) ??
    unused.at(0) ??
    sources.at(0);
  if (!first) return undefined;
  const rank = (file: SourceFile) => (file === first ? 0 : isSource(file.path) ? 1 : 2);
  return withPlainLineEnds({
    entry: first.path,
    files: files.toSorted((one, other) => rank(one) - rank(other)),
  });
}
