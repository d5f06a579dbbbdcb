// What becomes of a project when files are opened in it.
import { isSource, type Language, mainFileOf } from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { fail, ok, type Result } from "../../../../core/problem.ts";
import { counted, listed, printable } from "../../../../core/text.ts";
import { sourceOf } from "../../../runtime/code.ts";
import { canStart, excessOf, faultOfName, type Project, projectIn, withFile } from "../work/project.ts";

export interface Arrival {
  /** Of the file, or of the zip. */
  readonly name: string;
  readonly files: readonly SourceFile[];
  /** A whole folder takes the place of the project, where other files join it. */
  readonly isFolder?: boolean;
  readonly leftOut?: readonly string[];
}

/** `placeholder` is starting code that nobody would miss: a program that is opened takes its place. */
export function withArrival(
  project: Project,
  { name, files, isFolder, leftOut = [] }: Arrival,
  language: Language,
  placeholder?: string,
): Result<{ project: Project; show: string; news: string }> {
  const brought = projectIn(files, language, isFolder ? project.entry : undefined);
  let next = isFolder && brought ? brought : project;
  if (next === project) {
    const isUnused = sourceOf(project) === placeholder;
    const kept = project.files.filter(({ path }) => !(brought && isUnused && path === project.entry));
    const startsThere = brought && (isUnused || brought.entry === mainFileOf(language));
    next = { entry: startsThere ? brought.entry : project.entry, files: kept };
    for (const file of files) {
      const fault = faultOfName(
        file.path,
        next.files.filter(({ path }) => path !== file.path),
      );
      if (fault) return fail("unreadable-file", fault);
      next = withFile(next, file);
    }
  }
  const excess = excessOf(next.files);
  if (excess) return fail("file-too-large", excess);
  const show = brought?.entry ?? files[0].path;
  const named = leftOut.length > 3 ? counted(leftOut.length, "file") : listed(leftOut.map(printable));
  const news = [
    `Opened ${name}.`,
    canStart(show, language) && show !== next.entry && `The program still starts in ${next.entry}.`,
    !files.some(({ path }) => isSource(path)) && "Your program can read it.",
    leftOut.length > 0 && `Left out ${named}: only text files with ordinary names can be kept here.`,
  ];
  return ok({ project: next, show, news: news.filter(Boolean).join(" ") });
}
