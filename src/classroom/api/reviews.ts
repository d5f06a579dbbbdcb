// What staff decide about an attempt: its marks and its comments, and the record of each change.
import * as v from "valibot";
import { fields, oneOf, wholeNumber } from "../../core/schema.ts";
import { FULL_MARKS } from "../marking/formula.ts";
import { flag, instant, numberIn, status, textUpTo } from "./common.ts";

const marks = numberIn(0, 1000);
const decision = oneOf(["accepted", "dismissed"]);

const REVIEW_FIELDS = {
  /** These three are the figures to start from. The marks of comments are added to them. */
  design: marks,
  bonus: marks,
  rubric: v.record(v.string(), marks, "marks by name"),
  comment: textUpTo(20_000),
  /** Starts from the suggested design mark and bonus, where none is given. */
  suggested: flag,
  /** What became of each suggested comment, by its rule. */
  findings: v.record(textUpTo(200), decision, "a decision for each rule"),
  /** For flagged work: true accepts the marker's mark, and a number replaces it. */
  settled: v.union([v.literal(true), numberIn(0, FULL_MARKS)], `true, or a number from 0 to ${FULL_MARKS}`),
  /** Counts every task, also after an incomplete one. */
  anyOrder: flag,
  /** The reviewer has finished with this attempt. */
  done: flag,
};
export const Review = v.partial(v.object(REVIEW_FIELDS));
export type Review = v.InferOutput<typeof Review>;

/** A field that is left out stays as it is, and null clears it. So does each entry of `rubric` and `findings`. */
export const ReviewChanges = fields({
  design: v.nullish(REVIEW_FIELDS.design),
  bonus: v.nullish(REVIEW_FIELDS.bonus),
  rubric: v.nullish(v.record(v.string(), v.nullable(marks), "marks by name")),
  comment: v.nullish(REVIEW_FIELDS.comment),
  suggested: v.nullish(flag),
  findings: v.nullish(v.record(textUpTo(200), v.nullable(decision), "a decision for each rule")),
  settled: v.nullish(REVIEW_FIELDS.settled),
  anyOrder: v.nullish(flag),
  done: v.nullish(flag),
});
export type ReviewChanges = v.InferOutput<typeof ReviewChanges>;

/**
 * `seen` is the newest `version` that the page has. A save is refused with the code `conflict` if someone else has
 * changed the same field or comment since then. Without `seen`, it overwrites.
 */
export const Seen = fields({ seen: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}$/, "a whole number"))) });

/** Which part of the mark a comment changes: `design`, `bonus`, `rubric:NAME`, or `mark` for the mark itself. */
const towards = textUpTo(300);
const commentText = textUpTo(5000);
/** A negative number takes marks off. */
const commentMarks = numberIn(-1000, 1000);

export const ReusableText = fields({
  text: commentText,
  marks: v.optional(commentMarks),
  /** Left out, it is the first of the screen's `parts`. */
  towards: v.optional(towards),
  /** It is no longer offered. Those who have it keep it. */
  isArchived: v.optional(flag),
});
export type ReusableText = v.InferOutput<typeof ReusableText>;

export const ReusableComment = v.object({
  id: v.string(),
  text: v.string(),
  marks: v.number(),
  towards: v.string(),
  isArchived: v.boolean(),
  /** How many attempts have it. */
  uses: v.number(),
});
export type ReusableComment = v.InferOutput<typeof ReusableComment>;

/** It replaces the whole comment. Give `reusableId`, or else `text`. Without `file`, it is about the whole work. */
export const CommentText = fields({
  file: v.optional(textUpTo(2000)),
  line: v.optional(wholeNumber(1)),
  lastLine: v.optional(wholeNumber(1)),
  reusableId: v.optional(textUpTo(100)),
  text: v.optional(commentText),
  marks: v.optional(commentMarks),
  towards: v.optional(towards),
});
export type CommentText = v.InferOutput<typeof CommentText>;

/** A reusable comment has its text and marks filled in. Its marks count once, however many lines it is on. */
export const Comment = v.object({
  id: v.string(),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
  lastLine: v.optional(v.number()),
  reusableId: v.optional(v.string()),
  text: v.string(),
  marks: v.number(),
  towards: v.string(),
});
export type Comment = v.InferOutput<typeof Comment>;

/**
 * All our findings of one rule. `marks` is what they cost in the suggested design mark, and it counts once: from full
 * marks it is taken off when accepted, and from the suggested mark it is given back when dismissed.
 */
export const Suggestion = v.object({
  rule: v.string(),
  title: v.string(),
  isBanned: v.boolean(),
  /** What was counted. */
  text: v.optional(v.string()),
  marks: v.number(),
  places: v.array(v.object({ file: v.string(), line: v.number(), message: v.string() })),
  decision: v.optional(decision),
});
export type Suggestion = v.InferOutput<typeof Suggestion>;

/** One figure that goes into the mark: `start` + `fromComments`, kept between 0 and `most`. */
export const MarkPart = v.object({
  /** As in a comment's `towards`. */
  key: v.string(),
  title: v.string(),
  /** `mark` has none: it is only the sum of its comments. */
  most: v.optional(v.number()),
  suggested: v.optional(v.number()),
  start: v.number(),
  startsFrom: v.picklist(["given", "suggested", "default"]),
  fromComments: v.number(),
  /** There is none while nothing is decided about this part. */
  marks: v.optional(v.number()),
});
export type MarkPart = v.InferOutput<typeof MarkPart>;

/** All that a save can change on the screen. */
export const ReviewState = v.object({
  /** The id of the newest change in this assignment. */
  version: v.number(),
  review: Review,
  /** In the order of files and lines. */
  comments: v.array(Comment),
  suggestions: v.array(Suggestion),
  parts: v.array(MarkPart),
  status,
  reason: v.optional(v.string()),
  mark: v.optional(v.number()),
  /** How the mark comes about, in the terminal's words. */
  arithmetic: v.array(v.string()),
});
export type ReviewState = v.InferOutput<typeof ReviewState>;

/** `change` is what to undo. A save that changed nothing has none. */
const change = v.optional(v.number());
export const Saved = v.object({ ...ReviewState.entries, change });
export type Saved = v.InferOutput<typeof Saved>;
export const ReusableSaved = v.object({ version: v.number(), reusable: v.array(ReusableComment), change });
/** Undoing this `change` does the first one again. `submissionId` says which attempt it was about. */
export const Undone = v.object({ change, submissionId: v.optional(v.string()) });

export const CarryOver = fields({ from: textUpTo(100) });

export const Change = v.object({
  id: v.number(),
  at: instant,
  by: v.string(),
  /** Such as "Design: 40 → 45". */
  what: v.array(v.string()),
  /** A change to a reusable comment is about no one attempt. */
  submissionId: v.optional(v.string()),
  authors: v.array(v.string()),
  markBefore: v.optional(v.number()),
  markAfter: v.optional(v.number()),
  canUndo: v.boolean(),
});
export type Change = v.InferOutput<typeof Change>;

/** Newest first, 100 at a time. `before` is the last id of the page before. */
export const ChangesQuery = fields({ before: Seen.entries.seen, submissionId: v.optional(textUpTo(100)) });
export const Changes = v.object({ changes: v.array(Change), hasMore: v.boolean() });
