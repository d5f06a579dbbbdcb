// The parts of a server's report that belong to a line of the code.
import type { Findings } from "../../../../classroom/api/practice.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { firstOfEach } from "../../../../core/groups.ts";
import { printable } from "../../../../core/text.ts";
import type { FileNote } from "../editor/file-editor.tsx";

/** As a stack trace or the marker writes it: `Game.java:12`, or `Game.java, line 12`. */
const PLACE = /([\p{L}\w./-]+\.\w+)"?(?::|, line )(\d+)/gu;

export function notesOf(
  { compileErrors, tasks = [], review }: Findings,
  files: readonly SourceFile[],
): FileNote[] {
  function noteAt(name: string, line: number | undefined, message: string, isError: boolean): FileNote[] {
    const isSame = ({ path }: SourceFile) => `/${path}`.endsWith(`/${name}`) || name.endsWith(`/${path}`);
    const file = (files.find(({ path }) => path === name) ?? files.find(isSame))?.path;
    return file && line
      ? [{ file, line, message: message.split("\n").map(printable).join("\n"), isError }]
      : [];
  }
  if (compileErrors)
    return compileErrors.flatMap(({ file, line, message }) => noteAt(file, line, message, true));
  const crashes = tasks.flatMap(({ checks, feedback }) => {
    const cause = checks.flatMap((check) => ("cause" in check ? check.cause : [])).at(0);
    const places = cause ? [...feedback.matchAll(PLACE)] : [];
    return places.flatMap(([, name, line]) => noteAt(name, Number(line), cause ?? "", true)).slice(0, 1);
  });
  const remarks = (review?.findings ?? []).flatMap(({ file, line, message }) =>
    noteAt(file, line, message, false),
  );
  return [...firstOfEach(crashes, ({ file, line }) => `${file}:${line}`), ...remarks];
}
