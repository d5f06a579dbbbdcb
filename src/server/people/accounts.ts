// Accounts with a login. They are written here and not through better-auth, so that making one and using up its
// invitation are one transaction.
import { randomUUID } from "node:crypto";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { bit, type Database, type Row } from "../database/tables.ts";
import type { User } from "./auth.ts";

const LONGEST_SUGGESTION = 40;

export const userWithLogin = (db: Database, login: string) =>
  db.selectFrom("user").selectAll().where("username", "=", login).executeTakeFirst();

/** A login that is free, and that its owner can remember. */
export async function suggestLogin(db: Database, member?: Row<"member">): Promise<string> {
  const plain = (text: string) =>
    (
      text
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z\d_-]+/g) ?? []
    ).join(".");
  const ideas = member ? [member.email?.split("@")[0], member.name, member.studentId, member.role] : [];
  const stem = (ideas.map((idea) => plain(idea ?? "")).find(Boolean) ?? "teacher").slice(
    0,
    LONGEST_SUGGESTION,
  );
  const similar = await db
    .selectFrom("user")
    .select("username")
    .where((is) => is.between("username", stem, `${stem}:`))
    .execute();
  const taken = new Set(similar.map(({ username }) => username));
  let login = stem;
  for (let number = 2; taken.has(login); number++) login = `${stem}${number}`;
  return login;
}

export async function createUser(
  db: Database,
  { name, login, isTeacher }: { name: string; login: string; isTeacher: boolean },
  now: string,
): Promise<string> {
  const id = randomUUID();
  // better-auth wants an address for everyone. No provider can vouch for one in this reserved domain.
  const email = `${id}@accounts.invalid`;
  const times = { createdAt: now, updatedAt: now };
  await db
    .insertInto("user")
    .values({ id, name, email, emailVerified: 0, username: login, isTeacher: bit(isTeacher), ...times })
    .execute();
  return id;
}

/** It also ends every session and token of the account. */
export async function setPassword(db: Database, userId: string, hash: string, now: string): Promise<void> {
  const change = { password: hash, updatedAt: now };
  await db
    .insertInto("account")
    .values({
      id: randomUUID(),
      userId,
      providerId: "credential",
      accountId: userId,
      createdAt: now,
      ...change,
    })
    .onConflict((conflict) => conflict.columns(["providerId", "accountId"]).doUpdateSet(change))
    .execute();
  await db.deleteFrom("session").where("userId", "=", userId).execute();
}

/** For the commands that the server's owner runs. A student who chose this login must not become a teacher by it. */
export function teacherWithLogin(db: Database, login: string, now: string): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const user = await userWithLogin(trx, login);
    if (user && !user.isTeacher)
      throw usageError(`The login ${quote(login)} belongs to someone who is not a teacher. Choose another.`);
    return user?.id ?? createUser(trx, { name: login, login, isTeacher: true }, now);
  });
}

/** Gives someone whom the school has signed in the places that wait for their address. */
export async function claimPlaces(db: Database, { id, email, emailVerified }: User): Promise<void> {
  if (!emailVerified) return;
  const waiting = db
    .selectFrom("member")
    .select(({ fn }) => fn.min("id").as("id"))
    .where("userId", "is", null)
    .where((is) => is.and({ email: email.toLowerCase(), isActive: 1 }))
    // An account has one place in a class.
    .where("classId", "not in", db.selectFrom("member").select("classId").where("userId", "=", id))
    .groupBy("classId");
  if (!(await waiting.executeTakeFirst())) return;
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom("invitation").where("memberId", "in", waiting).execute();
    await trx.updateTable("member").set({ userId: id }).where("id", "in", waiting).execute();
  });
}
