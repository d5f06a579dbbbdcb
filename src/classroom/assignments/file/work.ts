// What a file says about the work itself: how it is built, and what its source may use.
import * as v from "valibot";
import { oneOf } from "../../../core/schema.ts";
import { LANGUAGE_IDS } from "../../languages.ts";
import type { Assignment } from "../../marking/assignment.ts";
import { BANNABLE } from "../../review/review.ts";
import type { AssignmentFile } from "./read.ts";
import { givenFiles, inEditor, label, optional, someOf } from "./values.ts";

export const WORK_FIELDS = {
  language: optional(
    "The language that the work must be written in.",
    v.pipe(
      v.string("the name of a language"),
      v.toLowerCase(),
      oneOf(LANGUAGE_IDS),
      inEditor({ enum: LANGUAGE_IDS }),
    ),
  ),
  supplied: optional(
    "Files that are put with the work before it is built, in place of any copy.",
    givenFiles,
  ),
  banned: optional("Features whose use is flagged.", someOf(BANNABLE)),
  required: optional("Features that the work must use.", someOf(BANNABLE)),
};

export const TASK_WORK_FIELDS = {
  main: optional("Which program the task runs, where several are handed in.", label),
};

export function workOf({ fields }: AssignmentFile): Pick<Assignment, "review"> {
  return { review: fields.banned?.length ? { banned: fields.banned } : undefined };
}
