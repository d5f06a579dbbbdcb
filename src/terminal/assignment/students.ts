import { existsSync } from "node:fs";
import { refuseUnrecorded } from "../../classroom/assignments/file/read.ts";
import { COPY_HEADING, countHidden, studentsCopy } from "../../classroom/assignments/file/students-copy.ts";
import { kindOfTask } from "../../classroom/assignments/file/tasks/kinds.ts";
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
    const message = "This file is not a students' copy, so it is not overwritten. Choose another name.";
    throw new ProblemError({ code: "file-exists", message }, target);
  }
  replaceFile(target, copy);
  let checks = 0;
  for (const task of file.fields.base ? [] : file.tasks) {
    const own = Object.keys(kindOfTask(task).scheme(task)).length;
    checks += own;
    if (own === 0 || countHidden([task]) < own) continue;
    const name = quote(task.name, 200);
    warn(
      task.judge && !task.showJudge
        ? `warning: The copy leaves out the task ${name}, to keep its judge secret. To hand both out, add "showJudge: true".`
        : `warning: The task ${name} has only hidden cases, so the copy leaves it out.`,
    );
  }
  const hidden = countHidden(file.tasks);
  const counts = file.fields.base
    ? ""
    : `, with ${counted(checks - hidden, "case")}, and without ${hidden} hidden`;
  print(`Wrote ${target}${counts}.`);
}
