// The order in which a class's work is reviewed, and all that one review needs.
import * as v from "valibot";
import { fields } from "../../core/schema.ts";
import { instant, textUpTo } from "./common.ts";
import { Question } from "./questions.ts";
import { ReusableComment, ReviewState } from "./reviews.ts";
import { Attempt, MarkingSettings, Sources, SubmissionView } from "./submissions.ts";

/** A page that has an attempt open calls `reviewing` this often. Others are steered past it for three times as long. */
export const REVIEWING_SECONDS = 30;

/** One attempt that counts. A team has one entry. */
export const ReviewEntry = v.object({
  submissionId: v.string(),
  /** While names are hidden, each is like "Student 4F2A9C". */
  authors: v.array(v.string()),
  status: Attempt.entries.status,
  reason: v.optional(v.string()),
  correctness: v.optional(v.number()),
  mark: v.optional(v.number()),
  /** It is done and has a mark: it is not flagged, and its rubric is filled in. */
  isReviewed: v.boolean(),
  /** It has no review, but another attempt of this student has. */
  hasOtherReview: v.boolean(),
  /** The student has asked for the mark to be looked at again, and has no answer yet. */
  hasOpenRequest: v.boolean(),
  /** Someone else who has it open now. */
  reviewer: v.optional(v.string()),
});
export type ReviewEntry = v.InferOutput<typeof ReviewEntry>;

/** Flagged work first, then open requests, then the rest in the roster's order, or by alias. */
export const ReviewList = v.object({ entries: v.array(ReviewEntry), namesAreHidden: v.boolean() });

export const ReviewScreen = v.object({
  title: v.string(),
  classId: v.string(),
  namesAreHidden: v.boolean(),
  /** The marker's report, with the maps and the name of the written report. Take the marks from `state`. */
  submission: SubmissionView,
  ...Sources.entries,
  /** A written report in plain text or Markdown. Any other kind comes from `writtenReport`. */
  reportText: v.optional(v.string()),
  state: ReviewState,
  reusable: v.array(ReusableComment),
  /** All of this student's, oldest first. For the differences, get another attempt's `sources`. */
  attempts: v.array(v.object({ ...Attempt.entries, hasReview: v.boolean() })),
  counting: v.optional(v.string()),
  /** The attempt whose review can be carried over, if this one has none. */
  otherReview: v.optional(v.object({ submissionId: v.string(), receivedAt: instant })),
  /** What it was marked with, in place of the assignment's own. */
  settings: MarkingSettings,
  requests: v.array(Question),
  reviewer: v.optional(v.string()),
  /** `previous` and `following` are its neighbours in the list, reviewed or not. */
  progress: v.object({
    total: v.number(),
    reviewed: v.number(),
    flagged: v.number(),
    previous: v.optional(v.string()),
    following: v.optional(v.string()),
  }),
});
export type ReviewScreen = Omit<v.InferOutput<typeof ReviewScreen>, "submission"> & {
  submission: SubmissionView;
};

/** `after` is the attempt on screen. It is given again only if it is asked for without `after`. */
export const NextQuery = fields({ after: v.optional(textUpTo(100)) });
/** There is no `screen` when nothing is left. `withOthers` counts what is left but open on others' screens. */
export const NextReview = v.object({ screen: v.optional(ReviewScreen), withOthers: v.number() });
export type NextReview = { screen?: ReviewScreen; withOthers: number };

export const Reviewing = v.object({ reviewer: v.optional(v.string()), version: v.number() });
