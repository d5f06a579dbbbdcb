import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usageError } from "../../core/problem.ts";
import { createUser, teacherWithLogin } from "../../server/people/accounts.ts";
import { invite, linkTo } from "../../server/people/invitations.ts";
import { updateRoster } from "../../server/people/roster.ts";
import type { RunningServer } from "../../server/server.ts";
import { loadAssignment } from "../assignment/load.ts";
import { print } from "../io/output.ts";
import { inSample } from "../io/package.ts";
import { openServer } from "../server/start.ts";
import { Client } from "../submit/client.ts";

const WEEK = 7 * 86_400_000;

export async function run(folder: string, port: number): Promise<void> {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw usageError(
      `${folder} is not empty. To go on with it, run: trove server start ${folder}. For a new sample, name another folder.`,
    );
  // A line for each request would push the links off the screen.
  const server = await openServer(folder, { host: "127.0.0.1", port, logLevel: "warn" });
  print(...(await addSampleClass(server)), "", "Press Ctrl-C to stop the server.");
}

/** Gives the lines that tell how to get in. */
async function addSampleClass({ services, localUrl }: RunningServer): Promise<string[]> {
  const { db, auth, now } = services;
  const clientFor = async (userId: string) => new Client(localUrl, await auth.newToken(userId));
  const teacherId = await teacherWithLogin(db, "teacher", now());
  const teacher = await clientFor(teacherId);
  const { id: classId } = await teacher.call("createClass", {}, { body: { name: "Sample class" } });
  const { fileText: source = "" } = await loadAssignment(inSample("assignment.yaml"));
  const body = { source, due: new Date(Date.now() + WEEK).toISOString() };
  const { id: assignmentId } = await teacher.call("createAssignment", { classId }, { body });
  await updateRoster(db, classId, readFileSync(inSample("roster.csv")), now());

  const lines = [
    "Open this link to be the teacher, and choose a password:",
    linkTo(localUrl, await invite(db, { userId: teacherId }, now())),
  ];
  const { members } = await teacher.call("members", { classId });
  for (const [number, { name, invitation: code }] of members.entries()) {
    if (!code) continue;
    const work = inSample(join("submissions", name.toLowerCase().replace(" ", "-")));
    if (!existsSync(work)) {
      lines.push(
        "",
        `To be the student ${name}, open this link in a private window:`,
        linkTo(localUrl, code),
      );
      continue;
    }
    const student = await clientFor(
      await createUser(db, { name, login: `student${number}`, isTeacher: false }, now()),
    );
    await student.call("joinByInvitation", { code });
    const files = new FormData();
    for (const file of readdirSync(work))
      files.append("file", new Blob([readFileSync(join(work, file))]), file);
    await student.call("handIn", { assignmentId }, { body: files });
  }
  return lines;
}
