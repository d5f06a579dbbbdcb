import { readdirSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/classroom/api/common.ts";
import { formOf, makeClass, NO_MARKERS, RIGHT, serverForAll } from "./support.ts";

const server = serverForAll({ markers: NO_MARKERS });
const some = new Uint8Array([1, 2, 3]);
const many = (count) => Array.from({ length: count }, (_, index) => [`${index}.py`, "pass"]);
const withField = (name, ...value) => {
  const form = new FormData();
  form.append(name, ...value);
  return form;
};

test.each([
  ["no file", () => formOf({}), 400, "No file was sent."],
  ["empty files", () => formOf({ "main.py": "" }), 400, "The files are empty."],
  ["a document", () => formOf({ "report.pdf": some }), 400, "There is no source code"],
  [
    "a JAR without source",
    () => formOf({ "a.jar": zipSync({ "Main.class": some }) }),
    400,
    "In BlueJ, export the JAR",
  ],
  [
    "a damaged zip",
    () => formOf({ "a.zip": zipSync({ "a.py": some }).subarray(0, 30) }),
    400,
    "is incomplete",
  ],
  ["a RAR", () => formOf({ "a.rar": some }), 400, "make it a zip file"],
  ["a path that leads out", () => formOf({ "../a.py": "pass" }), 400, "is not allowed as a file name"],
  ["a long name", () => formOf({ [`${"é".repeat(130)}.py`]: "pass" }), 400, "is too long"],
  [
    "one name twice",
    () =>
      formOf([
        ["a.py", "1"],
        ["./a.py", "2"],
      ]),
    400,
    'are named "a.py"',
  ],
  ["a file named as a folder", () => formOf({ src: "1", "src/a.py": "2" }), 400, 'are named "src"'],
  ["another part", () => withField("upload", new Blob(["1"]), "a.py"), 400, 'be named "file"'],
  ["text for a file", () => withField("file", "pass"), 400, "must be a file"],
  ["JSON", () => ({ file: "pass" }), 400, "multipart/form-data"],
  ["too many files", () => formOf(many(LIMITS.uploadFiles + 1)), 413, "at most 500 files"],
  [
    "a byte too many",
    () => formOf({ "a.py": "1", data: new Uint8Array(LIMITS.uploadBytes) }),
    413,
    "at most 10 MiB",
  ],
  ["far too much", () => formOf({ "a.py": new Uint8Array(4 * LIMITS.uploadBytes) }), 413, "at most 10 MiB"],
])("%s is refused, and the earlier attempt stays", async (_, body, status, message) => {
  const { students, assignmentId } = await makeClass(server, { roster: "name\nAda\n" });
  const { id } = await students[0].handIn(assignmentId, RIGHT);
  const response = await students[0].send("handIn", { assignmentId }, body());
  expect([response.status, (await response.json()).message]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
  expect(await students[0].call("assignment", { assignmentId })).toMatchObject({
    attempts: [{ id }],
    counting: id,
  });
  expect(readdirSync(server.folder).filter((name) => !name.startsWith("trovekit.db"))).toEqual([]);
});

test("files come back byte for byte, and only as a download", async () => {
  const { students, assignmentId } = await makeClass(server);
  const files = {
    "src/größe.py": Buffer.from("caf\xe9\r\n", "latin1"),
    "page.html": Buffer.from("<script>"),
    empty: Buffer.alloc(0),
  };
  const rest = LIMITS.uploadBytes - 14;
  const { id: submissionId } = await students[0].handIn(assignmentId, {
    ...files,
    rest: Buffer.alloc(rest, 7),
  });
  const response = await students[0].call("files", { submissionId });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/zip",
    "content-disposition": expect.stringMatching(/^attachment;/),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  const { rest: large, ...small } = unzipSync(new Uint8Array(await response.arrayBuffer()));
  expect(
    Object.fromEntries(Object.entries(small).map(([path, bytes]) => [path, Buffer.from(bytes)])),
  ).toEqual(files);
  expect(Buffer.alloc(rest, 7).equals(large)).toBe(true);
});

test("writes that share a commit succeed or fail each on their own", async () => {
  const { db, together } = server.services;
  const write = (name) =>
    together.write(async (trx) => {
      await trx.insertInto("setting").values({ name, value: "shared" }).execute();
      if (name === "b") throw new Error("Refused.");
    });
  const outcomes = await Promise.allSettled(["a", "b", "c"].map(write));
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  const stored = await db.selectFrom("setting").select("name").where("value", "=", "shared").execute();
  expect(stored).toEqual([{ name: "a" }, { name: "c" }]);
});

test("the limit on attempts holds for uploads side by side, and ends after an hour", async () => {
  const { students, assignmentId } = await makeClass(server);
  const send = async (student) => (await student.send("handIn", { assignmentId }, formOf(RIGHT))).status;
  const statuses = await Promise.all(
    Array.from({ length: LIMITS.attemptsAnHour + 3 }, () => send(students[0])),
  );
  expect(statuses.filter((status) => status === 201)).toHaveLength(LIMITS.attemptsAnHour);
  expect(statuses.filter((status) => status === 429)).toHaveLength(3);
  expect(await send(students[1])).toBe(201);
  server.time.ahead += 3_600_000;
  expect(await send(students[0])).toBe(201);
});

test.each([
  [{ source: "stone" }, 'There is no built-in assignment "stone"'],
  [{ source: "package.json" }, "There is no built-in assignment"],
  [{ source: "trovekit: assignment\nversion: 1\ntitel: x\n" }, "line 3"],
  [{ due: "soon" }, "is not a date"],
  [{ due: "2027-03-28 02:30", timeZone: "Europe/Berlin" }, "clocks change"],
  [{ timeZone: "Mars" }, "is not a time zone"],
  [{ closes: "2020-01-01" }, "cannot be before the deadline"],
  [{ count: "best" }, 'Unknown field "count"'],
])("bad terms are refused: %j", async (terms, message) => {
  const teacher = await server.teacher();
  const { id: classId } = await teacher.call("createClass", {}, { name: "A" });
  const response = await teacher.send(
    "createAssignment",
    { classId },
    { source: "stones", due: "2027-10-03", ...terms },
  );
  expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining(message)]);
});

test("a time without an offset is read in the assignment's zone", async () => {
  const terms = {
    opens: "2027-10-01",
    due: "2027-10-03T11:00",
    closes: "2027-10-05",
    timeZone: "Asia/Tokyo",
  };
  const made = await makeClass(server, terms);
  expect(await made.teacher.call("assignment", made)).toMatchObject({
    opens: "2027-09-30T15:00:00.000Z",
    due: "2027-10-03T02:00:00.000Z",
    closes: "2027-10-05T14:59:59.999Z",
  });
});
