// What students are given to begin with, and the teacher's own answer, which they are not.
import type { Assignment } from "../../marking/assignment.ts";
import type { AssignmentFile } from "./read.ts";
import { asSourceFiles, givenFiles, optional, text } from "./values.ts";

export const HANDOUT_FIELDS = {
  sheet: optional("The task sheet in Markdown, or the name of its file, such as sheet.md.", text),
  starter: optional("Files that students begin with, or the folder that holds them.", givenFiles),
  model: optional(
    "Your own answer, for trove record and trove assignment check. Students get it only if you release it on the server.",
    givenFiles,
  ),
};

export function handoutIn({
  fields,
}: AssignmentFile): Pick<Assignment, "starterLanguages" | "handout" | "model"> {
  const { title, sheet, starter, supplied, model } = fields;
  const language = fields.language ?? undefined;
  // Students need the supplied files too, to run their work.
  const files = asSourceFiles(new Map([...(starter ?? []), ...(supplied ?? [])]));
  const hasHeading = /^\s*# |^.+\n=+\n/.test(sheet ?? "");
  const whole = `${hasHeading ? "" : `# ${title}\n\n`}${sheet ?? ""}`;
  return {
    starterLanguages: language && [language],
    handout: sheet || files.length > 0 ? async () => ({ sheet: `${whole.trimEnd()}\n`, files }) : undefined,
    model: model?.size ? { language, files: asSourceFiles(model) } : undefined,
  };
}
