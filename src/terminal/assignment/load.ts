import { existsSync } from "node:fs";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { decodeText } from "../../core/decode.ts";
import { unwrap } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { usageError } from "../io/arguments.ts";
import { readBytes } from "../io/files.ts";
import { ASSIGNMENTS } from "../mark/options.ts";

export const builtIn = (name: string) => new Map(Object.entries(ASSIGNMENTS)).get(name);

export const readText = async (path: string) => unwrap(decodeText(await readBytes(path)), path);

/** One of ours, or else a teacher's file. */
export async function loadAssignment(name: string): Promise<Assignment> {
  const ours = builtIn(name);
  if (ours) return ours.load();
  if (!existsSync(name)) {
    const choices = listed([...Object.keys(ASSIGNMENTS), "the path of an assignment file"], "or");
    throw usageError(`There is no assignment or file ${quote(name, 200)}. Give ${choices}.`);
  }
  const { parseAssignment } = await import("../../classroom/assignments/file/assignment.ts");
  return unwrap(parseAssignment(await readText(name), name), name);
}
