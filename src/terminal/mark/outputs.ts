// Checks that no report of `trove mark` takes the place of something that it reads.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { filesWrittenTo } from "../../host/class/output-folder.ts";
import { isSameFile, refuseOverwrite } from "../../host/overwrite.ts";
import { orElse } from "../../host/process-tree.ts";
import type { MarkOptions } from "./options.ts";

const OUR_JUNIT = /^<\?xml[^>]*>\s*<testsuites[\s>]/;
const OUR_GRADESCOPE = /^\{[\s\S]*"output":[\s\S]*"tests":/;

export function checkOutputs(inputs: readonly string[], options: MarkOptions): void {
  const { each, from = ".", roster, settings, csv, gradebook, junit, gradescope, reports, sources } = options;
  const files = [...inputs, roster, settings];
  const work = each ?? from;
  // People often keep their reports beside the work, and a second run must replace those of the first.
  function isEarlierOutput(path: string): boolean {
    if (path === junit || path === gradescope)
      return (path === junit ? OUR_JUNIT : OUR_GRADESCOPE).test(orElse(() => readFileSync(path, "utf8"), ""));
    // Such a table is no student's work, and is copied first if the teacher has edited it.
    return /\.csv$/i.test(path) && isSameFile(dirname(path), work);
  }
  refuseOverwrite([csv, gradebook, junit, gradescope], [...files, work], isEarlierOutput);
  // A class's run replaces or removes all that an earlier run wrote in its folders.
  if (each !== undefined) refuseOverwrite([reports, sources].flatMap(filesWrittenTo), [...files, work]);
}
