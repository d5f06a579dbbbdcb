// One attempt, its report and the teacher's review of it.
import * as v from "valibot";
import { fields, oneOf } from "../../core/schema.ts";
import type { jsonReport } from "../reports/json.ts";
import { flag, instant, numberIn, type Status, status, textUpTo } from "./common.ts";
import { Comment, MarkPart, Review, Suggestion } from "./reviews.ts";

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

/** For one attempt, in place of the assignment's own. Null clears a setting. */
export const MarkingSettings = fields({
  /** The seconds allowed for each run. */
  timeout: v.nullish(numberIn(0.1, 120)),
  /** Differences in white space pass. */
  looseSpace: v.nullish(flag),
  /** Lines as in the terminal's settings file, such as `main: game.py` or `mapName: map.txt`. */
  file: v.nullish(textUpTo(10_000)),
});
export type MarkingSettings = v.InferOutput<typeof MarkingSettings>;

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
  /** These five reach a student only after release. `findings` are the suggested comments that were accepted. */
  teacherReview: v.optional(Review),
  comments: v.optional(v.array(Comment)),
  findings: v.optional(v.array(Suggestion)),
  parts: v.optional(v.array(MarkPart)),
  arithmetic: v.optional(v.array(v.string())),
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
