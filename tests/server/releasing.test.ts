// What needs no marking: the model answer, questions and the FAQ.
import { expect, test } from "vitest";
import { DAY, makeClass, NO_MARKERS, RIGHT, serverForAll } from "./support.ts";

const server = serverForAll({ markers: NO_MARKERS });
const inDays = (days) => new Date(Date.now() + server.time.ahead + days * DAY).toISOString();
const codeOf = async (response) => (await (await response).json()).code;

test("the model answer goes out after its date, with a warning, and not to a team whose extension is running", async () => {
  const made = await makeClass(server, { source: "pacman", roster: "name,team\nAda,\nBen,Red\nCy,Red\n" });
  const { teacher, students } = made;
  const statuses = () =>
    Promise.all(students.map(async ({ send }) => (await send("modelAnswer", made)).status));
  await teacher.call("grantExtension", { ...made, memberId: students[1].memberId }, { due: inDays(4) });
  expect(await codeOf(teacher.send("setModelAnswerDate", made, { at: inDays(0.5), confirmed: true }))).toBe(
    "bad-request",
  );
  expect(await codeOf(teacher.send("setModelAnswerDate", made, { at: inDays(2) }))).toBe("needs-confirming");
  await teacher.call("setModelAnswerDate", made, { at: inDays(2), confirmed: true });
  expect(await teacher.call("releaseState", made)).toMatchObject({
    runningExtensions: [{ name: "Ben" }, { name: "Cy" }],
    modelAnswerWarning: expect.stringMatching(/^2 students can hand in after/),
  });
  expect(await statuses()).toEqual([403, 403, 403]);

  server.time.ahead += 3 * DAY;
  expect(await statuses()).toEqual([200, 403, 403]);
  expect((await students[0].call("modelAnswer", made)).files.map(({ path }) => path)).toContain("pacman.py");
  await expect(students[0].handIn(made.assignmentId, RIGHT)).rejects.toThrow(
    /model answer has been released/,
  );
  await students[2].handIn(made.assignmentId, RIGHT);
  server.time.ahead += 2 * DAY;
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await teacher.call("releaseState", made)).modelAnswerWarning).toBeUndefined();
});

test("a question is private, and can have only the student's own attempt attached", async () => {
  const made = await makeClass(server);
  const [ada, ben] = made.students;
  const { id: submissionId } = await ada.handIn(made.assignmentId, RIGHT);
  expect(await codeOf(ben.send("ask", made, { text: "Whose?", submissionId }))).toBe("not-found");
  const { id: questionId } = await ada.call("ask", made, { text: "Why <this>?", submissionId });
  expect(
    await codeOf(made.teacher.send("answer", { ...(await makeClass(server)), questionId }, { text: "No" })),
  ).toBe("not-found");
  await made.assistant.call("answer", { ...made, questionId }, { text: "Because." });
  expect((await ada.call("questions", made)).questions).toMatchObject([
    { text: "Why <this>?", submissionId, answer: { text: "Because.", by: "Tia" } },
  ]);
  expect((await ben.call("questions", made)).questions).toEqual([]);

  for (let count = 0; count < 10; count++) await ben.call("ask", made, { text: "And?" });
  expect(await codeOf(ben.send("ask", made, { text: "And?" }))).toBe("too-many");
  expect(
    (await made.teacher.call("questions", made)).questions.map(({ askedBy }) => askedBy).slice(-2),
  ).toEqual(["Ben", "Ada"]);
});

test("a released mark can be questioned, one request at a time", async () => {
  const made = await makeClass(server);
  const { teacher, students } = made;
  const attempt = { submissionId: (await students[1].handIn(made.assignmentId, RIGHT)).id };
  await students[0].handIn(made.assignmentId, RIGHT);
  const request = () => students[1].send("askToLookAgain", attempt, { text: "Line 2 is right." });
  expect(await codeOf(request())).toBe("conflict");
  await teacher.call("release", made);
  const { id: questionId } = await (await request()).json();
  expect(await codeOf(request())).toBe("conflict");
  expect((await teacher.call("reviewList", made)).entries).toMatchObject([
    { authors: ["Ben"], hasOpenRequest: true },
    { hasOpenRequest: false },
  ]);
  await teacher.call("answer", { ...made, questionId }, { text: "So it is." });
  expect((await teacher.call("reviewScreen", attempt)).requests).toMatchObject([
    { kind: "look-again", answer: { text: "So it is." } },
  ]);
  expect((await request()).status).toBe(201);
});

test("students see which entries of the FAQ are new, and a frozen FAQ stays as it is", async () => {
  const made = await makeClass(server, { faqFreezeDays: 0.5 });
  const { teacher, students } = made;
  const entry = { question: "May I use arrays?", answer: "No." };
  const newFor = async (student) => (await student.call("faq", made)).entries.map(({ isNew }) => isNew);
  const { id: entryId } = await teacher.call("publish", made, entry);
  await students[0].call("readFaq", made, { upTo: inDays(9) });
  expect([await newFor(students[0]), await newFor(students[1])]).toEqual([[false], [true]]);
  server.time.ahead += 1000;
  await teacher.call("changeFaqEntry", { ...made, entryId }, { ...entry, answer: "Yes." });
  expect(await newFor(students[0])).toEqual([true]);

  server.time.ahead += 0.75 * DAY;
  for (const name of ["publish", "changeFaqEntry", "deleteFaqEntry"])
    expect(await codeOf(teacher.send(name, { ...made, entryId }, entry))).toBe("conflict");
  expect(await students[0].call("faq", made)).toMatchObject({
    isFrozen: true,
    entries: [{ id: entryId, answer: "Yes." }],
  });
  server.time.ahead += 0.5 * DAY;
  await teacher.call("deleteFaqEntry", { ...made, entryId });
  expect(await newFor(students[0])).toEqual([]);
});
