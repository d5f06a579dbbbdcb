import { describe, expect, test } from "vitest";
import { namesAmong } from "../../src/classroom/roster/class-row.ts";
import { fillGradebook, planGradebook } from "../../src/classroom/roster/gradebook.ts";
import { latenessOf } from "../../src/classroom/roster/lateness.ts";
import { matchRoster } from "../../src/classroom/roster/match.ts";
import { readRoster, unreadHeadings } from "../../src/classroom/roster/roster.ts";
import { parseDeadline, parseTime } from "../../src/classroom/roster/time.ts";
import { unwrap } from "../../src/core/problem.ts";

const due = unwrap(parseDeadline("2027-10-30 11:00 Europe/Berlin"));
const read = (text, deadline = { due }) => readRoster(Buffer.from(text), deadline);
const roster = (text) => unwrap(read(text));

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),A1 Stones (12),Current Score,design
,,,,,,Manual Posting,,
    Points Possible,,,,,10.00,20.00,(read only),
"Lovelace, Ada",1815,007,ada,CS1,9.50,,95.00,40
"Li, Bo",2,008,bo,CS1,-1.00,EX,0,
"Li, Bo",3,009,bo2,CS1,,7.00,0,
`;
const MOODLE = `\ufeffIdentifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)\r
Participant 5,Zoë Roy,Submitted for grading - 23 hours 5 mins late,,"50,00","Sunday, 31 October 2027, 9:05 AM",-\r
Participant 6,Bo Li,"Submitted for grading - Extension granted until: Monday, 1 November 2027, 11:00 AM",,"50,00","Monday, November 1, 2027, 10:59 AM",-\r
Participant 7,Cy Wu,No submission,,"50,00",-,-\r
`;

describe("times", () => {
  const utc = (text, dates) =>
    unwrap(parseTime(text, { zone: due.zone, dates }))
      .start.toUTC()
      .toISO();

  test.each([
    ["2027-10-03 13:30"],
    ["2027-10-03T11:30:00.000Z"],
    ["2027/10/3 07:30:00 -0400"],
    ["2027-10-03 12:30 GMT+1"],
    ["3.10.27 13:30"],
    ["Sunday, 3 October 2027, 1:30\u202fPM"],
    ["Oct 3rd, 2027 at 1:30pm"],
    ["03-Oct-27 13:30"],
    ["46663,5625"],
    ["03/10/2027 13:30", "dmy"],
    ["10/3/27 1:30:00 PM", "mdy"],
  ])("%s", (text, dates) => expect(utc(text, dates)).toBe("2027-10-03T11:30:00.000Z"));

  test.each([
    ["03/10/2027 13:30", /could be 3 October or 10 March/],
    ["2027-10-31 02:30", /clocks change/],
    ["2027-03-28 02:30", /clocks change/],
    ["2027-02-30 10:00", /not a date/],
    ["2027-10-03 25:00", /time of day that does not exist/],
    ["2027-10-03 11:00 BST", /zone/],
  ])("%s is refused", (text, why) => expect(() => utc(text)).toThrow(why));

  test("a deadline needs its time of day", () => expect(parseDeadline("2027-10-03").ok).toBe(false));
});

describe("lateness, on the weekend when the clocks go back", () => {
  const lateness = (submitted, extension = "", student = {}) =>
    latenessOf(student, roster(`name,submitted,extension\nAda,${submitted},${extension}`).students[0], due);

  test.each([
    ["2027-10-30 11:00", "", 0],
    ["2027-10-30 11:01", "", 1],
    ["2027-10-31 10:00", "", 1],
    ["2027-10-31 10:01", "", 2],
    ["2027-10-31 11:00", "1", 0],
    ["2027-10-31 11:01", "1 day", 1],
    ["2027-10-29", "", 0],
  ])("%s with the extension %j", (time, extension, days) =>
    expect(lateness(time, extension).days).toBe(days),
  );

  test("is not guessed", () => {
    expect(lateness("2027-10-30")).toEqual({ days: 0, doubt: expect.stringContaining("0 or 1 days") });
    expect(lateness("2027-11-01")).toEqual({ days: 2, doubt: expect.stringContaining("2 or 3 days") });
    expect(lateness("", "", { late: true })).toEqual({
      doubt: expect.stringContaining("not by how much"),
    });
    expect(lateness("")).toEqual({ note: expect.stringContaining("submission time is not known") });
  });

  test("heeds Moodle's times and extensions", () => {
    expect(roster(MOODLE).students.map((one) => latenessOf({}, one, due).days)).toEqual([1, 0, undefined]);
  });
});

describe("a roster", () => {
  test("reads as a spreadsheet saves it", () => {
    const { students } = roster(
      'Class 7, by name;;\r\n;;\r\n NAME ;Design;Bonus\r\n"Roy; Zoë";42,5;\r\n;;\r\nBo;0;3\r\n',
    );
    expect(students).toMatchObject([
      { name: "Roy; Zoë", design: 42.5, bonus: undefined },
      { name: "Bo", design: 0, bonus: 3 },
    ]);
  });

  test.each([
    ["```csv\nname,design\nAda,4\n```", ["Ada"]],
    ["name,design\n---,---\nAda,4\nName,Design\nBo\nAverage,4.333\nTotal: 2", ["Ada", "Bo"]],
    [`${MOODLE}Exported on Monday\r\n`, ["Zoë Roy", "Bo Li", "Cy Wu"]],
  ])("has no student in a stray line: %j", (text, names) =>
    expect(roster(text).students.map(({ name }) => name)).toEqual(names),
  );

  test.each([
    ["name,design\nAda,51\nBo,lots", /Row 2: design is "51".*Row 3: design is "lots"/],
    ["name,design\nAda,42,5", /Row 2: It has more cells/],
    ["name,submitted\n\nAda,01/11/2027 10:00", /Row 3: .* could be 1 November or 11 January/],
    ["name,submitted\nAda,1/2/27\nBo,1/3/27", /January\. Row 3: .*January\. Write the year first/],
    ['name\n"Ada\nBo', /Row 2 has a quotation mark/],
    ["name,design,Design\nAda,1,2", /Two columns/],
    ["name,design\n,4", /Row 2: It has no name/],
    ["who\nAda", /"name" or "id"/],
    ["name\n", /no students/],
  ])("%j is refused", (text, why) => expect(() => roster(text)).toThrow(why));

  test.each([
    ["name,Design (0-50),Days late,Bonus marks,Notes\nAda,4,1,,x", ["Design (0-50)", "Days late"]],
    ["name,Extension (days),correctness,days_late\nAda,1,90,0", []],
    [CANVAS.replace("Quiz", "Design quiz"), []],
    [MOODLE, []],
  ])("names the columns that only seem to count: %j", (text, headings) =>
    expect(unreadHeadings(roster(text))).toEqual(headings),
  );
});

describe("matching", () => {
  const rowsOf = (text, ...works) => {
    const owners = unwrap(matchRoster(roster(text), works));
    return works.map((work) => owners.get(work)?.student.row);
  };

  test("goes by name in either order, or by id", () => {
    const text = "name,id\nAda Lovelace,\nZoë Roy,\nBo Li,\nLi Bo,\nCy Wu,42\n李雷,";
    const works = ["lovelace_ada_a1.zip", "Zoe Roy", "bo-li", "LiBo.java", "0042", "李雷", "Ada"];
    expect(rowsOf(text, ...works.map((name) => ({ name })))).toEqual([1, 2, 3, 4, 5, 6, undefined]);
  });

  test("goes by login in GitHub Classroom's roster", () => {
    const text = "identifier,github_username,github_id,name\nAda Lovelace,ada99,12345,";
    expect(rowsOf(text, { name: "ada99", id: "ada99" })).toEqual([1]);
  });

  test("tells namesakes apart by a platform's id", () => {
    const works = ["3", "2", "99"].map((id) => ({ name: `libo (${id})`, id }));
    expect(rowsOf(CANVAS, ...works)).toEqual([5, 4, undefined]);
  });

  test("knows Canvas's file by its content, whatever a spreadsheet did to its columns and ids", () => {
    const moved = CANVAS.replace(/^(?=.)/gm, "x,").replace(",1815,", ",1815.0,");
    expect(roster(moved)).toMatchObject({ kind: "canvas", students: { length: 3 } });
    expect(rowsOf(moved, { name: "lovelaceada", id: "1815" })).toEqual([3]);
    expect(roster("Student,ID,Section\nAda,1,A").kind).toBe("own");
  });

  test("refuses the roster of another class", () => {
    const works = ["Al", "Di", "Ed", "Flo"].map((name) => ({ name }));
    expect(() => rowsOf(CANVAS, ...works)).toThrow(
      /No submission matches a row of the roster\. .*Lovelace.*"Al"/,
    );
    expect(rowsOf("name\nDi", ...works)).toEqual([undefined, 1, undefined, undefined]);
  });

  test("names students as the roster does, and namesakes with their id", () => {
    const rows = [
      { name: "libo (2)", id: "2", enrolled: { name: "Li, Bo" } },
      { name: "Li, Bo", id: "3", enrolled: { name: "Li, Bo" } },
      { name: "wucy", id: "4", enrolled: { name: "Wu, Cy" } },
      { name: "stranger", id: "5" },
    ];
    expect(rows.map(namesAmong(rows))).toEqual(["Li, Bo (2)", "Li, Bo (3)", "Wu, Cy", "stranger"]);
  });

  test("refuses what could be read in two ways", () => {
    expect(() => rowsOf("name\nBo Li\nbo li", { name: "Bo Li" })).toThrow(/Row 2: .* and row 3/);
    expect(() => rowsOf("name,id\nAda,1", { name: "Bo Li", id: "1" })).toThrow(/has the id of "Ada"/);
    const namesakes = ["1", "2"].map((id) => ({ name: `Bo Li (${id})`, id }));
    expect(() => rowsOf("name\nBo Li", ...namesakes)).toThrow(/Row 2: "Bo Li" matches both/);
    expect(() => rowsOf("name,id\nAda,1\nBo Li,2", { name: "Bo Li", id: "1" })).toThrow(
      /Row 2: .* and row 3/,
    );
  });
});

describe("the gradebook", () => {
  function filled(content, marks, column) {
    const plan = unwrap(planGradebook(roster(content), "Stones", column));
    const rowFor = (mark) =>
      mark === undefined ? { status: "needs-a-look", reason: "=Look → here" } : { status: "marked", mark };
    const result = fillGradebook(
      plan,
      new Map(plan.roster.students.map((one, index) => [one, rowFor(marks[index])])),
    );
    return { ...result, bytes: Buffer.from(result.bytes), text: Buffer.from(result.bytes).toString() };
  }

  test("for Canvas is scaled to its points, erases no grade, and has no other assignment or added column", () => {
    const { text, left } = filled(CANVAS, [87.5, 100, undefined]);
    expect(text.split("\n")).toEqual([
      "Student,ID,SIS User ID,SIS Login ID,Section,A1 Stones (12),Current Score",
      ",,,,,Manual Posting,",
      '"    Points Possible",,,,,20.00,(read only)',
      '"Lovelace, Ada",1815,007,ada,CS1,17.5,95.00',
      '"Li, Bo",2,008,bo,CS1,EX,0',
      '"Li, Bo",3,009,bo2,CS1,7.00,0',
      "",
    ]);
    expect(left).toHaveLength(2);
  });

  test("for a platform leaves out stray lines, which would spoil the upload", () => {
    const { bytes } = fillGradebook(
      unwrap(planGradebook(roster(`${MOODLE}\`\`\`\r\n`), "Stones")),
      new Map(),
    );
    expect(Buffer.from(bytes).toString()).toBe(MOODLE);
  });

  test("asks which of Canvas's assignments is meant", () => {
    const unclear = CANVAS.replace("A1 Stones", "Week 3");
    expect(() => filled(unclear, [])).toThrow(/--column.*"Quiz \(11\)" or "Week 3 \(12\)"/);
    expect(filled(unclear, [50], "week 3").text).toContain("CS1,10,95.00");
  });

  test("for Moodle differs in the grades alone", () => {
    expect(filled(MOODLE, [85]).text).toBe(MOODLE.replace("late,,", "late,42.5,"));
  });

  test("for a platform is in a form that it imports, however a spreadsheet saved the roster", () => {
    const moodle =
      "Identifier;Full name;Grade;Maximum grade\nParticipant 5;Zoë;;20\nParticipant 6;Bo;9,50;20\n";
    expect(filled(Buffer.from(moodle, "latin1"), [72]).text).toBe(
      "\ufeffIdentifier,Full name,Grade,Maximum grade\nParticipant 5,Zoë,14.4,20\nParticipant 6,Bo,9.50,20\n",
    );
    const canvas = "Student;ID;Section;Stones (12)\nPoints Possible;;;20\nZoë;5;A;\n";
    const wanted = `\ufeff${canvas.replace("A;", "A;10")}`;
    expect(filled(Buffer.from(canvas, "latin1"), [50]).text).toBe(wanted);
    const unicodeText = Buffer.from(`\ufeff${canvas.replaceAll(";", "\t")}`, "utf16le");
    expect(filled(unicodeText, [50]).text).toBe(wanted.replaceAll(";", ","));
  });

  test("keeps the encoding, the delimiter and the teacher's cells, and holds no formula", () => {
    const text = "name;Status\nZoë;new\n@Bo;-1+1\n";
    const wanted =
      "name;Status;mark;correctness;days_late;status (marker);reason\nZoë;new;9,5;;;marked;\n'@Bo;'-1+1;;;;needs-a-look;'=Look → here\n";
    expect(filled(Buffer.from(text, "latin1"), [9.5]).bytes.toString("latin1")).toBe(
      wanted.replace("→", "?"),
    );
    expect(filled(Buffer.from(`\ufeff${text}`, "utf16le"), [9.5]).bytes.toString("utf16le")).toBe(
      `\ufeff${wanted}`,
    );
  });

  test("can be the next roster", () => {
    const first = filled("name\nAda\nBo\n", [1, 2]).text;
    expect(filled(first, [3]).text).toBe(filled("name\nAda\nBo\n", [3]).text);
  });
});
