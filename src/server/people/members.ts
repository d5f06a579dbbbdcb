import type { Member } from "../../classroom/api/people.ts";
import { teamKey } from "../../classroom/roster/match.ts";
import type { Database, Row } from "../database/tables.ts";
import type { Services } from "../services.ts";
import { linkTo } from "./invitations.ts";

/** Staff first, then students in the roster's order, then those who have left. An invitation is as good as a password. */
export async function membersFor({ db, url, now }: Services, viewer: Row<"member">): Promise<Member[]> {
  const rows = await db
    .selectFrom("member")
    .leftJoin("user", "user.id", "member.userId")
    .leftJoin("invitation", (join) =>
      join.onRef("invitation.memberId", "=", "member.id").on("invitation.expiresAt", ">", now()),
    )
    .selectAll("member")
    .select(["user.username as login", "invitation.code"])
    .where("classId", "=", viewer.classId)
    .orderBy("isActive", "desc")
    .orderBy("rosterRow")
    .orderBy("member.name")
    .execute();
  return rows.map(({ id, role, name, studentId, email, team, login, userId, isActive, code }) => {
    const invitation = viewer.role === "teacher" && isActive ? code : null;
    return {
      ...{ id, role, name, studentId, email, team, login },
      hasJoined: userId !== null,
      isActive: isActive === 1,
      invitation,
      link: invitation && linkTo(url, invitation),
    };
  });
}

/** Those who share a member's attempts at an assignment from now on, that member among them. */
export async function teamOf(
  db: Database,
  member: Row<"member">,
  { inTeams }: Pick<Row<"assignment">, "inTeams">,
) {
  const { classId, team } = member;
  if (!inTeams || team === null) return [member];
  return db
    .selectFrom("member")
    .selectAll()
    .where((is) => is.and({ classId, team, isActive: 1 }))
    .orderBy("rosterRow")
    .execute();
}

/** Teams are compared exactly, so a name is stored as its team already spells it. */
export async function teamSpelling(db: Database, classId: string, name: string): Promise<string> {
  const teams = await db
    .selectFrom("member")
    .select("team")
    .distinct()
    .where((is) => is.and({ classId, isActive: 1 }))
    .execute();
  return teams.find(({ team }) => team !== null && teamKey(team) === teamKey(name))?.team ?? name;
}
