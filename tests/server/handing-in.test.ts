import { readdirSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasSandbox } from "../support/trove.ts";
import {
  clientOf,
  DAY,
  DOUBLE,
  formOf,
  HALF,
  makeClass,
  PASSWORD,
  RIGHT,
  serverForAll,
  startTestServer,
  WRONG,
} from "./support.ts";

/** The events of an assignment's stream, as they arrive. */
async function listen(client, assignmentId) {
  const reader = (await client.call("events", { assignmentId })).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  onTestFinished(() => reader.cancel());
  let text = "";
  void (async () => {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) text += chunk.value;
  })();
  return () => [...text.matchAll(/^data: (.*)\n/gm)].map(([, json]) => JSON.parse(json));
}

const marksIn = async ({ teacher, assignmentId }) =>
  (await teacher.call("table", { assignmentId })).rows.map(({ counting }) => counting?.mark);

describe.skipIf(!hasSandbox)("with real marking", () => {
  const server = serverForAll();
  const inDays = (days) => new Date(Date.now() + server.time.ahead + days * DAY).toISOString();

  test("a class goes from the roster to released marks", async () => {
    const made = await makeClass(server, { roster: "name\nBen\n" });
    const { teacher, classId, assignmentId, students } = made;
    const roster = await teacher.call("uploadRoster", { classId }, "name\nAda Lovelace\nBen\nCy\n");
    const { token } = await server.visitor.call(
      "useInvitation",
      { code: roster.students[0].invitation },
      { password: PASSWORD },
    );
    const ada = clientOf(server.url, token);
    const [toAda, toTeacher] = [await listen(ada, assignmentId), await listen(teacher, assignmentId)];
    const zipped = { "work.zip": zipSync({ "work/main.js": Buffer.from(HALF["main.js"]) }) };
    const [report, bens] = await Promise.all([
      ada.attempt(assignmentId, RIGHT),
      students[0].attempt(assignmentId, zipped),
    ]);
    expect(report).toMatchObject({
      status: "marked",
      correctness: 100,
      mark: 100,
      daysLate: 0,
      tasks: [{ passed: true }, { passed: true }],
    });
    expect(bens.mark).toBe(50);
    const { sources } = await teacher.call("sources", { submissionId: bens.id });
    expect(sources.map(({ text }) => text)).toEqual([HALF["main.js"]]);

    const ended = (events) =>
      events()
        .filter(({ status }) => status === "marked")
        .map(({ id }) => id);
    await vi.waitFor(() => expect([ended(toAda), ended(toTeacher).length]).toEqual([[report.id], 2]), 10_000);
    expect(JSON.stringify(toAda())).not.toContain(bens.id);

    const submissionId = report.id;
    await teacher.call("review", { submissionId }, { design: 40, bonus: 2 });
    await made.assistant.call("review", { submissionId }, { comment: "Name it better.", bonus: null });
    expect((await teacher.send("review", { submissionId }, { design: 51 })).status).toBe(400);
    const before = [
      await ada.call("submission", { submissionId }),
      await ada.call("assignment", { assignmentId }),
    ];
    expect([before[0].mark, before[1].attempts[0].mark]).toEqual([100, 100]);
    expect(JSON.stringify(before)).not.toMatch(/Name it|design 40/);

    await teacher.call("release", { assignmentId });
    const after = await ada.call("submission", { submissionId });
    expect([after.mark, after.teacherReview]).toEqual([90, { design: 40, comment: "Name it better." }]);
    expect(await marksIn(made)).toEqual([90, 50, undefined]);
    expect(await (await teacher.call("gradebook", { assignmentId })).text()).toBe(
      "name,mark,correctness,days_late,status,reason\nAda Lovelace,90,100,0,marked,\nBen,50,50,0,marked,\nCy,,,,missing,\n",
    );
  });

  test("a student is sent no hidden case, and held-back verdicts change nothing that they see", async () => {
    const made = await makeClass(server, { holdBackHidden: true, counts: "best" });
    const { teacher, students, assignmentId } = made;
    const [passes, fails] = [
      await students[0].attempt(assignmentId, RIGHT),
      await students[0].attempt(assignmentId, HALF),
    ];
    const withoutIdentity = ({ id, receivedAt, files, ...rest }) => rest;
    expect(withoutIdentity(fails)).toEqual(withoutIdentity(passes));
    expect(fails).toMatchObject({ heldBack: 1, correctness: 100, tasks: [{ name: "Small" }] });
    const view = await students[0].call("assignment", { assignmentId });
    expect([view.counting, ...view.attempts.map(({ mark }) => mark)]).toEqual([undefined, 100, 100]);
    expect((await teacher.call("submission", { submissionId: fails.id })).mark).toBe(50);

    await teacher.call("release", { assignmentId });
    const released = [
      await students[0].call("submission", { submissionId: fails.id }),
      await students[0].call("assignment", made),
    ];
    expect(released).toMatchObject([{ mark: 50 }, { counting: passes.id }]);
    expect(JSON.stringify(released)).not.toMatch(/70707|141414/);
  });

  test("with verdicts held back, only the open cases decide whether a student sees a flag", async () => {
    const made = await makeClass(server, { holdBackHidden: true });
    const { teacher, students, assignmentId } = made;
    // Work that asks for a terminal is flagged if it loses any marks.
    const [passes, failsHidden, failsOpen] = await Promise.all(
      [RIGHT, HALF, WRONG].map((work, at) =>
        students[at].attempt(assignmentId, { "main.js": `process.stdin.isTTY;\n${work["main.js"]}` }),
      ),
    );
    const seen = ({ status, reason, notes, mark, text }) => ({ status, reason, notes, mark, text });
    expect(seen(failsHidden)).toEqual(seen(passes));
    expect([passes.status, failsOpen.status]).toEqual(["marked", "needs-a-look"]);
    expect((await students[1].call("assignment", made)).attempts).toMatchObject([
      { status: "marked", mark: 100 },
    ]);
    expect((await teacher.call("submission", { submissionId: failsHidden.id })).status).toBe("needs-a-look");
  });

  test("each attempt at a built-in assignment has a seed of its own, which no student is told", async () => {
    const { teacher, students, assignmentId } = await makeClass(server, { source: "stones" });
    const reports = await Promise.all(
      students.slice(0, 2).map((student) => student.attempt(assignmentId, WRONG)),
    );
    const seeds = await Promise.all(
      reports.map(async ({ id }) => (await teacher.call("submission", { submissionId: id })).seed),
    );
    expect(new Set(seeds).size).toBe(2);
    expect(reports[0].tasks[0].feedback).toContain("Input");
    expect(JSON.stringify(reports)).not.toMatch(new RegExp(`${seeds.join("|")}|seed|Repeat|"repeat"`));
  });

  test("lateness, the warning, an extension, the last day and the release", async () => {
    const made = await makeClass(server, { latePenalty: 10, closes: inDays(3) });
    const { teacher, assignmentId } = made;
    const [ada, ben] = made.students;
    const statusOf = async (student, query) =>
      (await student.send("handIn", made, formOf(RIGHT), query)).status;
    const onTime = await ada.handIn(assignmentId, RIGHT);
    server.time.ahead += 2.5 * DAY;
    expect(await ada.marked(onTime.id)).toMatchObject({ daysLate: 0, mark: 100 });
    expect((await ada.call("assignment", made)).lateWarning).toMatch(
      /2 days late.*at most 80 .*which has 100/,
    );
    expect(await statusOf(ada, { warn: true })).toBe(409);
    expect(await ben.attempt(assignmentId, RIGHT, { warn: true })).toMatchObject({ daysLate: 2, mark: 80 });
    await ada.attempt(assignmentId, RIGHT);
    expect(await marksIn(made)).toEqual([80, 80, undefined]);
    await teacher.call("changeAssignment", made, { counts: "best" });
    expect(await marksIn(made)).toEqual([100, 80, undefined]);

    server.time.ahead += DAY;
    expect(await statusOf(ben)).toBe(403);
    await teacher.call("grantExtension", { ...made, ...ben }, { due: inDays(1) });
    expect(await marksIn(made)).toEqual([100, 100, undefined]);
    await teacher.call("release", made);
    expect(await ben.call("assignment", made)).toMatchObject({
      isExtended: true,
      isReleased: false,
      canHandIn: true,
    });
    expect((await ben.call("class", made)).assignments).toMatchObject([
      { isExtended: true, isReleased: false, attempts: 1 },
    ]);
    expect(await ada.call("assignment", made)).toMatchObject({ isReleased: true, canHandIn: false });
    server.time.ahead += 1.5 * DAY;
    expect(await ben.call("assignment", made)).toMatchObject({ isReleased: true, canHandIn: false });
  });

  test("a new revision changes no mark until the teacher marks again, and the review is kept", async () => {
    const made = await makeClass(server);
    const { teacher, students, assignmentId } = made;
    const { id: submissionId } = await students[0].attempt(assignmentId, HALF);
    await teacher.call("review", { submissionId }, { design: 40 });
    await teacher.call("changeAssignment", made, { source: DOUBLE.replace("141414", "4") });
    expect(await teacher.call("submission", { submissionId })).toMatchObject({ revision: 1, mark: 45 });
    expect(await teacher.call("markOutdated", made)).toEqual({ queued: 1 });
    expect(await teacher.marked(submissionId)).toMatchObject({ revision: 2, mark: 90 });
  });

  test("a program cannot see the server's folder", async () => {
    const { students, assignmentId } = await makeClass(server);
    const looks = `console.log(require("fs").existsSync(${JSON.stringify(server.folder)}) ? "seen" : "unseen");`;
    const { tasks } = await students[0].attempt(assignmentId, { "main.js": looks });
    expect(readdirSync(server.folder)).toContain("trovekit.db");
    expect(tasks[0].checks[0].actual.trim()).toBe("unseen");
  });

  test("an endless loop holds only its own place", async () => {
    const { students, assignmentId, teacher } = await makeClass(server, { timeout: 120 });
    const loops = [];
    for (let count = 0; count < 3; count++)
      loops.push(await students[0].handIn(assignmentId, { "main.js": "setInterval(() => {}, 1000);" }));
    expect((await students[1].attempt(assignmentId, RIGHT)).mark).toBe(100);
    const { attempts } = await teacher.call("attemptsOf", { assignmentId, memberId: students[0].memberId });
    expect(attempts.map(({ status, place }) => place ?? status)).toEqual(["marking", 1, 2]);
  });
});

test("work that the marker keeps failing on is flagged, has no mark, and can be settled", async () => {
  const markers = {
    hasRoom: () => true,
    mark: () => Promise.reject(new Error("It broke.")),
    close: async () => {},
  };
  const server = await startTestServer({ markers });
  onTestFinished(server.close);
  const made = await makeClass(server, { roster: "name\nAda\n" });
  const report = await made.students[0].attempt(made.assignmentId, RIGHT);
  expect([report.status, report.mark, report.correctness]).toEqual(["needs-a-look", undefined, undefined]);
  expect(await (await made.teacher.call("gradebook", made)).text()).toMatch(
    /\nAda,,,0,needs-a-look,.*not your fault/,
  );
  await made.teacher.call("review", { submissionId: report.id }, { settled: 70 });
  expect(await marksIn(made)).toEqual([70]);
});
