import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { hasSandbox } from "../support/trove.ts";
import { clientOf, HALF, makeClass, PASSWORD, RIGHT, serverForAll } from "./support.ts";

describe.skipIf(!hasSandbox)("with real marking", () => {
  const server = serverForAll();

  test("a class goes from the roster to released marks", async () => {
    const { teacher, classId, assignmentId, students } = await makeClass(server, { roster: "name\nBen\n" });
    const roster = await teacher.call("uploadRoster", { classId }, "name\nAda Lovelace\nBen\nCy\n");
    const { token, login } = await server.visitor.call(
      "useInvitation",
      { code: roster.students[0].invitation },
      { password: PASSWORD },
    );
    expect(login).toBe("ada.lovelace");
    const ada = clientOf(server.url, token);
    const [report, bens] = await Promise.all([
      ada.attempt(assignmentId, RIGHT),
      students[0].attempt(assignmentId, HALF),
    ]);
    expect(report).toMatchObject({
      status: "marked",
      correctness: 100,
      mark: 100,
      daysLate: 0,
      authors: ["Ada Lovelace"],
    });
    expect(bens.mark).toBe(50);
    const submissionId = report.id;
    const zip = unzipSync(new Uint8Array(await (await ada.call("files", { submissionId })).arrayBuffer()));
    expect(Buffer.from(zip["main.js"]).toString()).toBe(RIGHT["main.js"]);

    await teacher.call("review", { submissionId }, { design: 40, comment: "Name it better." });
    const before = await ada.call("submission", { submissionId });
    expect([before.mark, before.teacherReview]).toEqual([100, undefined]);
    await teacher.call("release", { assignmentId });
    expect(await ada.call("submission", { submissionId })).toMatchObject({
      mark: 90,
      teacherReview: { comment: "Name it better." },
    });
    const { rows } = await teacher.call("table", { assignmentId });
    expect(rows.map(({ name, counting }) => [name, counting?.mark])).toEqual([
      ["Ada Lovelace", 90],
      ["Ben", 50],
      ["Cy", undefined],
    ]);
    expect(await (await teacher.call("gradebook", { assignmentId })).text()).toBe(
      "name,mark,correctness,days_late,status,reason\nAda Lovelace,90,100,0,marked,\nBen,50,50,0,marked,\nCy,,,,missing,\n",
    );
    expect((await ada.call("class", { classId })).assignments).toMatchObject([
      { title: "Double", attempts: 1 },
    ]);
    expect((await ada.call("assignment", { assignmentId })).counting).toBe(submissionId);
    expect((await ada.call("me")).classes).toHaveLength(1);
  });
});
