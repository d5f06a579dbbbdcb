import { handoutOf } from "../../classroom/assignments/handout.ts";
import { usageError } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { print } from "../io/output.ts";
import { loadAssignment } from "./load.ts";
import { writeFolder } from "./write-folder.ts";

const SHEET = "README.md";

export async function run(name: string, folder: string, { language }: { language?: string }): Promise<void> {
  const assignment = await loadAssignment(name);
  const handout = await handoutOf(assignment, language);
  if (!handout)
    throw usageError(`${name} has no task sheet and no starter files. Add "sheet" or "starter" to it.`);
  const paths = handout.files.map(({ path }) => path);
  if (paths.some((path) => path.toLowerCase() === SHEET.toLowerCase()))
    throw usageError(
      `${name} has a starter file ${SHEET}, which is the task sheet's name. Rename that file.`,
    );
  writeFolder(folder, [{ path: SHEET, text: handout.sheet }, ...handout.files]);
  print(`Wrote the task sheet, ${SHEET}, to ${folder}.`);
  if (paths.length > 0) print(`Starter files: ${listed(paths)}.`);
  const others = assignment.starterLanguages?.slice(1) ?? [];
  if (language === undefined && others.length > 0)
    print(`For another language, add --language with ${listed(others, "or")}.`);
}
