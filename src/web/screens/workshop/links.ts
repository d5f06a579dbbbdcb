// What a link to the workshop holds. Links are promised to open for ever, so fields are only ever added.
import * as v from "valibot";
import { LANGUAGE_IDS } from "../../../classroom/languages.ts";
import { decodeText, parseJson } from "../../../core/decode.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { packFile, unpackFile } from "../../play/share/link.ts";
import { LONGEST_PROGRAM } from "./languages.ts";
import { isPath } from "./work/project.ts";
import type { Workspace } from "./workspaces.ts";

/** The address of an assignment file that only this tab has. */
export const OWN_FILE_PATH = "/workshop/file";

/** What an address leads to. With `corrected`, the user must say whether it corrects an earlier assignment. */
export type Found =
  { readonly workspace: Workspace; readonly corrected?: readonly Workspace[] } | { readonly movedTo: string };

/** The first release took any name without a folder. */
const path = v.pipe(
  v.string(),
  v.check((name) => /^[^\\/]+$/.test(name) || isPath(name)),
);
const optionalText = v.optional(v.string());
const schema = v.object({
  program: v.optional(
    v.object({
      language: v.picklist(LANGUAGE_IDS),
      entry: v.optional(path),
      source: v.pipe(v.string(), v.maxLength(LONGEST_PROGRAM)),
    }),
  ),
  /** The program's other files. */
  files: v.optional(v.array(v.object({ path, text: v.string() }))),
  /** The id of the lesson whose check it has. */
  lesson: optionalText,
  /** A bot's level, as a game file. Without one it is a console program. */
  level: optionalText,
  /** An assignment file. */
  assignment: optionalText,
  marker: optionalText,
  args: optionalText,
});

export type Shared = v.InferOutput<typeof schema>;

export function pathOfShared(shared: Shared): Result<string> {
  const packed = packFile(JSON.stringify(shared));
  return packed.ok ? ok(`/workshop/s/${packed.value}`) : packed;
}

export const checksumIn = (packed: string) => packed.slice(packed.lastIndexOf(".") + 1);

export function readShared(packed: string): Result<Shared> {
  const file = unpackFile(packed);
  const text = file.ok ? decodeText(file.value) : file;
  const json = text.ok ? parseJson(text.value) : text;
  if (!json.ok) return json;
  const { success, output } = v.safeParse(schema, json.value);
  if (success && (output.program || output.assignment)) return ok(output);
  return fail(
    "damaged-link",
    "Trovekit cannot find a program or an assignment in this link. Ask the sender for a new link.",
  );
}
