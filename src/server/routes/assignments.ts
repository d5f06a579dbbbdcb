import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import { handoutOf } from "../../classroom/assignments/handout.ts";
import { isStaff } from "../access.ts";
import type { Row } from "../database/tables.ts";
import type { Handlers } from "../http/handlers.ts";
import { zipOf } from "../http/zip.ts";
import { Refusal } from "../refusal.ts";
import { studentInNote, withMarksLogged } from "../reviewing/log.ts";
import type { Services } from "../services.ts";
import { inZone, readTime } from "../work/deadline.ts";
import { changeAssignment, createAssignment } from "../work/terms.ts";
import { assignmentView } from "../work/views.ts";

async function handoutIn({ revisions }: Services, assignment: Row<"assignment">, language?: string) {
  const { title, definition } = await revisions.current(assignment);
  const handout = await handoutOf(definition, language);
  if (!handout) throw new Refusal("not-found", "This assignment has no sheet and no starter files.");
  return { title, sheet: handout.sheet, files: handout.files.map(({ path, text }) => ({ path, text })) };
}

export const ASSIGNMENTS = {
  builtIns: async () => ({ assignments: [...BUILT_IN].map(([name, { title }]) => ({ name, title })) }),

  createAssignment: async ({ viewer, body }, services) => ({
    id: await createAssignment(services, viewer.classId, body),
  }),

  assignment: (call, services) => assignmentView(services, call, call.query.as),

  async changeAssignment(call, services) {
    await changeAssignment(services, call, call.body);
    services.live.changed(call.assignment.id);
  },

  async deleteAssignment({ assignment: { id } }, { db, live }) {
    const studentsWork = db
      .selectFrom("submission")
      .innerJoin("member", "member.id", "submission.memberId")
      .select("position")
      .where((is) => is.and({ assignmentId: id, role: "student" }));
    const { numDeletedRows } = await db
      .deleteFrom("assignment")
      .where("id", "=", id)
      .where(({ not, exists }) => not(exists(studentsWork)))
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n)
      throw new Refusal("conflict", "Students have handed in to this assignment, so it cannot be deleted.");
    live.changed(id);
  },

  async handout({ assignment, query }, services) {
    const { sheet, files } = await handoutIn(services, assignment, query.language);
    return { sheet, files };
  },

  async starter({ assignment, query }, services) {
    const { title, sheet, files } = await handoutIn(services, assignment, query.language);
    const all = [{ path: "README.md", text: sheet }, ...files].map(({ path, text }) => ({
      path,
      bytes: Buffer.from(text),
    }));
    return { name: `${title}.zip`, content: zipOf(all) };
  },

  async grantExtension(call, services) {
    const { assignment, member, body } = call;
    if (isStaff(member)) throw new Refusal("bad-request", "Only a student can have an extension.");
    const due = readTime(body.due, assignment.timeZone, "due");
    if (due <= assignment.due)
      throw new Refusal("bad-request", "An extension must end after the deadline.", "due");
    await withMarksLogged(
      services,
      call,
      `Gave ${studentInNote(member)} an extension until ${inZone(due, assignment.timeZone)}`,
      (trx) =>
        trx
          .insertInto("extension")
          .orReplace()
          .values({ assignmentId: assignment.id, memberId: member.id, due })
          .execute(),
    );
  },

  async withdrawExtension(call, services) {
    const { assignment, member } = call;
    await withMarksLogged(services, call, `Removed the extension of ${studentInNote(member)}`, (trx) =>
      trx
        .deleteFrom("extension")
        .where((is) => is.and({ assignmentId: assignment.id, memberId: member.id }))
        .execute(),
    );
  },

  async applyTeams(call, services) {
    const { id, inTeams } = call.assignment;
    // Work from a platform has the team that came with it, which the class's roster may not know.
    const submissions = services.db
      .selectFrom("submission")
      .where("submission.assignmentId", "=", id)
      .where("submission.id", "not in", services.db.selectFrom("imported").select("submissionId"));
    const ofSenders = submissions.select(["assignmentId", "memberId", "position"]);
    const ofTeamMates = submissions
      .innerJoin("member as sender", "sender.id", "submission.memberId")
      .innerJoin("member as mate", (join) =>
        join.onRef("mate.classId", "=", "sender.classId").onRef("mate.team", "=", "sender.team"),
      )
      .where("mate.isActive", "=", 1)
      .select(["assignmentId", "mate.id as memberId", "position"]);
    await withMarksLogged(services, call, "Applied the teams to the earlier attempts", async (trx) => {
      await trx.deleteFrom("author").where("position", "in", submissions.select("position")).execute();
      const authors = inTeams ? ofSenders.union(ofTeamMates) : ofSenders;
      await trx
        .insertInto("author")
        .columns(["assignmentId", "memberId", "position"])
        .expression(authors)
        .execute();
    });
  },
} satisfies Partial<Handlers>;
