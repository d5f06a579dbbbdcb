import { isSource, mainFileOf } from "../../../classroom/languages.ts";
import { LESSONS } from "../../../classroom/lessons/courses.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { runsHere } from "./languages.ts";
import { checksumIn, type Found, readShared } from "./links.ts";
import { withFile, withPlainLineEnds } from "./work/project.ts";
import { BOT_WORKSPACE, CONSOLE_WORKSPACE, lessonWorkspace, type Workspace } from "./workspaces.ts";

const SENT =
  "Someone sent you this program. It does nothing until you press Run. Your own work has not been changed.";

/** A shared program gets a workspace of its own, so that nothing has to make way for it. */
export async function workspaceOfLink(packed: string): Promise<Result<Found>> {
  const shared = readShared(packed);
  if (!shared.ok) return shared;
  const { program, files = [], marker, args, assignment = "" } = shared.value;
  const path = `/workshop/s/${packed}`;
  if (!program) return (await import("./assignments/file-workspace.ts")).assignmentOfLink(assignment, path);
  const level = shared.value.level === undefined ? undefined : readPlayable(shared.value.level);
  if (level?.ok === false) return level;
  const parts = assignment
    ? await (await import("./assignments/workspace.tsx")).assignmentParts(assignment)
    : undefined;
  if (parts?.ok === false) return parts;

  const lesson = LESSONS.find(({ id }) => id === shared.value.lesson);
  const base = parts?.value ?? (lesson ? lessonWorkspace(lesson) : level ? BOT_WORKSPACE : CONSOLE_WORKSPACE);
  const { language: sent, entry = mainFileOf(sent), source } = program;
  if (base.kind === "bot" && !runsHere(sent))
    return fail("damaged-link", "A bot here must be in Python or JavaScript.");
  const data = files.filter((file) => !isSource(file.path));
  const workspace: Workspace = {
    ...base,
    id: `link ${checksumIn(packed)}`,
    subtitle: "A shared program",
    lesson: undefined,
    carried: undefined,
    level: level && (() => level.value),
    language: sent,
    languages: [...new Set([...base.languages, sent])],
    link: { path },
    text: [SENT],
    settings: { marker, args: args ?? base.settings?.args },
    start: (language) =>
      withPlainLineEnds(
        language === sent
          ? { entry, files: [{ path: entry, text: source }, ...files.filter((file) => file.path !== entry)] }
          : data.reduce(withFile, base.start(language)),
      ),
    // The first release stored an edited program without the link's files.
    given: (language) => [...(program.entry ? [] : data), ...(base.given?.(language) ?? [])],
  };
  return ok({ workspace });
}
