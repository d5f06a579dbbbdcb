// An assignment as a workspace: its sheet, its starter files and its check.

import { BUILT_IN } from "../../../../classroom/assignments/built-in.ts";
import { handoutOf } from "../../../../classroom/assignments/handout.ts";
import { isSource, type Language, languageOfFile, mainFileOf } from "../../../../classroom/languages.ts";
import type { Assignment, Handout } from "../../../../classroom/marking/assignment.ts";
import { isMeantBy, type SourceFile } from "../../../../classroom/program.ts";
import { ok, type Result } from "../../../../core/problem.ts";
import { printable, shortened } from "../../../../core/text.ts";
import { Markdown } from "../../../classes/markdown.tsx";
import { canStart, languageOfFiles, type Project, projectIn, withPlainLineEnds } from "../work/project.ts";
import { CONSOLE_WORKSPACE, type Workspace } from "../workspaces.ts";

export type AssignmentParts = Omit<Workspace, "id">;
type FetchHandout = (language: Language | undefined) => Promise<Handout | undefined>;

/** Where the starter has no code in this language, an empty file is added to its data files. */
function starterOf(files: readonly SourceFile[], language: Language, main?: string): Project {
  const wanted = files.find((file) => main && isMeantBy(main, file))?.path;
  const found = projectIn(files, language, wanted);
  if (found) return found;
  const entry = main && canStart(main, language) ? main : mainFileOf(language);
  const isHeader = (path: string) =>
    language.startsWith("c") && languageOfFile(path)?.startsWith("c") && /\.h\w*$/.test(path);
  const rest = files.filter(({ path }) => !isSource(path) || isHeader(path));
  return withPlainLineEnds({ entry, files: [{ path: entry, text: "" }, ...rest] });
}

/** The parts that need no case: the sheet and the starter files. */
export async function handoutParts(
  title: string,
  starterLanguages: readonly Language[],
  fetchHandout: FetchHandout,
  { language: only, supplied = [] }: Pick<Assignment, "language" | "supplied"> = {},
  main?: string,
): Promise<AssignmentParts> {
  const handouts = await Promise.all(
    starterLanguages.length > 0 ? starterLanguages.map(fetchHandout) : [fetchHandout(undefined)],
  );
  const handoutIn = (language: Language) => handouts[Math.max(0, starterLanguages.indexOf(language))];
  const filesIn = (language: Language) =>
    (handoutIn(language)?.files ?? []).filter(({ path }) => !supplied.some((file) => file.path === path));
  return {
    title: printable(shortened(title, 80)),
    subtitle: "An assignment",
    kind: "console",
    languages: only ? [only] : CONSOLE_WORKSPACE.languages,
    language: starterLanguages.at(0) ?? languageOfFiles(handouts[0]?.files ?? []),
    supplied,
    Sheet: ({ language }) => <Markdown text={handoutIn(language)?.sheet ?? ""} />,
    start: (language) => starterOf(filesIn(language), language, main),
  };
}

/** `source` is the name of a built-in assignment, or the text of a file. A class has its handouts on its server. */
export async function assignmentParts(
  source: string,
  fetchHandout?: FetchHandout,
): Promise<Result<AssignmentParts>> {
  const builtIn = BUILT_IN.get(source);
  const read = builtIn
    ? ok(await builtIn.load())
    : (await import("../../../../classroom/assignments/file/assignment.ts")).parseAssignment(
        source,
        "assignment.yaml",
      );
  if (!read.ok) return read;
  const assignment = read.value;
  const examples = builtIn ? undefined : (await import("./examples.ts")).examplesIn(source);
  const { title, starterLanguages = [] } = assignment;
  const ownHandout: FetchHandout = (language) => handoutOf(assignment, language);
  return ok({
    ...(await handoutParts(title, starterLanguages, fetchHandout ?? ownHandout, assignment, examples?.main)),
    task: { kind: "console", assignment: async () => assignment },
    text: assignment.handout
      ? undefined
      : [
          "Write your program here, or open its files. Press Check to mark it with the same checks that your teacher uses.",
        ],
    builtIn: builtIn && source,
    examples: examples?.text,
    studentsCopy: examples?.studentsCopy,
    exampleFiles: examples?.files,
    settings: { args: examples?.args },
  });
}
