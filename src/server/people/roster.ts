// Brings a class's students into line with an uploaded roster.
import { randomUUID } from "node:crypto";
import { COLUMNS, EMAIL } from "../../classroom/roster/enrolled.ts";
import { teamKey, teamsBy } from "../../classroom/roster/match.ts";
import {
  type Enrolled,
  type Roster,
  readRoster,
  refuseRows,
  rowFault,
} from "../../classroom/roster/roster.ts";
import { headingOf } from "../../classroom/roster/sheet.ts";
import { groupBy } from "../../core/groups.ts";
import { unwrap } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";
import { newInvitation } from "./invitations.ts";

type Person = Pick<Row<"member">, "name" | "studentId" | "email">;
type Listed = Person & { readonly rosterRow: number; readonly team: string | null | undefined };

/** What tells people apart, surest first. A spreadsheet drops an id's leading zeros. */
const KEYS: readonly ((person: Person) => string | undefined)[] = [
  ({ studentId }) => studentId?.toLowerCase().replace(/^0+(?=\d+$)/, ""),
  ({ email }) => email ?? undefined,
  ({ name }) => name.normalize().toLowerCase().replace(/\s+/g, " "),
];

/** These are about one assignment, and a class's roster serves all of them. */
const FOR_ONE_ASSIGNMENT = [
  "extension",
  "design",
  "bonus",
  "settled",
  "comment",
] as const satisfies (keyof Enrolled)[];

function listedIn({ sheet, students }: Roster): Listed[] {
  const headings = sheet.rows[sheet.head].map(headingOf);
  const emailColumn = headings.findIndex((heading) => EMAIL.includes(heading));
  // Without such a column, the teams that the teacher has set by hand stay.
  const hasTeams = headings.some((heading) => COLUMNS.team.includes(heading));
  const teams = new Map(teamsBy(students, "team").map(({ name }) => [teamKey(name), name]));
  return students.map(({ row, name, id, otherIds, team }) => {
    const email = sheet.rows[row][emailColumn]?.trim().toLowerCase() ?? "";
    return {
      name,
      studentId: id ?? (emailColumn < 0 ? otherIds[0] : undefined) ?? null,
      email: email.includes("@") ? email : null,
      team: hasTeams ? (teams.get(teamKey(team)) ?? null) : undefined,
      rosterRow: row,
    };
  });
}

function refuseTwins(people: readonly Listed[]): void {
  const identityOf = (person: Person) =>
    KEYS.flatMap((keyOf, at) => (keyOf(person) ? `${at} ${keyOf(person)}` : []))[0];
  const faults = [...groupBy(people, identityOf).values()].flatMap(([first, ...twins]) =>
    twins.map(({ name, rosterRow }) =>
      rowFault(
        rosterRow,
        `${quote(name, 200)} looks like the same student as row ${first.rosterRow + 1}. Give each student their own id.`,
      ),
    ),
  );
  if (faults.length > 0) unwrap(refuseRows(faults));
}

/** A wrong match would give one student another's work, so a key counts only if it is unique and no surer one differs. */
function matchPeople(people: readonly Listed[], known: readonly Row<"member">[]): Map<Listed, Row<"member">> {
  const matches = new Map<Listed, Row<"member">>();
  const unmatched = new Set(known);
  for (const [rank, keyOf] of KEYS.entries()) {
    const candidates = groupBy([...unmatched], keyOf);
    for (const [key, [person, namesake]] of groupBy(
      people.filter((one) => !matches.has(one)),
      keyOf,
    )) {
      const [member, other] = candidates.get(key) ?? [];
      if (key === undefined || !member || namesake || other) continue;
      if (
        KEYS.slice(0, rank).some((surer) => surer(person) && surer(member) && surer(person) !== surer(member))
      )
        continue;
      matches.set(person, member);
      unmatched.delete(member);
    }
  }
  return matches;
}

const studentsIn = (db: Database, classId: string) =>
  db.selectFrom("member").selectAll().where("classId", "=", classId).where("role", "=", "student").execute();

/** Those who are no longer listed lose their access and keep their work. Both return if they are listed again. */
export function updateRoster(db: Database, classId: string, bytes: Buffer, now: string) {
  const roster = unwrap(readRoster(bytes));
  const people = listedIn(roster);
  refuseTwins(people);
  const ignored = FOR_ONE_ASSIGNMENT.filter((column) =>
    roster.students.some((one) => one[column] !== undefined),
  );
  const warnings =
    ignored.length > 0
      ? [`The server does not read ${listed(ignored)} from the roster. Set that in each assignment.`]
      : [];

  return db.transaction().execute(async (trx) => {
    const students = { classId, role: "student" } as const;
    const known = await studentsIn(trx, classId);
    const matches = matchPeople(people, known);
    const rows = people.map((person): Row<"member"> => {
      const { id = randomUUID(), userId = null, team = null } = matches.get(person) ?? {};
      return {
        ...students,
        ...person,
        id,
        userId,
        team: person.team === undefined ? team : person.team,
        isActive: 1,
      };
    });

    await trx
      .updateTable("member")
      .set({ isActive: 0, rosterRow: null })
      .where((is) => is.and(students))
      .execute();
    await trx.deleteFrom("invitation").where("expiresAt", "<=", now).execute();
    for (const batch of inBatches(rows)) {
      const updated = ["name", "studentId", "email", "team", "rosterRow", "isActive"] as const;
      await trx
        .insertInto("member")
        .values(batch)
        .onConflict((conflict) =>
          conflict
            .column("id")
            .doUpdateSet(({ ref }) =>
              Object.fromEntries(updated.map((column) => [column, ref(`excluded.${column}`)])),
            ),
        )
        .execute();
      // An invitation that was printed earlier stays good.
      const invitations = batch.flatMap((member) => (member.userId ? [] : newInvitation({ member }, now)));
      if (invitations.length > 0) await trx.insertInto("invitation").orIgnore().values(invitations).execute();
    }
    await trx.insertInto("roster").orReplace().values({ classId, bytes }).execute();

    const kept = new Set(matches.values());
    const removed = known.filter((member) => member.isActive && !kept.has(member)).map(({ name }) => name);
    return { added: people.length - matches.size, removed, warnings };
  });
}

/**
 * The member on each row of a roster that is for one assignment. It adds those who are new and removes nobody. The
 * first roster of a class becomes its own.
 */
export async function membersOnRoster(db: Database, classId: string, bytes: Buffer, now: string) {
  const students = { classId, role: "student" } as const;
  if ((await studentsIn(db, classId)).length === 0) {
    await updateRoster(db, classId, bytes, now);
    return new Map((await studentsIn(db, classId)).map(({ rosterRow, id }) => [rosterRow, id]));
  }
  const roster = unwrap(readRoster(bytes));
  // Moodle numbers the participants anew for each assignment.
  const people = listedIn(roster).map((person) =>
    roster.kind === "moodle" ? { ...person, studentId: null } : person,
  );
  refuseTwins(people);
  return db.transaction().execute(async (trx) => {
    const matches = matchPeople(people, await studentsIn(trx, classId));
    const ids = people.map((person) => matches.get(person)?.id ?? randomUUID());
    const rows = people.map((person, at) => ({
      ...students,
      ...person,
      id: ids[at],
      rosterRow: null,
      isActive: 1 as const,
    }));
    for (const batch of inBatches(rows))
      await trx
        .insertInto("member")
        .values(batch)
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ isActive: 1 }))
        .execute();
    return new Map<number | null, string>(people.map(({ rosterRow }, at) => [rosterRow, ids[at]]));
  });
}
