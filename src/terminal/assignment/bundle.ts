import { existsSync } from "node:fs";
import { refuseUnrecorded } from "../../classroom/assignments/file/read.ts";
import { BUNDLE_HEADING, bundleOf } from "../../classroom/assignments/file/students-copy.ts";
import { ok, ProblemError, unwrap } from "../../core/problem.ts";
import { replaceFile } from "../../host/files.ts";
import { refuseOverwrite } from "../../host/overwrite.ts";
import { print } from "../io/output.ts";
import { loadFile, readText } from "./load.ts";

export async function run(path: string, target: string): Promise<void> {
  const inputs: string[] = [];
  const file = await loadFile(path, undefined, inputs);
  refuseOverwrite([target], inputs);
  const text = unwrap(refuseUnrecorded(file, path) ?? ok(bundleOf(file)), path);
  const old = existsSync(target) ? await readText(target) : undefined;
  if (old !== undefined && !old.startsWith(`#${BUNDLE_HEADING}`)) {
    const message = "Another file has this name, so it is not overwritten. Choose another name.";
    throw new ProblemError({ code: "file-exists", message }, target);
  }
  replaceFile(target, text);
  print(`Wrote ${target}. It holds the hidden cases and the model answer, so do not give it to students.`);
}
