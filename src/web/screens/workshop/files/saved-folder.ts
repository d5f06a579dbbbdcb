// What a program needs to run in a terminal: its folder, and the commands to type there.
import { LANGUAGES, type Language } from "../../../../classroom/languages.ts";
import type { SourceFile } from "../../../../classroom/program.ts";
import { commandLine } from "../../../../classroom/reports/feedback.ts";
import { printable } from "../../../../core/text.ts";
import { folderOf, sourceOf } from "../../../runtime/code.ts";
import { runsHere } from "../languages.ts";
import { canStart, type Project } from "../work/project.ts";
import type { Setup } from "../work/use-setup.ts";
import { MARKERS, type Workspace } from "../workspaces.ts";

function commandsOf(language: Language, project: Project): string[][] {
  const sources = project.files.map(({ path }) => path).filter((path) => canStart(path, language));
  return LANGUAGES[language].commands({ path: project.entry, text: sourceOf(project) }, sources);
}

const written = (command: readonly string[]) => printable(commandLine({ command }));

/** `levelText` is a bot's level, where no words name it. */
export function savedFolderOf(workspace: Workspace, setup: Setup, levelText?: string) {
  const { language, entry, files: own } = setup.program;
  const files = folderOf({ files: own, given: setup.givenWithExamples });
  /** Adds a file under a name that the learner has not used. */
  function add(path: string, text: string): string {
    const same = files.find((file) => file.path === path);
    if (same && same.text !== text) return add(`trove-${path}`, text);
    if (!same) files.push({ path, text });
    return path;
  }
  const commands = commandsOf(language, { entry, files });
  const start = commands.pop() ?? [];
  if (workspace.kind === "bot") {
    const level = setup.level?.words ?? add("level.json", levelText ?? "");
    return { files, commands: [`trove bot ${level} -- ${written(start)}`] };
  }
  const copy = workspace.studentsCopy?.ok ? add("assignment.yaml", workspace.studentsCopy.value) : undefined;
  const ofLesson = MARKERS.find(({ name }) => workspace.lessonId?.startsWith(`${name}-`));
  const assignment = copy ?? workspace.builtIn ?? (setup.marker ?? ofLesson)?.name;
  // The marker must find the files itself to build them, or to call their functions.
  const how = runsHere(language) && !copy ? ["--", ...start] : ["--from", "."];
  const mark = assignment ? [["trove", "mark", assignment, ...how]] : [];
  return { files, commands: [...commands, [...start, ...setup.argumentList], ...mark].map(written) };
}

export const nameOfFile = ({ path }: SourceFile) => path.replace(/^.*\//, "");
