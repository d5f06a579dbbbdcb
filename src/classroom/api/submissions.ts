// One attempt, its report and the teacher's review of it.
import * as v from "valibot";
import { fields, oneOf } from "../../core/schema.ts";
import { FULL_MARKS } from "../marking/formula.ts";
import type { jsonReport } from "../reports/json.ts";
import { flag, instant, numberIn, textUpTo } from "./common.ts";

const status = v.picklist(["queued", "marking", "marked", "needs-a-look"]);
export type Status = v.InferOutput<typeof status>;

/** Staff can ask for what a student would be shown. */
export const ViewAs = fields({ as: v.optional(oneOf(["student"])) });

/** With `warn=true`, a late attempt that would lower the mark is refused with the code `late-warning`. */
export const HandInQuery = fields({ warn: v.optional(oneOf(["true", "false"])) });

/** 1 is next. Only a queued attempt has one. */
const place = v.optional(v.number());

export const Receipt = v.object({ id: v.string(), receivedAt: instant, daysLate: v.number(), place });
export type Receipt = v.InferOutput<typeof Receipt>;

export const Attempt = v.object({
  ...Receipt.entries,
  status,
  /** Why it is flagged. */
  reason: v.optional(v.string()),
  correctness: v.optional(v.number()),
  /** After lateness, and after the teacher's review if this user may see that. A flagged attempt has none. */
  mark: v.optional(v.number()),
  /** The revision of the assignment that it is marked against. */
  revision: v.number(),
});
export type Attempt = v.InferOutput<typeof Attempt>;

const marks = numberIn(0, 1000);
const REVIEW_FIELDS = {
  design: marks,
  bonus: marks,
  rubric: v.record(v.string(), marks, "marks by name"),
  comment: textUpTo(20_000),
  /** Counts the suggested design mark and bonus, where none is given. */
  suggested: flag,
  /** For flagged work: true accepts the marker's mark, and a number replaces it. */
  settled: v.union([v.literal(true), numberIn(0, FULL_MARKS)], `true, or a number from 0 to ${FULL_MARKS}`),
};
export const Review = v.partial(v.object(REVIEW_FIELDS));
export type Review = v.InferOutput<typeof Review>;

/** A field that is left out stays as it is, and null clears it. The same holds for each line of the rubric. */
export const ReviewChanges = fields({
  design: v.nullish(REVIEW_FIELDS.design),
  bonus: v.nullish(REVIEW_FIELDS.bonus),
  rubric: v.nullish(v.record(v.string(), v.nullable(marks), "marks by name")),
  comment: v.nullish(REVIEW_FIELDS.comment),
  suggested: v.nullish(REVIEW_FIELDS.suggested),
  settled: v.nullish(REVIEW_FIELDS.settled),
});
export type ReviewChanges = v.InferOutput<typeof ReviewChanges>;

/** Once it is marked, it also has the fields of `trove mark --json`, but no `repeat`, and for a student no `seed`. */
export const SubmissionView = v.looseObject({
  ...Attempt.entries,
  assignmentId: v.string(),
  /** The names of the student or the team, and of the one who handed it in. */
  authors: v.array(v.string()),
  handedInBy: v.string(),
  files: v.array(v.object({ path: v.string(), size: v.number() })),
  /** How many hidden checks are left out until release. The figures then cover only the others. */
  heldBack: v.optional(v.number()),
  /** The marks are released to this student, or to the class if staff ask. */
  isReleased: v.boolean(),
  teacherReview: v.optional(Review),
  /** The report as the terminal prints it. */
  text: v.optional(v.string()),
});

type Report = ReturnType<typeof jsonReport>;
type ReportFields = Extract<Report, { tasks: unknown }> & { error: string };
type OwnFields = v.InferOutput<v.ObjectSchema<typeof SubmissionView.entries, undefined>>;
export type SubmissionView = OwnFields & Partial<Omit<ReportFields, keyof OwnFields>>;

export const Sources = v.object({ sources: v.array(v.object({ path: v.string(), text: v.string() })) });

/**
 * The data of each server-sent event, as JSON. `changed` is sent first on each connection, and whenever the terms,
 * an extension or the release change: fetch again what is on screen.
 */
export type LiveEvent =
  | { readonly type: "changed" }
  | { readonly type: "attempt"; readonly id: string; readonly status: Status; readonly place?: number };
