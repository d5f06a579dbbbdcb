// Releasing marks and the model answer, marking a class again, comparing it, and taking it from a platform.
import * as v from "valibot";
import { fields, wholeNumber } from "../../core/schema.ts";
import { flag, instant, label, time } from "./common.ts";
import { Attempt, Sources } from "./submissions.ts";

/** What a teacher should know before releasing. The counts are of the attempts that count. */
export const ReleaseState = v.object({
  releasedAt: v.nullable(instant),
  total: v.number(),
  notReviewed: v.number(),
  flagged: v.number(),
  unmarked: v.number(),
  /** These students get neither marks nor the model answer before their own deadline. */
  runningExtensions: v.array(v.object({ memberId: v.string(), name: v.string(), due: instant })),
  hasModelAnswer: v.boolean(),
  modelAnswerAt: v.nullable(instant),
  /** Who could still hand in once the model answer is out. */
  modelAnswerWarning: v.optional(v.string()),
});
export type ReleaseState = v.InferOutput<typeof ReleaseState>;

/** Null takes it back. A date with a warning is refused with the code `needs-confirming`, unless it is `confirmed`. */
export const ModelAnswerDate = fields({ at: v.nullable(time), confirmed: v.optional(flag) });
export const ModelAnswer = v.object({ files: Sources.entries.sources });

const outcome = v.object({
  submissionId: v.string(),
  status: Attempt.entries.status,
  reason: v.optional(v.string()),
  correctness: v.optional(v.number()),
  mark: v.optional(v.number()),
});

/** Marking everyone against the newest revision. No mark changes until it is accepted. */
export const Remarking = v.object({
  /** `none`: no attempt is of an earlier revision. `possible`: some are, and no preview has been started. */
  state: v.picklist(["none", "possible", "marking", "ready"]),
  revision: v.number(),
  total: v.number(),
  done: v.number(),
  /** Once it is ready: each student whose mark, correctness or flag would change. */
  changes: v.array(v.object({ name: v.string(), before: outcome, after: outcome })),
});
export type Remarking = v.InferOutput<typeof Remarking>;

/** The revision whose preview the teacher has seen. */
export const AcceptRemarking = fields({ revision: wholeNumber(1) });

const compared = v.object({ submissionId: v.string(), authors: v.array(v.string()) });
const lines = v.object({ file: v.string(), from: v.number(), to: v.number() });

export const Comparison = v.object({
  /** While it is `running`, the rest is from the comparison before. A `changed` event tells when it ends. */
  state: v.picklist(["none", "running", "ready", "failed"]),
  error: v.optional(v.string()),
  comparedAt: v.optional(instant),
  /** Other attempts count now than when it was made. */
  isOutdated: v.boolean(),
  compared: v.number(),
  /** The most similar first. */
  pairs: v.array(v.object({ left: compared, right: compared, percent: v.number() })),
  morePairs: v.number(),
  groups: v.array(v.array(compared)),
});
export type Comparison = v.InferOutput<typeof Comparison>;

/** The two `submissionId`s of a pair. */
export const PairQuery = fields({ left: label, right: label });
const side = v.object({ ...compared.entries, ...Sources.entries });
export const ComparedPair = v.object({
  left: side,
  right: side,
  percent: v.number(),
  matches: v.array(v.object({ left: lines, right: lines })),
});
export type ComparedPair = v.InferOutput<typeof ComparedPair>;

export const Imported = v.object({
  /** Attempts that are now in the queue. */
  imported: v.number(),
  /** Work that an earlier upload has brought already. It keeps its marks and its review. */
  unchanged: v.number(),
  /** The names of the students who have no work in the download. */
  missing: v.array(v.string()),
  /** What was not taken in, and why. */
  skipped: v.array(v.object({ name: v.string(), reason: v.string() })),
  warnings: v.array(v.string()),
});
export type Imported = v.InferOutput<typeof Imported>;

/** The class's name, typed again. */
export const DeleteClass = fields({ name: label });
