import { expect, test } from "vitest";
import { makeClass, NO_MARKERS, RIGHT, serverForAll } from "./support.ts";

const server = serverForAll({ markers: NO_MARKERS });

async function classWith(roster) {
  const made = await makeClass(server, { roster });
  const upload = (text) => made.teacher.call("uploadRoster", made, text);
  const rows = async () => (await made.teacher.call("table", made)).rows;
  return { ...made, upload, rows };
}

test("a new upload updates the class, and deletes no work", async () => {
  const { students, assignmentId, upload, rows } = await classWith("name,id\nAda,007\nBen,2\n");
  const receipts = await Promise.all(students.map((student) => student.handIn(assignmentId, RIGHT)));
  const first = await upload("name,id\nCy,3\nAda Lovelace,7\n");
  expect(first).toMatchObject({
    added: 1,
    removed: ["Ben"],
    students: [{ hasJoined: false }, { hasJoined: true, invitation: null }],
  });
  expect((await students[1].send("assignment", { assignmentId })).status).toBe(404);

  const second = await upload("name,id\nAda Lovelace,7\nBen,2\nCy,3\n");
  expect(second.students[2].invitation).toBe(first.students[0].invitation);
  expect((await rows()).map(({ name, counting }) => [name, counting?.id])).toEqual([
    ["Ada Lovelace", receipts[0].id],
    ["Ben", receipts[1].id],
    ["Cy", undefined],
  ]);
  expect((await students[1].call("assignment", { assignmentId })).attempts).toHaveLength(1);
});

test.each([
  ["a namesake with another id is someone else", "name,id\nAda,1\n", "name,id\nAda,2\n", 1],
  [
    "a namesake with another address is someone else",
    "name,email\nAda,a@x.example\n",
    "name,email\nAda,b@x.example\n",
    1,
  ],
  ["a name is enough when ids are added", "name\nAda\n", "name,id\nADA,1\n", 0],
  [
    "an address outlasts a change of name",
    "name,email\nAda,a@x.example\n",
    "name,email\nAda King,A@x.example\n",
    0,
  ],
  ["two namesakes do not inherit the work of one", "name\nAda\n", "name,id\nAda,1\nAda,2\n", 2],
])("%s", async (_, before, after, added) => {
  expect((await (await classWith(before)).upload(after)).added).toBe(added);
});

test.each([
  ["name\nAda\nada\n", 'Row 3: "ada" looks like the same student as row 2. Give each student their own id.'],
  ["name,id\nAda,1\nBen,01\n", 'Row 3: "Ben" looks like the same student as row 2.'],
  ["colour\nred\n", 'A roster needs a column headed "name" or "id".'],
])("a bad roster changes nothing: %j", async (roster, message) => {
  const made = await classWith("name\nCy\n");
  const response = await made.teacher.send("uploadRoster", made, roster);
  expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining(message)]);
  expect((await made.rows()).map(({ name }) => name)).toEqual(["Cy"]);
});

test("a roster as Excel saves it is read, and a column that does nothing here is named", async () => {
  const made = await classWith("name\nCy\n");
  const bytes = Buffer.from("\ufeffname;extension\r\nZoë;2\r\n", "utf16le");
  const reply = await made.teacher.call(
    "uploadRoster",
    made,
    bytes,
    {},
    { "content-type": "application/vnd.ms-excel" },
  );
  expect(reply).toMatchObject({
    students: [{ name: "Zoë" }],
    warnings: [expect.stringContaining("extension")],
  });
});

test("a name stays text in the exported invitations and the gradebook", async () => {
  const made = await classWith("name\nCy\n");
  const { students } = await made.upload("name\n=1+1\n");
  const invitations = await made.teacher.call("exportInvitations", made);
  expect(await invitations.text()).toBe(`name,id,email,link\n'=1+1,,,${students[0].link}\n`);
  expect(await (await made.teacher.call("gradebook", made)).text()).toContain("\n'=1+1,");
});

test("individual work is not shared with a team unless the teacher asks for that", async () => {
  const { students, assignmentId } = await makeClass(server, {
    roster: "name,team\nAda,Red\nBen,Red\n",
    source: "stones",
  });
  const { id: submissionId } = await students[0].handIn(assignmentId, RIGHT);
  expect((await students[1].send("submission", { submissionId })).status).toBe(404);
});

test("a team shares its attempts, and a later change of teams moves no work until the teacher says so", async () => {
  const made = await classWith("name,team\nAda,Red\nBen,red\nCy,\n");
  const { teacher, students, assignmentId, rows } = made;
  const counts = async () => (await rows()).map(({ attempts }) => attempts);
  const { id: submissionId } = await students[0].handIn(assignmentId, RIGHT);
  expect(await students[1].call("submission", { submissionId })).toMatchObject({
    authors: ["Ada", "Ben"],
    handedInBy: "Ada",
  });

  await teacher.call("changeMember", students[1], { team: null });
  await teacher.call("changeMember", students[2], { team: "RED" });
  await made.upload("name\nAda\nBen\nCy\n");
  expect(await counts()).toEqual([1, 1, 0]);
  await teacher.call("applyTeams", made);
  expect(await counts()).toEqual([1, 0, 1]);

  await teacher.call("changeAssignment", made, { inTeams: false });
  await students[0].handIn(assignmentId, RIGHT);
  expect(await counts()).toEqual([2, 0, 1]);
});
