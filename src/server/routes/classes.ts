import { randomUUID } from "node:crypto";
import { csvText, forSpreadsheet, withoutFormula } from "../../core/csv.ts";
import { canSeeAssignment, isStaff } from "../access.ts";
import { rowById } from "../database/rows.ts";
import { bit } from "../database/tables.ts";
import type { Handlers } from "../http/handlers.ts";
import { invite, linkTo } from "../people/invitations.ts";
import { membersFor, teamSpelling } from "../people/members.ts";
import { updateRoster } from "../people/roster.ts";
import { Refusal } from "../refusal.ts";
import { deadlineWith } from "../work/deadline.ts";

export const CLASSES = {
  async createClass({ user, body: { name } }, { db, now }) {
    const id = randomUUID();
    const teacher = { id: randomUUID(), classId: id, userId: user.id, name: user.name || user.email };
    await db.transaction().execute(async (trx) => {
      await trx.insertInto("class").values({ id, name, createdAt: now() }).execute();
      await trx
        .insertInto("member")
        .values({ ...teacher, role: "teacher", isActive: 1 })
        .execute();
    });
    return { id };
  },

  async class({ viewer }, { db, now }) {
    const { classId, team } = viewer;
    const { id, name } = await rowById(db, "class", classId);
    const teamMates = db
      .selectFrom("member")
      .select("member.id")
      .where("member.classId", "=", classId)
      .where("team", "=", team)
      .where("isActive", "=", 1);
    const all = await db
      .selectFrom("assignment")
      .innerJoin("revision", (join) =>
        join
          .onRef("revision.assignmentId", "=", "assignment.id")
          .onRef("revision.number", "=", "assignment.revision"),
      )
      .selectAll("assignment")
      .select(({ selectFrom }) => [
        "revision.title",
        selectFrom("extension")
          .select(({ fn }) => fn.max("extension.due").as("due"))
          .whereRef("extension.assignmentId", "=", "assignment.id")
          .where((is) =>
            is("memberId", "=", viewer.id).or(is("inTeams", "=", 1).and("memberId", "in", teamMates)),
          )
          .as("extension"),
        selectFrom("author")
          .select(({ fn }) => fn.countAll<number>().as("count"))
          .whereRef("author.assignmentId", "=", "assignment.id")
          .where("memberId", "=", viewer.id)
          .as("attempts"),
      ])
      .where("classId", "=", classId)
      .orderBy("assignment.due")
      .execute();
    const assignments = all
      .filter((assignment) => canSeeAssignment(viewer, assignment, now()))
      .map((row) => {
        const { isClosed, ...deadline } = deadlineWith(row, row.extension, now());
        return { id: row.id, title: row.title, opens: row.opens, ...deadline, attempts: row.attempts ?? 0 };
      });
    return { id, name, role: viewer.role, assignments };
  },

  renameClass: ({ viewer, body }, { db }) =>
    db.updateTable("class").set(body).where("id", "=", viewer.classId).execute(),

  async uploadRoster({ viewer, request: { body } }, services) {
    if (!(body instanceof Buffer))
      throw new Refusal("bad-request", "Send the roster's file as the body, as text/csv.");
    const changes = await updateRoster(services.db, viewer.classId, body, services.now());
    const members = await membersFor(services, viewer);
    return { students: members.filter(({ role, isActive }) => role === "student" && isActive), ...changes };
  },

  members: async ({ viewer }, services) => ({ members: await membersFor(services, viewer) }),

  async exportInvitations({ viewer }, services) {
    const rows = (await membersFor(services, viewer))
      .filter(({ link, role }) => link && role === "student")
      .map(({ name, studentId, email, link }) =>
        [name, studentId, email, link].map((cell) => withoutFormula(cell ?? "")),
      );
    const csv = forSpreadsheet(csvText([["name", "id", "email", "link"], ...rows]));
    return { name: "invitations.csv", content: Buffer.from(csv) };
  },

  async addStaff({ viewer, body: { name, role, email = null } }, { db, url, now }) {
    const member = { id: randomUUID(), role, name, email, studentId: null, team: null };
    const invitation = await db.transaction().execute(async (trx) => {
      await trx
        .insertInto("member")
        .values({ ...member, classId: viewer.classId, isActive: 1 })
        .execute();
      return invite(trx, { member: { id: member.id, userId: null } }, now());
    });
    return {
      ...member,
      login: null,
      hasJoined: false,
      isActive: true,
      invitation,
      link: linkTo(url, invitation),
    };
  },

  async changeMember({ viewer, member, body: { team, isActive } }, { db }) {
    if (team !== undefined && isStaff(member))
      throw new Refusal("bad-request", "Only students are in teams.", "team");
    if (isActive !== undefined && !isStaff(member))
      throw new Refusal(
        "bad-request",
        "To remove a student or bring one back, upload the roster again.",
        "isActive",
      );
    // So a class always keeps a teacher.
    if (isActive === false && member.id === viewer.id)
      throw new Refusal("conflict", "You cannot remove yourself. Ask another teacher of this class.");
    const changes = {
      team: team === undefined ? member.team : team && (await teamSpelling(db, member.classId, team)),
      isActive: isActive === undefined ? member.isActive : bit(isActive),
    };
    await db.updateTable("member").set(changes).where("id", "=", member.id).execute();
  },

  async resetPassword({ member }, { db, url, now }) {
    if (!member.isActive) throw new Refusal("conflict", `${member.name} is no longer in this class.`);
    const invitation = await invite(db, { member }, now());
    return { invitation, link: linkTo(url, invitation) };
  },
} satisfies Partial<Handlers>;
