// A practice check: the open cases of an assignment, tried by the server's marker. It counts for nothing.
import * as v from "valibot";
import { status } from "./common.ts";
import type { SubmissionView } from "./submissions.ts";

export const OpenCases = v.object({
  /** The name of a built-in assignment, or the students' copy of a file. It is missing if every case is hidden. */
  source: v.optional(v.string()),
});

/** Once it is marked, it also has the fields of `trove mark --json`, but no `repeat` and no `seed`. */
export const PracticeView = v.looseObject({
  id: v.string(),
  status,
  /** In the queue, from 1. */
  place: v.optional(v.number()),
});

/** What the marker found, in a practice check or an attempt. */
export type Findings = Partial<
  Pick<
    SubmissionView,
    | "tasks"
    | "notes"
    | "compileErrors"
    | "reason"
    | "screen"
    | "maps"
    | "review"
    | "correctness"
    | "mark"
    | "text"
  >
>;
export type PracticeView = Pick<SubmissionView, "id" | "status" | "place"> & Findings;
