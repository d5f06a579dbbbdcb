// A class on a server that runs as a process of its own. It is made in the database, since a password takes long to hash.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { openDatabase } from "../src/server/database/open.ts";
import { createUser } from "../src/server/people/accounts.ts";
import { openAuth } from "../src/server/people/auth.ts";
import { Client } from "../src/terminal/submit/client.ts";
import { runTrove, TROVE } from "./command.ts";

const DAY = 86_400_000;

/** Starts a program, and waits until it prints `ready`. */
export async function launch([command, ...args]: readonly string[], ready: RegExp) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const found = ready.exec(printed);
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(`${command} ${args.join(" ")} ended before it was ready.`)), reject);
  });
  async function stop(): Promise<void> {
    child.kill();
    await exited;
  }
  return { pid: Number(child.pid), match, stop };
}

export const launchTrove = (args: readonly string[], ready: RegExp) =>
  launch([process.execPath, TROVE, ...args], ready);

/** The peak so far of a process, and the sum of the peaks of its children. */
export function peakMegabytes(pid: number): { own: number; children: number } {
  const peakOf = (id: string | number) =>
    (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) * 1024) / 1e6;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return { own: peakOf(pid), children: [...children].reduce((sum, id) => sum + peakOf(id), 0) };
}

export type BenchClass = Awaited<ReturnType<typeof startClass>>;

/** The first `signedIn` of the students get a token. */
export async function startClass(
  folder: string,
  source: string,
  { size = 1, signedIn = 1, options = [] as string[] },
) {
  const token = runTrove(["server", "token", folder, "teacher"]).stdout.trim();
  const server = await launchTrove(
    ["server", "start", folder, "--port", "0", ...options],
    /running at (\S+)\/\n/,
  );
  const url = server.match[1];
  const teacher = new Client(url, token);
  const { id: classId } = await teacher.call("createClass", {}, { body: { name: "Bench" } });
  const roster = `name,id\n${Array.from({ length: size }, (_, index) => `Student ${index},${index}\n`).join("")}`;
  await fetch(`${url}/api/classes/${classId}/roster`, {
    method: "PUT",
    headers: { authorization: `Bearer ${token}` },
    body: roster,
  });
  const due = new Date(Date.now() + DAY).toISOString();
  const { id: assignmentId } = await teacher.call("createAssignment", { classId }, { body: { source, due } });

  const db = openDatabase(folder);
  const auth = await openAuth(db, { url, warn: console.error });
  const members = await db
    .selectFrom("member")
    .select(["id", "name"])
    .where("role", "=", "student")
    .orderBy("rosterRow")
    .limit(signedIn)
    .execute();
  const students: { client: Client; token: string }[] = [];
  for (const { id, name } of members) {
    const userId = await createUser(db, { name, login: id, isTeacher: false }, due);
    await db.updateTable("member").set({ userId }).where("id", "=", id).execute();
    const token = await auth.newToken(userId);
    students.push({ client: new Client(url, token), token });
  }
  await db.destroy();
  return { ...server, url, folder, teacher, teacherToken: token, students, classId, assignmentId };
}

export function handIn({ students, assignmentId }: BenchClass, student: number, program: string) {
  const body = new FormData();
  body.append("file", new Blob([program]), "main.py");
  return students[student].client.call("handIn", { assignmentId }, { body });
}

export async function reportOf({ teacher }: BenchClass, submissionId: string) {
  for (;;) {
    const view = await teacher.call("submission", { submissionId });
    if (view.status !== "queued" && view.status !== "marking") return view;
    await sleep(view.place && view.place > 2 ? 250 : 20);
  }
}

/** Gives every student this many copies of the one attempt that is there, with its result, and removes that one. */
export async function copyAttempt({ folder }: BenchClass, original: string, each: number): Promise<void> {
  const db = openDatabase(folder);
  await db.transaction().execute(async (trx) => {
    await sql`
      with recursive round (number) as (select 1 union all select number + 1 from round where number < ${each})
      insert into submission (id, assignmentId, memberId, receivedAt, seed, revision)
      select lower(hex(randomblob(18))), assignmentId, member.id, receivedAt, seed, revision
      from round cross join member cross join submission where submission.id = ${original} and role = 'student'`.execute(
      trx,
    );
    await sql`
      insert into result select submission.id, result.revision, markedAt, summary, openSummary, whole
      from submission, result where result.submissionId = ${original} and submission.id != ${original}`.execute(
      trx,
    );
    await trx.deleteFrom("submission").where("id", "=", original).execute();
    await sql`insert into author select assignmentId, memberId, position from submission`.execute(trx);
  });
  await db.destroy();
}
