// The rows as the newest migration leaves them. Times are ISO 8601 in UTC, so they compare as text.
import type { ColumnType, Generated, Kysely, Selectable } from "kysely";
import type { Role } from "../../classroom/api/people.ts";

/** SQLite has no booleans, and libsql refuses to bind one. */
export type Bit = 0 | 1;
export const bit = (value: boolean): Bit => (value ? 1 : 0);

export interface Tables {
  setting: { name: string; value: string };

  // These three belong to better-auth, which has more columns in them.
  user: {
    id: string;
    name: string;
    email: string;
    emailVerified: Bit;
    username: string | null;
    isTeacher: Bit;
    createdAt: string;
    updatedAt: string;
  };
  account: {
    id: string;
    userId: string;
    providerId: string;
    accountId: string;
    password: string | null;
    createdAt: string;
    updatedAt: string;
  };
  session: { id: string; userId: string; expiresAt: string };

  class: { id: string; name: string; createdAt: string };
  /** The file as it was uploaded. The gradebook is this file with the marks filled in. */
  roster: { classId: string; bytes: Bytes };
  /** A place in a class. Work belongs to it and not to an account, which it has only once it is joined. */
  member: {
    id: string;
    classId: string;
    userId: string | null;
    role: Role;
    name: string;
    studentId: string | null;
    email: string | null;
    team: string | null;
    rosterRow: number | null;
    isActive: Bit;
  };
  /** For a member, or else for a teacher: the one with `userId`, or a new one. */
  invitation: { code: string; memberId: string | null; userId: string | null; expiresAt: string };

  assignment: {
    id: string;
    classId: string;
    /** The newest. */
    revision: number;
    opens: string | null;
    due: string;
    closes: string | null;
    timeZone: string;
    latePenalty: number | null;
    counts: "latest" | "best";
    holdBackHidden: Bit;
    inTeams: Bit;
    hideNames: Bit;
    faqFreezeDays: number | null;
    releasedAt: string | null;
    modelAnswerAt: string | null;
    /** Earlier attempts are being marked against this revision too, so that the teacher can see what would change. */
    previewRevision: number | null;
  };
  /** All that a result depends on, beside the work and its seed. It never changes. */
  revision: {
    assignmentId: string;
    number: number;
    title: string;
    timeout: number;
    createdAt: string;
    source: string;
  };
  extension: { assignmentId: string; memberId: string; due: string };

  submission: {
    /** The order of arrival. */
    position: Generated<number>;
    id: string;
    assignmentId: string;
    /** Who handed it in. */
    memberId: string;
    receivedAt: string;
    seed: string;
    /** The revision whose result counts. While there is no such result, the submission is in the queue. */
    revision: number;
    /** `MarkingSettings` as JSON, if staff have changed any for this attempt. */
    settings: string | null;
  };
  /** Whose attempt a submission is: the team at the time, so that a later change of teams changes no mark. */
  author: { assignmentId: string; memberId: string; position: number };
  file: { submissionId: string; path: string; bytes: Bytes };
  /** The last three are JSON. Lists read only a summary; `openSummary` is the one without the hidden checks. */
  result: {
    submissionId: string;
    revision: number;
    markedAt: string;
    summary: string;
    openSummary: string | null;
    whole: string;
  };

  /** The roster that came with a platform's download. `members` is JSON: pairs of a row and a member's id. */
  assignmentRoster: { assignmentId: string; members: string; bytes: Bytes };
  /** What a platform's download and its roster say about a submission. `origin` is an `Origin` as JSON. */
  imported: {
    submissionId: string;
    digest: string;
    /** An extension or a later deadline on this server can still lower it. */
    mostDaysLate: number;
    /** Why a person must decide. */
    doubt: string | null;
    origin: string;
  };

  /** `fields` is a `Review` as JSON. An empty one has no row. */
  review: { submissionId: string; fields: string };
  reusableComment: {
    assignmentId: string;
    id: string;
    text: string;
    marks: number;
    towards: string;
    isArchived: Bit;
  };
  /** It has a `reusableId`, or else the last three. */
  comment: {
    submissionId: string;
    id: string;
    assignmentId: string;
    file: string | null;
    line: number | null;
    lastLine: number | null;
    reusableId: string | null;
    text: string | null;
    marks: number | null;
    towards: string | null;
  };
  /** Only ever added to. `edits` is a list of `Edit` as JSON, and `note` tells of what is not an edit. */
  change: {
    id: Generated<number>;
    assignmentId: string;
    submissionId: string | null;
    memberId: string;
    at: string;
    markBefore: number | null;
    markAfter: number | null;
    note: string | null;
    edits: string;
  };
  /** `attempts` is a digest of which attempts counted, and `found` is a `Similarity` as JSON. */
  comparison: { assignmentId: string; comparedAt: string; attempts: string; found: string };

  question: {
    id: string;
    assignmentId: string;
    memberId: string;
    submissionId: string | null;
    kind: "question" | "look-again";
    askedAt: string;
    text: string;
    answer: string | null;
    answeredBy: string | null;
    answeredAt: string | null;
  };
  faqEntry: { id: string; assignmentId: string; question: string; answer: string; changedAt: string };
  faqRead: { assignmentId: string; memberId: string; upTo: string };
}

/** libsql takes a `Buffer`, and gives back an `ArrayBuffer`. */
type Bytes = ColumnType<ArrayBuffer, Buffer, Buffer>;

/** A transaction is one too. There is one connection, so code in a transaction must not use the database outside it. */
export type Database = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
