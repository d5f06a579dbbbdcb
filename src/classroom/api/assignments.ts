// An assignment's terms, and what a student and the staff see of it.
import * as v from "valibot";
import { fields, oneOf } from "../../core/schema.ts";
import { flag, instant, label, numberIn, time } from "./common.ts";
import { ROLES } from "./people.ts";
import { Attempt } from "./submissions.ts";

const COUNTING = ["latest", "best"] as const;

const source = v.string("the name of a built-in assignment, or the text of an assignment file");

const OPTIONAL_TERMS = {
  /** Null opens it at once. */
  opens: v.nullish(time),
  /** The last moment for late work. Null takes late work until the marks are released. */
  closes: v.nullish(time),
  /** Such as Europe/Berlin. A time without an offset is read in it. */
  timeZone: v.optional(label),
  /** The percentage lost for each day late. Null leaves it to the assignment. */
  latePenalty: v.nullish(numberIn(0, 100)),
  counts: v.optional(oneOf(COUNTING)),
  /** Students learn nothing of the hidden cases until the marks are released. */
  holdBackHidden: v.optional(flag),
  /** The members of a team share their attempts. It is on by default, except for individual work such as Stones. */
  inTeams: v.optional(flag),
  /** The pages for reviewing and comparing show an alias in place of each name. */
  hideNames: v.optional(flag),
  /** The FAQ cannot be changed in this many days before the deadline. */
  faqFreezeDays: v.nullish(numberIn(0, 365)),
  /** The seconds allowed for each run. */
  timeout: v.optional(numberIn(0.1, 120)),
};

export const NewAssignment = fields({ source, due: time, ...OPTIONAL_TERMS });

/** A new `source` or `timeout` makes a new revision. Earlier attempts keep their results until they are marked again. */
export const AssignmentChanges = fields({
  source: v.optional(source),
  due: v.optional(time),
  ...OPTIONAL_TERMS,
});
export type AssignmentChanges = v.InferOutput<typeof AssignmentChanges>;

export const BuiltIns = v.object({ assignments: v.array(v.object({ name: v.string(), title: v.string() })) });

const Heading = v.object({
  id: v.string(),
  title: v.string(),
  opens: v.nullable(instant),
  /** For a student, `due` and `closes` include their extension. */
  due: instant,
  closes: v.nullable(instant),
  isExtended: v.boolean(),
  isReleased: v.boolean(),
});

export const ClassView = v.object({
  id: v.string(),
  name: v.string(),
  role: v.picklist(ROLES),
  /** By deadline. `attempts` counts this user's own. */
  assignments: v.array(v.object({ ...Heading.entries, attempts: v.number() })),
});
export type ClassView = v.InferOutput<typeof ClassView>;

export const AssignmentView = v.object({
  ...Heading.entries,
  classId: v.string(),
  className: v.string(),
  role: v.picklist(ROLES),
  /** The address for `trove submit`. */
  url: v.string(),
  /** The server's clock, which decides what is late. */
  now: instant,
  timeZone: v.string(),
  latePenalty: v.number(),
  counts: v.picklist(COUNTING),
  holdBackHidden: v.boolean(),
  inTeams: v.boolean(),
  hideNames: v.optional(v.boolean()),
  faqFreezeDays: v.nullish(v.number()),
  /** When this user gets the model answer, if the teacher has set a date. */
  modelAnswerAt: v.optional(instant),
  timeout: v.number(),
  revision: v.number(),
  /** In Markdown, written by the teacher. */
  sheet: v.optional(v.string()),
  hasStarter: v.boolean(),
  starterLanguages: v.array(v.string()),
  /** The names of the others in this user's team. */
  teamMates: v.array(v.string()),
  canHandIn: v.boolean(),
  /** Says why an attempt made now would lower the mark, if it would. */
  lateWarning: v.optional(v.string()),
  /** This user's own, oldest first. Those of staff are trials, and are in no table. */
  attempts: v.array(Attempt),
  /** The id of the attempt that counts. It is left out where it would tell of held-back verdicts. */
  counting: v.optional(v.string()),
  /** For staff only: it holds the hidden cases. */
  source: v.optional(v.string()),
});
export type AssignmentView = v.InferOutput<typeof AssignmentView>;

export const HandoutQuery = fields({ language: v.optional(label) });
export const Handout = v.object({
  sheet: v.string(),
  files: v.array(v.object({ path: v.string(), text: v.string() })),
});

export const Extension = fields({ due: time });

export const TableRow = v.object({
  memberId: v.string(),
  name: v.string(),
  studentId: v.nullable(v.string()),
  team: v.nullable(v.string()),
  hasJoined: v.boolean(),
  /** The student's own deadline, if they have an extension. */
  extension: v.nullable(instant),
  attempts: v.number(),
  /** The attempt that counts. It is missing if nothing was handed in. */
  counting: v.optional(v.object({ ...Attempt.entries, isReviewed: v.boolean() })),
});
export type TableRow = v.InferOutput<typeof TableRow>;

export const ClassTable = v.object({
  /** In the roster's order. */
  rows: v.array(TableRow),
  /** How many of this assignment's attempts have no result yet. */
  unmarked: v.number(),
});
export type ClassTable = v.InferOutput<typeof ClassTable>;

/** One student's attempts, oldest first. */
export const Attempts = v.object({ attempts: v.array(Attempt), counting: v.optional(v.string()) });

/** `column` is the heading under which the marks go, where the roster leaves that open. */
export const GradebookQuery = fields({ column: v.optional(label) });
export const Queued = v.object({ queued: v.number() });
