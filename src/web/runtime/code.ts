import { mainFileOf } from "../../classroom/languages.ts";
import type { SourceFile } from "../../classroom/program.ts";
import type { Code, CodeLanguage, Place } from "./api.ts";

export function oneFile(language: CodeLanguage, text: string, given?: readonly SourceFile[]): Code {
  const entry = mainFileOf(language);
  return { language, entry, files: [{ path: entry, text }], given };
}

type OwnFiles = Pick<Code, "entry" | "files">;

export function sourceOf({ entry, files }: OwnFiles, wanted = entry): string {
  return files.find(({ path }) => path === wanted)?.text ?? "";
}

/** Everything in the program's folder when it starts. Of two files with one path, the learner's own is used. */
export function folderOf({ files, given = [] }: Pick<Code, "files" | "given">): SourceFile[] {
  return [...new Map([...given, ...files].map((file) => [file.path, file])).values()];
}

/** Whether the learner's own files and the entry point are the same. */
export function isSameCode(one: OwnFiles, other: OwnFiles): boolean {
  return (
    one.entry === other.entry &&
    one.files.length === other.files.length &&
    one.files.every((file) => other.files.some(({ path, text }) => path === file.path && text === file.text))
  );
}

/** A place as one number, so that millions of steps fit in a typed array. 0 is nowhere. */
export type PackedPlace = number;
export const LINES_PER_FILE = 2 ** 20;

export function pack({ files }: Code, { file, line }: Place): PackedPlace {
  const index = files.findIndex(({ path }) => path === file);
  return index < 0 ? 0 : index * LINES_PER_FILE + line;
}

export function unpack({ files }: Code, place: PackedPlace = 0): Place | undefined {
  const [file, line] = [files[Math.floor(place / LINES_PER_FILE)]?.path, place % LINES_PER_FILE];
  return file && line ? { file, line } : undefined;
}
