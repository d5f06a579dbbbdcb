// The commands that work on a server's folder, whether or not the server is running.
import * as v from "valibot";
import { login as LOGIN } from "../../classroom/api/people.ts";
import { usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { backUp, restore } from "../../server/database/backup.ts";
import { openDatabase } from "../../server/database/open.ts";
import type { Database } from "../../server/database/tables.ts";
import { teacherWithLogin } from "../../server/people/accounts.ts";
import { invite, linkTo } from "../../server/people/invitations.ts";
import { print, warn } from "../io/output.ts";
import { publicUrl } from "./options.ts";

async function forTeacher(
  folder: string,
  given: string,
  make: (db: Database, userId: string, now: string) => Promise<string>,
) {
  const login = v.safeParse(LOGIN, given);
  if (!login.success) throw usageError(`A login is ${login.issues[0].message}, and ${quote(given)} is not.`);
  const db = openDatabase(folder);
  const now = new Date().toISOString();
  try {
    print(await make(db, await teacherWithLogin(db, login.output, now), now));
  } finally {
    await db.destroy();
  }
}

export const token = (folder: string, login: string) =>
  forTeacher(folder, login, async (db, userId) => {
    const { openAuth } = await import("../../server/people/auth.ts");
    // A token does not depend on the server's address.
    return (await openAuth(db, { url: "http://localhost", warn })).newToken(userId);
  });

export function inviteTeacher(folder: string, login: string, given: string): Promise<void> {
  const url = publicUrl(given);
  return forTeacher(folder, login, async (db, userId, now) => linkTo(url, await invite(db, { userId }, now)));
}

export function backup(folder: string, file: string): void {
  backUp(folder, file);
  warn(`The backup is in ${file}. It holds all work and all accounts, so keep it private.`);
}

export async function restoreFrom(file: string, folder: string): Promise<void> {
  await restore(file, folder);
  warn(`Restored. Start it with: trove server start ${folder}`);
}
