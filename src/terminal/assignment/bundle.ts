import { existsSync } from "node:fs";
import { refuseUnrecorded } from "../../classroom/assignments/file/read.ts";
import { BUNDLE_HEADING, bundleOf } from "../../classroom/assignments/file/students-copy.ts";
import { ok, ProblemError, unwrap } from "../../core/problem.ts";
import { replaceFile } from "../../host/files.ts";
import { print } from "../io/output.ts";
import { loadFile, readText } from "./load.ts";

export async function run(path: string, target: string): Promise<void> {
  const file = await loadFile(path);
  const text = unwrap(refuseUnrecorded(file, path) ?? ok(bundleOf(file)), path);
  const old = existsSync(target) ? await readText(target) : undefined;
  // A file that was bundled once and then edited is the teacher's source, whatever its first line says.
  const isSource = old !== text && old?.replaceAll("\r\n", "\n") === file.yaml.text;
  if (old !== undefined && (isSource || !old.startsWith(`#${BUNDLE_HEADING}`))) {
    const message = "Another file has this name, so it is not overwritten. Choose another name.";
    throw new ProblemError({ code: "file-exists", message }, target);
  }
  replaceFile(target, text);
  print(`Wrote ${target}. It holds the hidden cases and the model answer, so keep it from students.`);
}
