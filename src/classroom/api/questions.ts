// Students' questions and requests to look again, the FAQ, and how the class is getting on.
import * as v from "valibot";
import { fields } from "../../core/schema.ts";
import { instant, textUpTo } from "./common.ts";

const message = v.pipe(textUpTo(10_000), v.trim(), v.nonEmpty("some text"));

/** `submissionId` attaches one of the student's own attempts. */
export const NewQuestion = fields({ text: message, submissionId: v.optional(textUpTo(100)) });
export const Message = fields({ text: message });

/** Only the one who asked it and the staff see it. */
export const Question = v.object({
  id: v.string(),
  kind: v.picklist(["question", "look-again"]),
  askedBy: v.string(),
  askedAt: instant,
  text: v.string(),
  submissionId: v.optional(v.string()),
  answer: v.optional(v.object({ text: v.string(), by: v.string(), at: instant })),
});
export type Question = v.InferOutput<typeof Question>;

/** Those without an answer come first, oldest first. The rest follow, newest first. */
export const Questions = v.object({ questions: v.array(Question) });

/** The teacher writes the public wording. Nothing links it to the student or to their attempt. */
export const FaqText = fields({ question: message, answer: message });

export const FaqEntry = v.object({
  id: v.string(),
  question: v.string(),
  answer: v.string(),
  changedAt: instant,
  /** It was published or changed after this user last read the FAQ. */
  isNew: v.boolean(),
});
export type FaqEntry = v.InferOutput<typeof FaqEntry>;

export const Faq = v.object({
  /** Newest first. */
  entries: v.array(FaqEntry),
  /** From then until the deadline it cannot be changed. The assignment's `faqFreezeDays` sets it. */
  freezesAt: v.nullable(instant),
  isFrozen: v.boolean(),
});
export type Faq = v.InferOutput<typeof Faq>;

/** The `changedAt` of the newest entry that was on screen. */
export const FaqRead = fields({ upTo: v.pipe(v.string("a time"), v.isoTimestamp("a time")) });

const student = { memberId: v.string(), name: v.string() };

export const Insights = v.object({
  /** How many attempts count and are marked. A team's counts once. */
  marked: v.number(),
  /** Among those attempts, the most common first. */
  failingChecks: v.array(v.object({ task: v.string(), check: v.string(), failed: v.number() })),
  notStarted: v.array(v.object({ ...student, hasJoined: v.boolean() })),
  /** `task` was the first incomplete one in each of their last `attempts`, which are at least `STUCK_AFTER`. */
  stuck: v.array(v.object({ ...student, task: v.string(), attempts: v.number(), submissionId: v.string() })),
});
export type Insights = v.InferOutput<typeof Insights>;

export const STUCK_AFTER = 5;
