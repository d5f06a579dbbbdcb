import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { isSource, LANGUAGES, type Language, languageOfFile } from "../../classroom/languages.ts";
import { decodeText } from "../../core/decode.ts";

export interface Source {
  /** From the submission's top, with `/` between its parts. */
  readonly path: string;
  /** A header counts as C. */
  readonly language: Language;
  /** As the student wrote it, but with LF line ends. */
  readonly written: string;
  /** As it is built. Every line keeps its number. */
  readonly text: string;
  /** The text with spaces for its comments. */
  readonly code: string;
  /** The code with spaces for what is inside its strings. */
  readonly bare: string;
}

export const asWritten = ({ path, written }: Source) => ({ path, text: written });

/** Folders that tools fill, and that hold none of the student's own source. */
const MADE_BY_TOOLS = /^(\..*|node_modules|venv|site-packages|__pycache__|__MACOSX|CMakeFiles|script-dir)$/;
const MOST_SOURCE_BYTES = 2 ** 20;

export function listFiles(root: string, folder = "."): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (MADE_BY_TOOLS.test(entry.name)) return [];
      if (entry.isDirectory()) return listFiles(root, path);
      return entry.isFile() ? [path] : [];
    })
    .sort();
}

/** Reads the sources among the files. `adapt` makes the changes that their language needs. */
export function readSources(
  root: string,
  files: readonly string[],
  adapt: (text: string, language: Language) => string,
) {
  const sources: Source[] = [];
  const unreadable: string[] = [];
  for (const path of files) {
    const language = languageOfFile(path);
    if (!language) continue;
    const file = join(root, path);
    const decoded = statSync(file).size <= MOST_SOURCE_BYTES ? decodeText(readFileSync(file)) : undefined;
    if (!decoded?.ok) {
      if (decoded?.problem.code !== "empty-file") unreadable.push(path);
      continue;
    }
    const written = decoded.value.replace(/\r\n?/g, "\n");
    const text = withPathsInside(adapt(written, language), files);
    sources.push({ path, language, written, text, ...withoutProse(text, language) });
  }
  return { sources, unreadable };
}

/** A run has only its own folder, so a path into the student's home, or up to a data file, is made to lead there. */
function withPathsInside(text: string, files: readonly string[]): string {
  const inside = text.replace(/(["'])\/(?=(?:Users|home|Volumes)\/)/g, "$1");
  // A path from the source's own place is right as it stands.
  if (/__file__|__dirname|import\.meta/.test(text)) return inside;
  const data = files.filter((path) => !isSource(path));
  return inside.replace(
    /(?<!(?:require\(|from |include )\s*)(["'])(?:\.\.\/)+([\w ./-]+)/g,
    (path, mark, rest) =>
      data.some((file) => `/${file}`.toLowerCase().includes(`/${rest.toLowerCase()}`)) ? mark + rest : path,
  );
}

const STRING = String.raw`"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const HASH_PROSE = new RegExp(String.raw`(#.*)|'''[\s\S]*?'''|${STRING}`, "g");
const SLASH_PROSE = new RegExp(String.raw`(//.*|/\*[\s\S]*?(?:\*/|$))|${STRING}|\`[^\`]*\``, "g");

export function withoutProse(text: string, language: Language) {
  const prose = LANGUAGES[language].lineComment === "#" ? HASH_PROSE : SLASH_PROSE;
  const blank = (words: string) => words.replace(/[^\n]/g, " ");
  return {
    code: text.replace(prose, (words, comment) => (comment ? blank(words) : words)),
    bare: text.replace(prose, blank),
  };
}

export const stemOf = (path: string) => posix.parse(path).name;

/** The first group of every match. */
export const allMatches = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, group]) => group);

/** The source and all that it uses, directly or not. `uses` also gets what has been found so far. */
export function withAllUsed<Part>(first: Part, uses: (part: Part, found: Set<Part>) => Part[]): Part[] {
  const found = new Set([first]);
  for (const part of found) for (const used of uses(part, found)) found.add(used);
  return [...found];
}

const BACKUP_NAME =
  /\b(old|older|backups?|bak|copy|drafts?|unused|previous|examples?|demo|tests?|tester|spec)\b/;

/** How many parts of a path say that it is a test or an old copy. */
export function countBackupNames(path: string): number {
  const words = path.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_\d]/g, " ");
  return words.split("/").filter((part) => BACKUP_NAME.test(part.toLowerCase())).length;
}

/** Of several files that could be meant, the one in the nearest folder that is not set aside. */
export function nearest<Part extends { path: string }>(
  from: string,
  parts: readonly Part[],
): Part | undefined {
  const steps = (path: string) =>
    posix.relative(posix.dirname(from), posix.dirname(path)).split("/").filter(Boolean).length;
  const cost = ({ path }: Part) =>
    steps(path) + 10 * countBackupNames(posix.relative(posix.dirname(from), path));
  return parts.toSorted((a, b) => cost(a) - cost(b)).at(0);
}

const JUMP =
  /\bSetConsoleCursorPosition\b|\[(?:%\w|\{[^{}\n]*\}|["'][^;\n]*["']);(?:%\w|\{[^{}\n]*\}|["'][^;\n]*["'])[Hf]/;

/** Such a program draws over what is on the screen, so its clearing of the screen has to show. */
export const drawsWithCursor = (parts: readonly Source[]) => parts.some(({ code }) => JUMP.test(code));
