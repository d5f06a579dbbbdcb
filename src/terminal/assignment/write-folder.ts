import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../../classroom/program.ts";
import { ProblemError } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { replaceFile, withFileErrors } from "../../host/files.ts";

/** Writes nothing if that would change a file that is there already. */
export function writeFolder(folder: string, files: readonly SourceFile[]): void {
  const wouldChange = ({ path, text }: SourceFile) => {
    const target = join(folder, path);
    return existsSync(target) && withFileErrors(target, "", () => readFileSync(target, "utf8")) !== text;
  };
  const taken = files.filter(wouldChange).map(({ path }) => path);
  if (taken.length > 0) {
    const message = `Nothing was written, because it would replace your ${listed(taken)}. Choose another folder.`;
    throw new ProblemError({ code: "file-exists", message }, folder);
  }
  for (const { path, text } of files) replaceFile(join(folder, path), text);
}
