// All of the students are invented.
import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { studentsCopy } from "../../src/classroom/assignments/file/students-copy.ts";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { PACMAN_ASSIGNMENT } from "../../src/classroom/assignments/pacman/mark.ts";
import { usesSeed } from "../../src/classroom/marking/assignment.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { checksOf, PASSED, tally } from "../../src/classroom/marking/scheme.ts";
import { csvReport, rowOf } from "../../src/classroom/reports/csv.ts";
import { gradescopeReport, jsonReport } from "../../src/classroom/reports/json.ts";
import { studentPage } from "../../src/classroom/reports/pages/student.tsx";
import { textReport } from "../../src/classroom/reports/text.ts";
import { reviewJava } from "../../src/classroom/review/java.ts";
import { classRowOf } from "../../src/classroom/roster/class-row.ts";
import { fillGradebook, planGradebook } from "../../src/classroom/roster/gradebook.ts";
import { readRoster, unreadHeadings } from "../../src/classroom/roster/roster.ts";
import { withRubric } from "../../src/classroom/roster/rubric.ts";
import { sharesOf } from "../../src/classroom/roster/shares.ts";
import { unwrap } from "../../src/core/problem.ts";
import { HEAD, markWith, printing } from "./support.ts";

const WITH_RUBRIC = `${HEAD}tasks:
  - { name: Greets, marks: 50, cases: [{ lines: hi }, { lines: bye }] }
  - { name: Style, marks: 30, rubric: { Names: 10, Design notes: 20 } }`;
const open = (text) => unwrap(parseAssignment(text, "a.yaml"));
const { rubric: criteria } = open(WITH_RUBRIC).formula;
const result = await markWith(WITH_RUBRIC, printing("hi\n"));
const ALL = { Names: 5, "Design notes": 20 };
const rosterOf = (...lines) => withRubric(unwrap(readRoster(Buffer.from(lines.join("\n")))), criteria);

describe("a rubric", () => {
  test.each([undefined, { Names: 5 }, { ...ALL, Names: 11 }])("leaves no mark with %j", (rubric) => {
    const marking = finalMark(result, { rubric });
    expect([marking.status, marking.mark]).toEqual(["marked", undefined]);
    expect(jsonReport(marking)).toMatchObject({ correctness: 50, mark: undefined });
    expect(textReport(marking).at(-1)).toMatch(/^There is no mark yet/);
  });

  test("counts beside the tasks, before lateness, in every report", () => {
    const marking = finalMark(result, { rubric: ALL }, { days: 1 });
    expect(textReport(marking).at(-1)).toBe(
      "Mark: 50/100 ((tasks 25 + rubric 25) / 80 × 100, less 20% for 1 day late)",
    );
    expect(jsonReport(marking).rubric[0]).toEqual({ task: "Style", name: "Names", score: 5, max: 10 });
    const row = classRowOf({ name: "Ada" }, () => marking);
    expect(csvReport([rowOf(row)])).toMatch(
      /Greets,rubric: Names,rubric: Design notes,.*\s+Ada,50,50,50,25,5,20,/,
    );
    expect(studentPage("Greeter", row, marking)).toMatch(/Style: Names.*?5 \/ 10/s);
  });

  test("takes 0 as a mark, and gives Gradescope only the tasks' share", () => {
    expect(finalMark(result, { rubric: { Names: 0, "Design notes": 0 } }).mark).toBe(31.25);
    expect(gradescopeReport(finalMark(result)).score).toBe(31.25);
    expect(finalMark(result, { settled: 70 }).mark).toBe(70);
  });

  test("is read from the roster, and shared in a team unless a member has their own", () => {
    const roster = unwrap(rosterOf("name;team;NAMES;design_notes", "Ada;Red;7,5;20", "Bo;Red;-;0", "Cy;;;"));
    expect(unreadHeadings(roster)).toEqual([]);
    const work = { name: "Ada" };
    const owners = new Map([[work, { student: roster.students[0] }]]);
    const shares = sharesOf([work], { students: roster.students, owners, contentOf: () => 1 });
    expect(shares.map(({ student }) => student.rubric)).toEqual([
      { Names: 7.5, "Design notes": 20 },
      { Names: 7.5, "Design notes": 0 },
      {},
    ]);
  });

  test.each([
    [["name,Names", "Ada,11"], 'Row 2: Names is "11", and must be a number from 0 to 10.'],
    [["name,Names", "Ada,good"], 'Row 2: Names is "good", and must be a number from 0 to 10.'],
    [["name,Names,names", "Ada,1,2"], 'Row 1: Two columns are headed "Names".'],
  ])("refuses %j", (lines, message) => expect(rosterOf(...lines).problem.message).toBe(message));

  test("is left out of Canvas's gradebook, and never overwritten by the marks", () => {
    const roster = unwrap(
      rosterOf("Student,ID,SIS Login ID,Section,Greeter (7),Names", "Points Possible,,,,10,", "Ada,1,a,S,,5"),
    );
    const { bytes } = fillGradebook(
      unwrap(planGradebook(roster, "Greeter")),
      new Map([[roster.students[0], { mark: 50 }]]),
    );
    expect(Buffer.from(bytes).toString()).toMatch(/Greeter \(7\)\s+Points Possible,,,,10\s+Ada,1,a,S,5\s*$/);
    expect(planGradebook(unwrap(rosterOf("name,Names", "Ada,1")), "Greeter", "Names").ok).toBe(false);
  });
});

describe("a base", () => {
  const TEXT = `${HEAD}base: pacman\nlatePenalty: 5\nlargestTeam: 2\nbanned: global\nsheet: Bring a pencil.
tasks:
  - { name: Moving, marks: 10 }
  - { name: Maps and report, marks: 10, rubric: { Maps: 4, Report: 6 } }`;

  test("keeps all of the built-in assignment that the file does not change", async () => {
    const assignment = open(`${HEAD}base: pacman`);
    const { name, title, handout, ...kept } = PACMAN_ASSIGNMENT;
    expect(assignment).toMatchObject(kept);
    expect(usesSeed(assignment)).toBe(true);
    expect((await modelOf(assignment)).language).toBe("python");
    expect(open(`${HEAD}base: stones`)).toMatchObject({ largestTeam: 1, formula: { inOrder: true } });
  });

  test("changes marks, and its sheet says all that was changed", async () => {
    const assignment = open(TEXT);
    const passed = Object.fromEntries(checksOf(assignment.scheme).map((check) => [check, PASSED]));
    expect(tally(assignment.scheme, passed).find(({ name }) => name === "Moving")).toMatchObject({
      score: 10,
      max: 10,
    });
    const { sheet, files } = await handoutOf(assignment, "python");
    for (const words of [
      "| Moving | 10 | U moves up (2.5).",
      "| Maps and report | 10 | Your teacher marks this: Maps (4), Report (6). |",
      "You lose 5%",
      "in a team of two.",
      "## Banned\n",
      "- `global`",
      "trove mark a.yaml",
      "Bring a pencil.",
    ])
      expect(sheet).toContain(words);
    expect(files.map(({ path }) => path)).toContain("pacman.py");
    expect(open(unwrap(studentsCopy(unwrap(readAssignmentFile(TEXT))))).scheme).toEqual(assignment.scheme);
  });

  test("replaces Stones' bans, and keeps its design review", () => {
    const { review } = open(`${HEAD}base: stones\nbanned: [while]`);
    const text = "class Game {\n  void play() {\n    int[] a = {};\n    while (true) {}\n  }\n}\n";
    const { findings, design } = reviewJava([{ path: "Game.java", text }], review);
    expect(findings.map(({ rule }) => rule).filter((rule) => /while|arrays/.test(rule))).toEqual(["while"]);
    expect(design).toBeTypeOf("number");
  });
});

test.each([
  ["tasks:\n- { name: A, marks: 5, rubric: { Names: 4 } }", 5, "its criteria add up to 4"],
  ["tasks:\n- { name: A, marks: 5, rubric: { Names: 5 } }", 5, "Every task is a rubric"],
  ["tasks:\n- { name: A, marks: 5, rubric: { Design: 5 } }", 5, "already has a meaning"],
  ["tasks:\n- { name: A, marks: 2, rubric: { Loops: 1, loops: 1 } }", 5, "share one column"],
  [
    "tasks:\n- { name: A, marks: 5, rubric: { Names: 5 }, cases: [lines: a] }",
    5,
    'both "rubric" and "cases"',
  ],
  ["base: chess", 4, "stones"],
  ["base: pacman\nlanguage: java", 5, '"language" cannot be used with "base"'],
  ["base: pacman\ntasks:\n- { name: Wals, marks: 5 }", 6, 'Pacman has no task "Wals"'],
  [
    "base: pacman\ntasks:\n- { name: Walls, marks: 5, cases: [lines: a] }",
    6,
    '"cases" cannot be used with "base"',
  ],
  ["tasks: []", 4, "one or more tasks"],
])("%j is refused", (text, line, words) => {
  expect(parseAssignment(HEAD + text, "a.yaml").problem).toMatchObject({
    line,
    message: expect.stringContaining(words),
  });
});
