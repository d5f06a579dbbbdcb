// A whole class at once: taken from a platform, compared, exported and deleted. The students are invented.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { hasSandbox } from "../support/trove.ts";
import { DOUBLE, HALF, makeClass, RIGHT, serverForAll } from "./support.ts";

const server = serverForAll();
const WAIT = { timeout: 60_000, interval: 100 };
const [right, half] = [RIGHT["main.js"], HALF["main.js"]];

const worksheet = (
  first,
) => `Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission)
Participant ${first},Nia Orbel,nia@example.org,Submitted for grading,,10.00,Yes,"Sunday, 3 October 2027, 10:00 AM"
Participant ${first + 1},Tom Vask,tom@example.org,Submitted for grading - 1 hour late,,10.00,Yes,"Sunday, 3 October 2027, 12:00 PM"
Participant ${first + 2},Ira Dun,ira@example.org,No submission,,10.00,Yes,-
`;
const fromMoodle = (first) => ({
  [`Nia Orbel_${first}_assignsubmission_file/main.js`]: right,
  [`Tom Vask_${first + 1}_assignsubmission_file/main.js`]: half,
});

/** A long function that is never called, and shares no run of operators with that of another seed. */
function madeUpCode(seed) {
  const operators = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "<", ">"];
  let state = seed;
  function term() {
    state = (state * 48271) % 2147483647;
    return `${operators[state % operators.length]} total`;
  }
  const lines = Array.from({ length: 40 }, () => `  total = 1 ${Array.from({ length: 6 }, term).join(" ")};`);
  return `function unused(total) {\n${lines.join("\n")}\n}\n`;
}

function uploadOf(files, roster) {
  const form = new FormData();
  if (roster) form.append("roster", new Blob([roster]), "roster.csv");
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  form.append("download", new Blob([zip]), "submissions.zip");
  return form;
}

async function newAssignment(source = DOUBLE, inClass = undefined) {
  const teacher = await server.teacher();
  const classId = inClass ?? (await teacher.call("createClass", {}, { name: "Night class" })).id;
  const { id } = await teacher.call(
    "createAssignment",
    { classId },
    { source, due: "2027-10-03T11:00", timeZone: "Europe/Berlin" },
  );
  return { teacher, classId, assignmentId: id };
}

async function markedRows(made) {
  await vi.waitFor(async () => expect((await made.teacher.call("table", made)).unmarked).toBe(0), WAIT);
  return (await made.teacher.call("table", made)).rows;
}

async function unzipped(response) {
  return unzipSync(new Uint8Array(await (await response).arrayBuffer()));
}

describe.skipIf(!hasSandbox)("a platform's download", () => {
  test("goes from Moodle to its worksheet and the feedback pages, with no accounts", async () => {
    const made = await newAssignment();
    const { teacher } = made;
    expect(await teacher.call("importDownload", made, uploadOf(fromMoodle(7), worksheet(7)))).toMatchObject({
      imported: 2,
      missing: ["Ira Dun"],
    });
    const [nia] = await markedRows(made);
    const comment = { submissionId: nia.counting.id, commentId: "c" };
    await teacher.call("saveComment", comment, {
      text: "<script>no</script>",
      marks: -10,
      file: "main.js",
      line: 2,
    });
    expect(await teacher.call("importDownload", made, uploadOf(fromMoodle(7)))).toMatchObject({
      imported: 0,
      unchanged: 2,
    });

    const grades = async () =>
      (await (await teacher.call("gradebook", made)).text())
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => Number.parseFloat(line.split(",")[4]));
    expect(await grades()).toEqual([9, 4, Number.NaN]);
    const pages = await unzipped(teacher.call("feedbackPages", made));
    expect(Object.keys(pages)).toEqual(["Nia-Orbel-7.html", "Tom-Vask-8.html", "Ira-Dun-9.html"]);
    expect(strFromU8(pages["Nia-Orbel-7.html"])).toMatch(/&lt;script(>|&gt;)no.*−10/);
    expect(strFromU8(pages["Nia-Orbel-7.html"])).not.toMatch(/<script|141414|Vask/);

    // Moodle gives the same students other numbers in the next assignment.
    const next = await newAssignment(DOUBLE, made.classId);
    await teacher.call("importDownload", next, uploadOf(fromMoodle(8), worksheet(8)));
    expect((await markedRows(next)).map(({ name, counting }) => [name, counting?.mark])).toEqual([
      ["Nia Orbel", 100],
      ["Tom Vask", 40],
      ["Ira Dun", undefined],
    ]);
    expect(await grades()).toEqual([9, 4, Number.NaN]);
  });

  test("from Canvas flags lateness of unknown length, reads the roster's marks, and names a stranger's work", async () => {
    const made = await newAssignment();
    const roster =
      'Student,ID,SIS Login ID,Section,Double (12),design\n    Points Possible,,,,100.00,\n"Orbel, Nia",7,no,A,,40\n"Vask, Tom",8,tv,A,,\n';
    const files = {
      "orbelnia_7_500_main.js": half,
      "orbelnia_7_502_main-1.js": right,
      "vasktom_LATE_8_501_main.js": right,
      "elsesome_99_503_main.js": right,
    };
    const { skipped } = await made.teacher.call("importDownload", made, uploadOf(files, roster));
    expect(skipped).toEqual([{ name: "elsesome", reason: "It does not match any student in the roster." }]);
    expect((await markedRows(made)).map(({ counting }) => counting.mark ?? counting.reason)).toEqual([
      90,
      expect.stringMatching(/late, but not by how much/),
    ]);
  });

  test("brings teams and rubric marks, which follow a corrected roster and stay with this assignment", async () => {
    const source = `${DOUBLE}  - { name: Style, marks: 100, rubric: { Layout: 100 } }\n`;
    const made = await newAssignment(source);
    const { teacher } = made;
    const roster = (team) =>
      `name,team,Layout,design\nNia Orbel,Red,60,40\nTom Vask,Red,,\nIra Dun,${team},,\n`;
    const files = { "Nia Orbel/main.js": right, "Some One/main.js": half };
    const marksIn = async (one) => (await markedRows(one)).map(({ counting }) => counting?.mark);
    await teacher.call("importDownload", made, uploadOf(files, roster("Blue")));
    expect(await marksIn(made)).toEqual([72, 72, undefined]);
    expect(await teacher.call("importDownload", made, uploadOf(files, roster("Red")))).toMatchObject({
      unchanged: 1,
    });
    await teacher.call("applyTeams", made);
    expect(await marksIn(made)).toEqual([72, 72, 72]);

    const next = await newAssignment(DOUBLE, made.classId);
    await teacher.call("importDownload", next, uploadOf(files));
    expect(await marksIn(next)).toEqual([100, 100, undefined]);
  });

  test("from Blackboard is matched to the class's own roster, and its last attempt is marked", async () => {
    const made = await newAssignment();
    await made.teacher.call("uploadRoster", made, "Last Name,First Name,Username\nOrbel,Nia,norbel\n");
    const attempt = (day) => `Lab 1_norbel_attempt_2027-10-0${day}-10-00-00`;
    const files = {
      [`${attempt(1)}_main.js`]: half,
      [`${attempt(2)}.txt`]: "Receipt",
      [`${attempt(2)}_main.js`]: right,
    };
    await made.teacher.call("importDownload", made, uploadOf(files));
    expect(await markedRows(made)).toMatchObject([{ name: "Nia Orbel", counting: { mark: 100 } }]);
  });

  test("that cannot be read is refused, and stores nothing", async () => {
    const made = await newAssignment();
    const form = uploadOf({}, worksheet(7));
    form.set("download", new Blob(["no zip"]), "broken.zip");
    const response = await made.teacher.send("importDownload", made, form);
    const { message } = await response.json();
    expect([response.status, message]).toEqual([400, expect.stringContaining("broken.zip")]);
    expect(message).not.toContain("trove-import");
    expect((await made.teacher.call("table", made)).rows).toEqual([]);
  });

  test("is compared in another process, without the starter code and team-mates", async () => {
    const [copied, starter] = [1, 2].map(madeUpCode);
    const source = `${DOUBLE}starter: { main.js: ${JSON.stringify(starter)} }\n`;
    const made = await makeClass(server, { source, roster: "name\nAda\nBen\nCy\nDee\n" });
    const { teacher, students } = made;
    const works = [copied, copied.replaceAll("total", "sum"), starter, starter];
    await Promise.all(
      students.map((student, at) => student.attempt(made.assignmentId, { "main.js": right + works[at] })),
    );
    async function compared() {
      await teacher.call("compare", made);
      await vi.waitFor(
        async () => expect((await teacher.call("comparison", made)).state).toBe("ready"),
        WAIT,
      );
      return teacher.call("comparison", made);
    }
    const { pairs } = await compared();
    expect(pairs.map(({ left, right }) => [...left.authors, ...right.authors].sort())).toEqual([
      ["Ada", "Ben"],
    ]);
    const pair = await teacher.call("comparedPair", made, undefined, {
      left: pairs[0].left.submissionId,
      right: pairs[0].right.submissionId,
    });
    expect([pair.left.sources[0].path, pair.matches[0].right.file]).toEqual(["main.js", "main.js"]);

    await students[2].attempt(made.assignmentId, RIGHT);
    expect((await teacher.call("comparison", made)).isOutdated).toBe(true);
    for (const { memberId } of students.slice(0, 2))
      await teacher.call("changeMember", { memberId }, { team: "Red" });
    expect(await compared()).toMatchObject({ pairs: [], isOutdated: false });
  });
});

test.skipIf(!hasSandbox)(
  "a class is exported whole, and deleted only by its name, leaving nothing behind",
  async () => {
    const { db } = server.services;
    async function rowCounts() {
      const { rows } =
        await sql`select name from sqlite_schema where type = 'table' and name != 'session'`.execute(db);
      return Promise.all(
        rows.map(async ({ name }) => [
          name,
          (await sql`select count(*) as n from ${sql.table(name)}`.execute(db)).rows[0].n,
        ]),
      );
    }
    await server.teacher();
    const before = await rowCounts();
    const made = await makeClass(server);
    const { teacher, assistant, students } = made;
    const { id: submissionId } = await students[0].attempt(made.assignmentId, RIGHT);
    await assistant.call("saveReusable", { ...made, commentId: "r" }, { text: "Tidy", marks: -1 });
    await assistant.call("saveComment", { submissionId, commentId: "c" }, { reusableId: "r" });
    await students[0].call("ask", made, { text: "Why?", submissionId });

    const files = await unzipped(teacher.call("exportClass", made));
    expect(strFromU8(unzipSync(files["Double/attempts/Ada-1/1.zip"])["main.js"])).toBe(right);
    expect(JSON.parse(strFromU8(files["Double/attempts/Ada-1/1.json"]))).toMatchObject({
      comments: [{ text: "Tidy" }],
      report: { mark: 99 },
    });
    expect(JSON.parse(strFromU8(files["Double/assignment.json"]))).toMatchObject({
      revisions: [{ source: DOUBLE }],
      questions: [{ text: "Why?" }],
    });
    expect(strFromU8(files["Double/marks.csv"])).toContain("Ada,1,99");

    expect((await teacher.send("deleteClass", made, { name: "Programming" })).status).toBe(409);
    await teacher.call("deleteClass", made, { name: "Programming 1" });
    expect(await rowCounts()).toEqual(before);
    expect((await students[0].call("me")).user).toBeNull();
  },
);
