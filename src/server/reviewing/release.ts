// What a teacher should know before the marks or the model answer go out.
import type { ReleaseState } from "../../classroom/api/releasing.ts";
import type { BodyOf } from "../../classroom/api/routes.ts";
import { counted } from "../../core/text.ts";
import type { Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { isReviewed } from "../work/attempts.ts";
import { classRows, type StudentRow, worksAmong } from "../work/class-table.ts";
import { inZone, laterOf, readTime } from "../work/deadline.ts";
import { type Actor, withNote } from "./log.ts";

/** A team has the longest extension of its members. */
function extensionsPast(students: readonly StudentRow[], { due, inTeams }: Row<"assignment">, time: string) {
  const keyOf = ({ id, team }: StudentRow) => (inTeams && team !== null ? `team ${team}` : id);
  const longest = new Map<string, string>();
  for (const student of students) {
    if (student.extension !== null && student.extension > (longest.get(keyOf(student)) ?? due))
      longest.set(keyOf(student), student.extension);
  }
  return students.flatMap((student) => {
    const own = longest.get(keyOf(student));
    return own !== undefined && own >= time ? { memberId: student.id, name: student.name, due: own } : [];
  });
}

function modelAnswerWarning(
  students: readonly StudentRow[],
  assignment: Row<"assignment">,
  at: string,
  now: string,
) {
  const { closes, timeZone } = assignment;
  const from = laterOf(at, now);
  const dues = extensionsPast(students, assignment, from).map(({ due }) => due);
  const last = dues.toSorted().at(-1);
  const warnings = [
    last &&
      `${counted(dues.length, "student")} can hand in after the model answer goes out, the last until ${inZone(last, timeZone)}. They get it only after their own deadline, but a classmate could show it to them.`,
    closes &&
      closes > from &&
      `Late work is accepted until ${inZone(closes, timeZone)}, but a student who has the model answer can no longer hand in.`,
  ];
  return warnings.filter(Boolean).join(" ") || undefined;
}

export async function releaseState(
  { db, revisions, now }: Services,
  assignment: Row<"assignment">,
): Promise<ReleaseState> {
  const { releasedAt, modelAnswerAt } = assignment;
  const students = await classRows(db, assignment);
  const attempts = worksAmong(students).map(({ attempt }) => attempt);
  return {
    ...{ releasedAt, modelAnswerAt, total: attempts.length },
    notReviewed: attempts.filter((attempt) => !isReviewed(attempt)).length,
    flagged: attempts.filter(({ assessment }) => assessment?.status === "needs-a-look").length,
    unmarked: attempts.filter(({ assessment }) => !assessment).length,
    runningExtensions: extensionsPast(students, assignment, now()),
    hasModelAnswer: (await revisions.current(assignment)).definition.model !== undefined,
    modelAnswerWarning:
      modelAnswerAt === null ? undefined : modelAnswerWarning(students, assignment, modelAnswerAt, now()),
  };
}

export async function setModelAnswerDate(
  services: Services,
  actor: Actor,
  given: BodyOf<"setModelAnswerDate">,
) {
  const { db, revisions, now } = services;
  const { assignment } = actor;
  const at = given.at === null ? null : readTime(given.at, assignment.timeZone, "at");
  if (at !== null) {
    if (!(await revisions.current(assignment)).definition.model)
      throw new Refusal("conflict", "This assignment has no model answer.");
    if (at < assignment.due)
      throw new Refusal(
        "bad-request",
        "The model answer cannot be given out before the deadline. Choose a later time.",
        "at",
      );
    const warning = modelAnswerWarning(await classRows(db, assignment), assignment, at, now());
    if (warning && !given.confirmed) throw new Refusal("needs-confirming", warning);
  }
  const note =
    at === null
      ? "Cancelled the release of the model answer"
      : `Set the model answer to go out at ${inZone(at, assignment.timeZone)}`;
  await withNote(services, actor, note, (trx) =>
    trx.updateTable("assignment").set({ modelAnswerAt: at }).where("id", "=", assignment.id).execute(),
  );
}

export const setReleased = (services: Services, actor: Actor, releasedAt: string | null) =>
  withNote(services, actor, releasedAt === null ? "Hid the marks again" : "Released the marks", (trx) =>
    trx.updateTable("assignment").set({ releasedAt }).where("id", "=", actor.assignment.id).execute(),
  );
