// Puts the teacher's `supplied` files with a student's work.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { isSource, languageOfFile } from "../../classroom/languages.ts";
import type { SourceFile } from "../../classroom/program.ts";
import { listFiles, readSources, type Source } from "./sources.ts";

const PACKAGE = /^\s*package\s+[^\s;]+\s*;/m;

/** Whether the file is a supplied one, or the student's copy of one. */
export const isSupplied = (path: string, supplied: readonly SourceFile[] = []) =>
  supplied.some((file) => `/${path}`.toLowerCase().endsWith(`/${file.path.toLowerCase()}`));

/** Each file replaces the student's copies. Without one it goes into every folder that holds the student's source. */
export function supply(root: string, supplied: readonly SourceFile[] = []): void {
  if (supplied.length === 0) return;
  const files = listFiles(root);
  const own = readSources(root, files, (text) => text).sources.filter(
    ({ path }) => !isSupplied(path, supplied),
  );
  for (const file of supplied) {
    const copies = files.filter((path) => isSupplied(path, [file]));
    const folders =
      copies.length > 0 && isSource(file.path)
        ? copies.map((path) => path.slice(0, -file.path.length))
        : [
            ...copies.map((path) => path.slice(0, -file.path.length)),
            ...own.map(({ path }) => posix.dirname(path)),
          ];
    for (const path of copies) rmSync(join(root, path));
    for (const path of new Set(folders.map((folder) => posix.join(folder, file.path)))) {
      const beside = own.find(
        (source) => source.language === "java" && posix.dirname(source.path) === posix.dirname(path),
      );
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), inPackageOf(beside, file));
    }
  }
}

/** A class in a package cannot use one that has none, and an editor often chooses the package for the student. */
function inPackageOf(beside: Source | undefined, { path, text }: SourceFile): string {
  const declaration = beside && PACKAGE.exec(beside.bare)?.[0].trim();
  return declaration && languageOfFile(path) === "java" && !PACKAGE.test(text)
    ? `${declaration} ${text}`
    : text;
}
