import { existsSync } from "node:fs";
import { refuseUnrecorded } from "../../classroom/assignments/file/read.ts";
import { COPY_HEADING, studentsCopy } from "../../classroom/assignments/file/students-copy.ts";
import { ProblemError, unwrap } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import { replaceFile } from "../../host/files.ts";
import { refuseOverwrite } from "../../host/overwrite.ts";
import { print, warn } from "../io/output.ts";
import { loadFile, readText } from "./load.ts";

export async function run(path: string, target: string): Promise<void> {
  const inputs: string[] = [];
  const file = await loadFile(path, undefined, inputs);
  refuseOverwrite([target], inputs);
  const copy = unwrap(refuseUnrecorded(file, path) ?? studentsCopy(file), path);
  if (existsSync(target) && !(await readText(target)).startsWith(`#${COPY_HEADING}`)) {
    const message = "This is no students' copy, so it is not overwritten. Choose another name.";
    throw new ProblemError({ code: "file-exists", message }, target);
  }
  replaceFile(target, copy);
  const shown = file.cases.filter(({ hidden }) => !hidden);
  for (const { name, cases } of file.tasks) {
    if (cases.length > 0 && cases.every(({ hidden }) => hidden))
      warn(`warning: The task ${quote(name, 200)} has only hidden cases, so the copy leaves it out.`);
  }
  print(
    `Wrote ${target}, with ${counted(shown.length, "case")}, and without ${file.cases.length - shown.length} hidden.`,
  );
}
