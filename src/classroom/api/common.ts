// What the server, the app and `trove submit` all have to agree on, beside the routes.
import * as v from "valibot";

export const LIMITS = {
  /** Of all the files of one attempt. */
  uploadBytes: 10 * 2 ** 20,
  uploadFiles: 500,
  /** Of the files of a practice check, which wait in memory. */
  practiceBytes: 2 ** 20,
  /** Of a whole class's download from a platform. */
  downloadBytes: 500 * 2 ** 20,
  /** For one student and one assignment. */
  openQuestions: 10,
  attemptsAnHour: 60,
  attemptsInAll: 500,
  shortestPassword: 8,
  longestPassword: 128,
} as const;

/** The server adds a `<meta>` of this name to the app's page. A static host has none. */
export const SERVER_META = "trovekit-server";

/** The app's addresses that the server hands out. A browser never sends what follows `#`, so no log holds a code. */
export const PAGES = {
  classes: "#/classes",
  /** Where the school's provider sends someone whom it could not sign in. */
  signInFailed: "#/sign-in/failed",
  invitation: (code: string) => `#/join/${code}`,
  assignment: (id: string) => `#/assignments/${id}`,
} as const;

export const ERROR_CODES = [
  "bad-request",
  "signed-out",
  "forbidden",
  "not-found",
  "conflict",
  "closed",
  "late-warning",
  "needs-confirming",
  "too-large",
  "too-many",
  "disk-full",
  "server-fault",
] as const;

/** The body of every reply with a status of 400 or more. `message` is for people. */
export const ApiError = v.object({
  code: v.picklist(ERROR_CODES),
  message: v.string(),
  field: v.optional(v.string()),
});
export type ApiError = v.InferOutput<typeof ApiError>;

/** In a reply: ISO 8601, in UTC. */
export const instant = v.pipe(v.string(), v.isoTimestamp());
/** Of an attempt or a practice check. */
export const status = v.picklist(["queued", "marking", "marked", "needs-a-look"]);
export type Status = v.InferOutput<typeof status>;
export const isWaiting = ({ status }: { readonly status: Status }) =>
  status === "queued" || status === "marking";

export const Done = v.object({});
export const Created = v.object({ id: v.string() });

// In the schemas of requests, each message completes the sentence "FIELD must be …".

export function textUpTo(most: number) {
  const expected = `text of at most ${most} characters`;
  return v.pipe(v.string(expected), v.maxLength(most, expected), v.excludes("\0", expected));
}

export const label = v.pipe(textUpTo(200), v.trim(), v.nonEmpty("some text"));
export const flag = v.boolean("true or false");
export const time = v.pipe(v.string("a time such as 2027-10-03T11:00:00Z"), v.maxLength(100, "a time"));

export function numberIn(least: number, most: number) {
  const expected = `a number from ${least} to ${most}`;
  return v.pipe(v.number(expected), v.minValue(least, expected), v.maxValue(most, expected));
}
