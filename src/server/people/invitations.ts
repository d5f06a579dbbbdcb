// One-time codes, with which people join a class, become a teacher or set a new password.
import { randomBytes } from "node:crypto";
import { DateTime } from "luxon";
import { PAGES } from "../../classroom/api/common.ts";
import type { InvitationView } from "../../classroom/api/people.ts";
import type { BodyOf } from "../../classroom/api/routes.ts";
import { quote } from "../../core/text.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { createUser, setPassword, suggestLogin, userWithLogin } from "./accounts.ts";
import type { User } from "./auth.ts";

/** A printed invitation has to last a term. One that opens an account or makes a teacher is used at once. */
const DAYS_TO_JOIN = 180;
const DAYS_OTHERWISE = 7;

/** Without either, it makes a new teacher. */
type Invitee = { readonly member?: Pick<Row<"member">, "id" | "userId">; readonly userId?: string };

export const linkTo = (url: string, code: string) => `${url}/${PAGES.invitation(code)}`;

export function newInvitation({ member, userId }: Invitee, now: string): Row<"invitation"> {
  const days = member && !member.userId ? DAYS_TO_JOIN : DAYS_OTHERWISE;
  return {
    // 80 bits, in signs that cannot be mistaken for each other on paper.
    code: randomBytes(10).toString("hex"),
    memberId: member?.id ?? null,
    userId: userId ?? null,
    expiresAt: DateTime.fromISO(now).plus({ days }).toJSDate().toISOString(),
  };
}

/** Replaces any earlier invitation of the same person. */
export async function invite(db: Database, invitee: Invitee, now: string): Promise<string> {
  const invitation = newInvitation(invitee, now);
  await db.insertInto("invitation").orReplace().values(invitation).execute();
  return invitation.code;
}

/** While no teacher can sign in, each start makes one new code and ends the last. */
export function inviteFirstTeacher(db: Database, now: string): Promise<string | undefined> {
  return db.transaction().execute(async (trx) => {
    if (await trx.selectFrom("user").select("id").where("isTeacher", "=", 1).executeTakeFirst())
      return undefined;
    await trx.deleteFrom("invitation").execute();
    return invite(trx, {}, now);
  });
}

const unusable = () =>
  new Refusal(
    "not-found",
    "This invitation has already been used, has expired, or was typed wrongly. If you have used it, sign in. Otherwise ask your teacher for a new one.",
  );

async function find(db: Database, given: string, now: string) {
  const { code, memberId, userId } = await db
    .selectFrom("invitation")
    .selectAll()
    .where("code", "=", given.toLowerCase())
    .where("expiresAt", ">", now)
    .executeTakeFirstOrThrow(unusable);
  const member = memberId
    ? await db
        .selectFrom("member")
        .innerJoin("class", "class.id", "member.classId")
        .selectAll("member")
        .select("class.name as className")
        .where((is) => is.and({ "member.id": memberId, isActive: 1 }))
        .executeTakeFirstOrThrow(unusable)
    : undefined;
  const account = member
    ? await accountOnlyFor(db, member)
    : await db.selectFrom("user").selectAll().where("id", "=", userId).executeTakeFirst();
  return { code, member, account };
}

/**
 * A teacher can use the codes that they make, so a code must open nothing outside their class. An account that
 * reaches further is never reset: the member gets a new account for this class instead.
 */
function accountOnlyFor(db: Database, { id, userId }: Row<"member">) {
  const elsewhere = db.selectFrom("member").select("id").where("userId", "=", userId).where("id", "!=", id);
  return db
    .selectFrom("user")
    .selectAll()
    .where("id", "=", userId)
    .where("isTeacher", "=", 0)
    .where("username", "is not", null)
    .where(({ not, exists }) => not(exists(elsewhere)))
    .executeTakeFirst();
}

export async function describeInvitation({ db, now }: Services, code: string): Promise<InvitationView> {
  const { member, account } = await find(db, code, now());
  return {
    role: member?.role ?? "teacher",
    name: member?.name ?? account?.name ?? null,
    className: member?.className ?? null,
    login: account?.username ?? (await suggestLogin(db, member)),
    isReset: account !== undefined,
  };
}

export async function useWithPassword(
  { db, auth, now }: Services,
  given: string,
  body: BodyOf<"useInvitation">,
) {
  // A wrong code is refused before the slow hash, which in turn stays outside the transaction.
  await find(db, given, now());
  const hash = await auth.hash(body.password);
  return db.transaction().execute(async (trx) => {
    const { code, member, account } = await find(trx, given, now());
    const login = account?.username ?? body.login ?? (await suggestLogin(trx, member));
    if (!account && (await userWithLogin(trx, login)))
      throw new Refusal("conflict", `The login ${quote(login)} is taken. Choose another.`, "login");
    const name = member?.name ?? body.name ?? login;
    const userId = account?.id ?? (await createUser(trx, { name, login, isTeacher: !member }, now()));
    await setPassword(trx, userId, hash, now());
    if (member) await trx.updateTable("member").set({ userId }).where("id", "=", member.id).execute();
    await trx.deleteFrom("invitation").where("code", "=", code).execute();
    return { userId, login };
  });
}

export function useWithAccount({ db, now }: Services, given: string, { id: userId }: User): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { code, member, account } = await find(trx, given, now());
    if (member) {
      const { classId } = member;
      const own = await trx
        .selectFrom("member")
        .select("id")
        .where((is) => is.and({ userId, classId }))
        .executeTakeFirst();
      if (own && own.id !== member.id)
        throw new Refusal("conflict", "You are already in this class. Sign out to use this invitation.");
      await trx.updateTable("member").set({ userId }).where("id", "=", member.id).execute();
    } else if (account) {
      throw new Refusal("conflict", "This invitation sets a new password. Sign out to use it.");
    } else await trx.updateTable("user").set({ isTeacher: 1 }).where("id", "=", userId).execute();
    await trx.deleteFrom("invitation").where("code", "=", code).execute();
  });
}
