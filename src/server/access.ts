// Who may see and do what. `authorize` runs before every handler, and `sightOf` says what a reply must leave out.
import type { Access } from "../classroom/api/routes.ts";
import { rowById } from "./database/rows.ts";
import type { Database, Row } from "./database/tables.ts";
import type { User } from "./people/auth.ts";
import { Refusal } from "./refusal.ts";
import type { Deadline } from "./work/deadline.ts";

/** The rows that a path names. `viewer` is the user's own place in their class. */
export interface Grant {
  readonly viewer: Row<"member">;
  readonly member: Row<"member">;
  readonly assignment: Row<"assignment">;
  readonly submission: Row<"submission">;
}

export type AtAssignment = Pick<Grant, "viewer" | "assignment">;
export type AtAttempt = Omit<Grant, "member">;

type Ids = Partial<Record<"classId" | "memberId" | "assignmentId" | "submissionId", string>>;

/** What someone may not see looks the same as what does not exist. */
export const notFound = () =>
  new Refusal("not-found", "This does not exist, or you do not have access to it.");

export const isStaff = ({ role }: Row<"member">) => role !== "student";

export const canSeeAssignment = (viewer: Row<"member">, { opens }: Row<"assignment">, now: string) =>
  isStaff(viewer) || opens === null || opens <= now;

/** Throws a `Refusal`, or gives the rows that the path names. */
export async function authorize(
  db: Database,
  user: User | undefined,
  access: Access,
  ids: Ids,
  now: string,
): Promise<Partial<Grant>> {
  if (access === "anyone") return {};
  if (!user) throw new Refusal("signed-out", "Sign in first.");
  if (access === "signed-in") return {};
  if (access === "any-teacher") {
    if (!user.isTeacher) throw new Refusal("forbidden", "Only a teacher can do this.");
    return {};
  }

  const { classId, ...rows } = await findRows(db, ids);
  const viewer = await db
    .selectFrom("member")
    .selectAll()
    .where((is) => is.and({ userId: user.id, classId, isActive: 1 }))
    .executeTakeFirstOrThrow(notFound);
  if (rows.assignment && !canSeeAssignment(viewer, rows.assignment, now)) throw notFound();
  if (rows.submission && !isStaff(viewer)) {
    await db
      .selectFrom("author")
      .select("position")
      .where((is) => is.and({ position: rows.submission?.position, memberId: viewer.id }))
      .executeTakeFirstOrThrow(notFound);
  }
  if (access === "staff" && !isStaff(viewer))
    throw new Refusal("forbidden", "Only the teachers and assistants of this class can do this.");
  if (access === "teacher" && viewer.role !== "teacher")
    throw new Refusal("forbidden", "Only a teacher of this class can do this.");
  return { viewer, ...rows };
}

/** All that a path names must exist, and be of one class. */
async function findRows(db: Database, ids: Ids) {
  const find = <Table extends "submission" | "assignment" | "member">(table: Table, id?: string) =>
    id === undefined ? undefined : rowById(db, table, id, notFound);
  const submission = await find("submission", ids.submissionId);
  const assignment = await find("assignment", submission?.assignmentId ?? ids.assignmentId);
  const member = await find("member", ids.memberId);
  const [classId, ...others] = [ids.classId, assignment?.classId, member?.classId].flatMap((id) => id ?? []);
  if (classId === undefined || others.some((other) => other !== classId)) throw notFound();
  return { classId, submission, assignment, member };
}

/** An attempt that a body or a query names is checked like one in a path, and must be of the same assignment. */
export async function authorizeAttempt(
  db: Database,
  { user, assignment }: { user: User; assignment: Row<"assignment"> },
  submissionId: string,
  now: string,
): Promise<Row<"submission">> {
  const { submission } = await authorize(db, user, "member", { submissionId }, now);
  if (submission?.assignmentId !== assignment.id) throw notFound();
  return submission;
}

/** Which parts of an assignment and its attempts a viewer is shown. */
export interface Sight {
  /** The assignment's file and the seeds. */
  readonly secrets: boolean;
  /** The teacher's review, and the mark that follows from it. */
  readonly review: boolean;
  readonly hiddenVerdicts: boolean;
  readonly modelAnswer: boolean;
  /** Whose work it is. */
  readonly names: boolean;
}

export const STAFF_SIGHT: Sight = {
  secrets: true,
  review: true,
  hiddenVerdicts: true,
  modelAnswer: true,
  names: true,
};

/** For all that staff see while they review. The class table and the downloads always have the names. */
export const reviewersSight = ({ hideNames }: Row<"assignment">): Sight => ({
  ...STAFF_SIGHT,
  names: !hideNames,
});

/** `deadline` is the viewer's own. Staff can ask to be shown what a student would be. */
export function sightOf({ viewer, assignment }: AtAssignment, deadline: Deadline, as?: "student"): Sight {
  if (isStaff(viewer) && !as) return reviewersSight(assignment);
  const { isReleased, isModelAnswerOut } = deadline;
  return {
    secrets: false,
    review: isReleased,
    hiddenVerdicts: isReleased || !assignment.holdBackHidden,
    modelAnswer: isModelAnswerOut,
    names: !isStaff(viewer) || !assignment.hideNames,
  };
}
