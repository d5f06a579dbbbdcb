// The zip that Gradescope builds its image from: two scripts, the assignment and Trovekit itself.
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { FULL_MARKS, totalsOf } from "../../../classroom/marking/formula.ts";
import { checksOf, PASSED, rounded, tally } from "../../../classroom/marking/scheme.ts";
import { prettyJson } from "../../../core/json.ts";
import { ProblemError } from "../../../core/problem.ts";
import { replaceFile } from "../../../host/files.ts";
import { refuseOverwrite } from "../../../host/overwrite.ts";
import { readBytes } from "../../io/files.ts";
import { print } from "../../io/output.ts";
import { BUILT } from "../../io/package.ts";
import { loadAssignment } from "../load.ts";
import RUN_AUTOGRADER from "./run_autograder?raw";
import SETUP from "./setup.sh?raw";

export const SETTINGS_NAME = "trove.json";
const FILE_NAME = "assignment.yaml";
const UNIX = 3;

export async function run(
  name: string,
  target: string,
  options: { readonly seed?: string; readonly timeout: number },
): Promise<void> {
  const inputs: string[] = [];
  const { fileText, formula, scheme } = await loadAssignment(name, inputs);
  refuseOverwrite([target], inputs);
  if (existsSync(target) && !Buffer.from(await readBytes(target)).includes(SETTINGS_NAME, 30)) {
    const message = "This file is not a Trovekit autograder, so it is not overwritten. Choose another name.";
    throw new ProblemError({ code: "file-exists", message }, target);
  }
  const entries: Zippable = {};
  function add(path: string, content: string | Uint8Array, mode = 0o100644): void {
    entries[path] = [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16 }];
  }
  // Students see the games that it gives, so it is too long to find by trying every seed.
  const seed = options.seed ?? randomBytes(8).toString("hex");
  add(
    SETTINGS_NAME,
    prettyJson({ assignment: fileText === undefined ? name : FILE_NAME, seed, timeout: options.timeout }),
  );
  if (fileText !== undefined) add(FILE_NAME, fileText, 0o100600);
  add("setup.sh", SETUP, 0o100755);
  add("run_autograder", RUN_AUTOGRADER, 0o100755);
  for (const file of readdirSync(BUILT)) add(`trovekit/${file}`, readFileSync(join(BUILT, file)));
  add("trovekit/package.json", prettyJson({ type: "module" }));
  replaceFile(target, zipSync(entries));
  const allPassed = Object.fromEntries(checksOf(scheme).map((check) => [check, PASSED]));
  const { markSoFar: points } = totalsOf(tally(scheme, allPassed), formula);
  const rest = formula.rubric
    ? ` Add the rubric as manual grading, with ${rounded(FULL_MARKS - points)} points.`
    : "";
  print(
    `Wrote ${target}. Upload it to a programming assignment with ${points} autograder points. Do not give it to students.${rest}`,
  );
}
