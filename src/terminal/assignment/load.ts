import { existsSync } from "node:fs";
import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { decodeText } from "../../core/decode.ts";
import { unwrap, usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { folderOf } from "../../host/assignment-folder.ts";
import { readBytes, STANDARD_INPUT } from "../io/files.ts";

export const readText = async (path: string) => unwrap(decodeText(await readBytes(path)), path);

/** A teacher's file, whose cases need not be recorded yet. `inputs` gets the path of every file that is read. */
export async function loadFile(path: string, text?: string, inputs: string[] = []) {
  const { readAssignmentFile } = await import("../../classroom/assignments/file/read.ts");
  return unwrap(readAssignmentFile(text ?? (await readText(path)), besideOf(path, inputs)), path);
}

function besideOf(path: string, inputs: string[]) {
  inputs.push(path);
  return path === STANDARD_INPUT ? undefined : folderOf(path, inputs);
}

/** One of ours, or else a teacher's file. */
export async function loadAssignment(name: string, inputs: string[] = []): Promise<Assignment> {
  const ours = BUILT_IN.get(name);
  if (ours) return ours.load();
  if (!existsSync(name)) {
    const choices = listed([...BUILT_IN.keys(), "the path of an assignment file"], "or");
    throw usageError(`There is no assignment or file ${quote(name, 200)}. Give ${choices}.`);
  }
  const { parseAssignment } = await import("../../classroom/assignments/file/assignment.ts");
  return unwrap(parseAssignment(await readText(name), name, besideOf(name, inputs)), name);
}
