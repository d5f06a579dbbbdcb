// From a platform's download and roster to each student's mark. All of the students are invented.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { PACMAN_ASSIGNMENT } from "../../src/classroom/assignments/pacman/mark.ts";
import { STONES_ASSIGNMENT } from "../../src/classroom/assignments/stones/mark.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { gradescopeReport } from "../../src/classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../src/classroom/reports/junit.ts";
import { fillGradebook, planGradebook } from "../../src/classroom/roster/gradebook.ts";
import { latenessOf } from "../../src/classroom/roster/lateness.ts";
import { matchRoster } from "../../src/classroom/roster/match.ts";
import { cellOf, readRoster } from "../../src/classroom/roster/roster.ts";
import { sharesOf } from "../../src/classroom/roster/shares.ts";
import { parseDeadline } from "../../src/classroom/roster/time.ts";
import { unwrap } from "../../src/core/problem.ts";
import { sortIntoHandIns } from "../../src/host/intake/hand-ins.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { markInProcess } from "./in-process.ts";

const due = unwrap(parseDeadline("2027-10-03 11:00 +05:45"));
const rosterOf = (...lines) => unwrap(readRoster(Buffer.from(lines.join("\n")), { due }));
const itemOf = (name) =>
  /\.\w+$/.test(name)
    ? { kind: "file", name, modified: new Date(0) }
    : { kind: "folder", name, list: () => [] };
const handInsOf = (names, folder) => sortIntoHandIns(names.map(itemOf), folder).handIns;
const inMoodle = (...names) => handInsOf(names.map((name) => `${name}_assignsubmission_file`));
const inGitHub = (...names) =>
  handInsOf(
    names.map((name) => `hello-${name}`),
    "hello-submissions",
  );

/** Each row as its student, its work and its doubts. */
function shared(roster, works, more = {}) {
  const owners = roster && unwrap(matchRoster(roster, works));
  const shares = sharesOf(works, { students: roster?.students, owners, contentOf: (work) => work, ...more });
  return shares.map(({ student, work, doubts }) => [student?.name, work?.name, ...doubts]);
}
const saying = (text) => expect.stringContaining(text);

describe("a download is sorted by student", () => {
  const attempt = (login, day, rest) => `Lab_1_${login}_attempt_2027-10-0${day}-10-00-00${rest}`;
  test.each([
    [
      ["anon_aB3xY_500_Main.java", "anon_aB3xY_501_Words.java", "LATE_anon_12345_502_a.py"],
      { anon_aB3xY: ["Main.java", "Words.java"], anon_12345: ["a.py"] },
    ],
    [
      ["3musketeers_7_500_Main.java", "3musketeers_7_501_Words.java"],
      { "3musketeers": ["Main.java", "Words.java"] },
    ],
    [["lab1_7_500_a.py", "lab1_7_501_b.py", "lab2_8_502_a.py"], { lab1: ["a.py", "b.py"], lab2: ["a.py"] }],
    [["vasktom_8_510_task-1.py", "vasktom_8_511_task-2.py"], { vasktom: ["task-1.py", "task-2.py"] }],
    [["vasktom_8_510_Game-1.java", "vasktom_8_511_Game-2.java"], { vasktom: ["Game.java"] }],
    [
      [
        attempt("n_orbel", 1, "_Old.java"),
        attempt("n_orbel", 2, ".txt"),
        attempt("n_orbel", 2, "_Main.java"),
        attempt("n_orbel", 2, "_My_Words.java"),
        attempt("t_orbel", 1, "_a.py"),
      ],
      { n_orbel: ["Main.java", "My_Words.java"], t_orbel: ["a.py"] },
    ],
  ])("%j", (names, wanted) => {
    const files = (handIn) =>
      handIn
        .contents()
        .map(({ name }) => name)
        .sort();
    expect(Object.fromEntries(handInsOf(names).map((one) => [one.name, files(one)]))).toEqual(wanted);
  });

  test.each(["lab_1", "HW_2", "cs101_2027", "Maze Game_1", "maze_01"])(
    "%s_ID_NAME is not Canvas's",
    (start) => {
      const names = ["20270001_nia.py", "20270002_tom.py", "20270003_ira.py"].map((end) => `${start}_${end}`);
      expect(handInsOf(names).map(({ name }) => name)).toEqual(names);
    },
  );

  test("a class that looks like one Canvas student is flagged, unless the roster knows the student", () => {
    const works = handInsOf(["1001_nia.py", "1002_tom.py", "1003_ira.py"].map((end) => `hello_7_${end}`));
    expect(shared(undefined, works)).toEqual([[undefined, "hello", saying("from several students")]]);
    const roster = rosterOf("Student,ID,SIS Login ID,Section", "Hel Lo,7,hl,A");
    expect(shared(roster, works)).toEqual([["Hel Lo", "hello"]]);
  });

  test("a Canvas name with no letter left is a student's, and no group's", () => {
    const roster = rosterOf("Student,ID,SIS Login ID,Section", "Иван,7,iv,A", "Tom,8,tv,A");
    const works = handInsOf(["_7_500_a.py", "_7_501_b.py"]);
    expect(shared(roster, works)).toEqual([
      ["Иван", "7"],
      ["Tom", undefined],
    ]);
  });

  test("an anonymous id is never taken for a student's", () => {
    const works = handInsOf(["LATE_anon_12345_502_a.py"]);
    expect(works[0].late).toBe(true);
    const roster = rosterOf("Student,ID,SIS Login ID,Section", "Nia,12345,no,A");
    expect(matchRoster(roster, works).problem.message).toContain("anonymous grading");
  });
});

describe("groups and teams", () => {
  const MOODLE = [
    "Identifier,Full name,Group,Grade",
    "Participant 7,Nia Orbel,Team Blue",
    "Participant 8,Ed Vask,Red: A_B",
    "Participant 9,Ira Pell,Red: A_B",
  ];
  const CANVAS = (team = "") =>
    rosterOf(
      "Student,ID,SIS Login ID,Section,team",
      `"Orbel, Nia",7,no,A,${team}`,
      `"Vask, Tom",8,tv,A,${team}`,
      '"Lo, Ira",9,il,A,',
    );

  test("Moodle's number for a group is no participant's", () => {
    expect(shared(rosterOf(...MOODLE), inMoodle("Team Blue_8", "Red A B_7", "Team Red_9"))).toEqual([
      ["Ed Vask", "Red A B"],
      ["Ira Pell", "Red A B"],
      ["Nia Orbel", "Team Blue"],
      [undefined, "Team Red"],
    ]);
    const withoutGroups = rosterOf("Identifier,Full name,Grade", "Participant 8,Ed Vask");
    expect(() => shared(withoutGroups, inMoodle("Team Red_8"))).toThrow('has the id of "Ed Vask"');
    expect(shared(withoutGroups, inMoodle("Participant_8"))).toEqual([["Ed Vask", "Participant"]]);
  });

  test("nor is it where the names are hidden, or a group is called like a participant", () => {
    const lines = ["Identifier,Full name,Group,Grade", "Participant 7,,Lee", "Participant 8,Ann Lee,Red"];
    expect(shared(rosterOf(...lines), inMoodle("Lee_8", "Red_7"))).toEqual([
      ["Participant 7", "Lee"],
      ["Ann Lee", "Red"],
    ]);
    expect(shared(rosterOf(...lines), inMoodle("Team Lee Two_8", "Blue_7")).slice(0, 2)).toEqual([
      [undefined, "Blue"],
      [undefined, "Team Lee Two"],
    ]);
  });

  test("an older Moodle gives each member a folder", () => {
    expect(shared(rosterOf(...MOODLE), inMoodle("Team Blue-Nia Orbel_7"))[0]).toEqual([
      "Nia Orbel",
      "Team Blue-Nia Orbel",
    ]);
  });

  test("Moodle's default group is flagged", () => {
    const roster = rosterOf(MOODLE[0], "Participant 1,Al,Default group", "Participant 2,Bo,Default group");
    expect(shared(roster, inMoodle("Default group"))).toEqual(
      ["Al", "Bo"].map((name) => [name, "Default group", saying("no group")]),
    );
  });

  test("a Canvas group shares its work, or the teacher is asked who is in it", () => {
    const works = handInsOf(["teamred_7_500_a.py"]);
    expect(shared(CANVAS(), works)).toEqual([
      ["Orbel, Nia", "teamred"],
      ["Vask, Tom", undefined, saying('column "team"')],
      ["Lo, Ira", undefined, saying('column "team"')],
    ]);
    for (const team of ["Team Red", "1"])
      expect(shared(CANVAS(team), works)).toEqual([
        ["Orbel, Nia", "teamred"],
        ["Vask, Tom", "teamred"],
        ["Lo, Ira", undefined],
      ]);
    expect(shared(CANVAS(), handInsOf(["orbelnia_7_500_a.py"]))[1]).toEqual(["Vask, Tom", undefined]);
    expect(() => shared(CANVAS("Red"), handInsOf(["red_9_500_a.py"]))).toThrow(/Row 4: .* is not in/);
  });

  test("a second repository is flagged, unless it is another student's", () => {
    const works = inGitHub("tomv", "tomv-1");
    const lines = ["identifier,github_username,github_id,name", "s2,tomv,12,Tom"];
    expect(shared(rosterOf(...lines), works)).toEqual([
      ["Tom", "tomv", saying('"tomv" and "tomv-1"')],
      [undefined, "tomv-1", saying('another submission of "Tom"')],
    ]);
    expect(shared(undefined, works).map((row) => row[2])).toEqual([
      saying("one student"),
      saying("one student"),
    ]);
    expect(shared(rosterOf(...lines, "s3,tomv-1,13,Tim"), works)).toEqual([
      ["Tom", "tomv"],
      ["Tim", "tomv-1"],
    ]);
    expect(shared(undefined, inGitHub("team-1", "team-2"))).toEqual([
      [undefined, "team-1"],
      [undefined, "team-2"],
    ]);
  });

  test("the other repository is no longer flagged once its student is settled", () => {
    const roster = rosterOf("name,github,settled", "Tom,tomv,yes");
    expect(shared(roster, inGitHub("tomv", "tomv-1"))[1]).toEqual([undefined, "tomv-1"]);
  });

  test("GitHub Classroom's grades file is a roster, and tells who shares a repository", () => {
    const roster = rosterOf(
      "assignment_name,github_username,roster_identifier,student_repository_name,points_awarded",
      "hello,nia,Nia Orbel,hello-red,0",
      "hello,tomv,,hello-red,0",
      "hello,ira,Ira Pell,hello-ira,0",
    );
    expect(shared(roster, inGitHub("ira", "red"))).toEqual([
      ["Ira Pell", "ira"],
      ["Nia Orbel", "red"],
      ["tomv", "red"],
    ]);
  });

  const TEAMS = rosterOf("name,Team", "Al,Red.", "Bo,ｒｅｄ", "Cy,3", "Di,3.0", "Ed,");
  test("work may be named after a member or the team", () => {
    expect(shared(TEAMS, handInsOf(["bo.zip", "team_3.zip"]))).toEqual([
      ["Al", "bo.zip"],
      ["Bo", "bo.zip"],
      ["Cy", "team_3.zip"],
      ["Di", "team_3.zip"],
      ["Ed", undefined],
    ]);
  });

  test("two submissions of one team are flagged only if they differ", () => {
    const works = handInsOf(["al.zip", "bo.zip"]);
    const doubt = saying('2 submissions, "al.zip" and "bo.zip"');
    expect(shared(TEAMS, works).slice(0, 2)).toEqual([
      ["Al", "al.zip", doubt],
      ["Bo", "bo.zip", doubt],
    ]);
    expect(shared(TEAMS, works, { contentOf: () => "same" }).slice(0, 2)).toEqual([
      ["Al", "al.zip"],
      ["Bo", "bo.zip"],
    ]);
  });

  test("Pacman allows three in a team, and Stones is individual work", () => {
    const [pacman, stones] = [PACMAN_ASSIGNMENT, STONES_ASSIGNMENT].map(({ largestTeam }) => ({
      largestTeam,
    }));
    const lines = ["name,team", "Al,Red", "Bo,Red", "Cy,Red"];
    const doubts = (roster, name, { largestTeam }) =>
      shared(roster, handInsOf([name]), { largestTeam }).map((row) => row[2]);
    expect(doubts(rosterOf(...lines), "al", pacman)).toEqual([undefined, undefined, undefined]);
    expect(doubts(rosterOf(...lines, "Di,Red"), "al", pacman)).toEqual(Array(4).fill(saying("at most 3")));
    expect(doubts(rosterOf(...lines), "red", stones)).toEqual(Array(3).fill(saying("individual")));
    expect(shared(rosterOf(...lines), handInsOf(["al"]), { largestTeam: stones.largestTeam })).toEqual([
      ["Al", "al"],
      ["Bo", undefined],
      ["Cy", undefined],
    ]);
  });

  test("an empty design cell is not guessed where the team's others differ", () => {
    const roster = rosterOf("name,team,design", "Al,Red,10", "Bo,Red,20", "Cy,Red,");
    expect(shared(roster, handInsOf(["red"]))).toEqual([
      ["Al", "red"],
      ["Bo", "red"],
      ["Cy", "red", saying('"design"')],
    ]);
  });
});

describe("lateness beside the platform's own", () => {
  const HEAD = "Identifier,Status,Last modified (submission),Due date,extension,Grade";
  test.each([
    ["", "3 October 2027 10:30 AM", "", "", { days: 0 }],
    [" - 30 mins late", "3 October 2027 11:30 AM", "", "", { days: 1 }],
    [" - 2 days 1 hour late", "5 October 2027 12:00 PM", "", "", { days: 3 }],
    ["", "6 October 2027 10:00 AM", "8 October 2027 11:00 AM", "", { days: 0 }],
    [" - 1 hour late", "8 October 2027 12:00 PM", "8 October 2027 11:00 AM", "", { days: 1 }],
    [" - 1 day 1 hour late", "4 October 2027 12:00 PM", "", "2", { days: 0 }],
    [" - 40 secs late", "3 October 2027 11:00 AM", "", "", { days: 0, doubt: saying("it is 1 day late") }],
    [" - 1 day late", "4 October 2027 11:00 AM", "", "", { days: 1, doubt: saying("it is 2 days late") }],
    ["", "3 October 2027 11:30 AM", "", "", { days: 0, doubt: saying("it is on time") }],
  ])("Moodle: %j at %s, own due date %j, extension %j", (status, time, ownDue, extension, wanted) => {
    const { students } = rosterOf(
      HEAD,
      `Participant 7,Submitted for grading${status},${time},${ownDue},${extension},`,
    );
    const { days, doubt } = latenessOf({}, students[0], due);
    expect({ days, doubt }).toEqual(wanted);
  });

  test.each([
    [false, "11:00:30", { days: 0, doubt: saying("it is on time") }],
    [true, "10:59", { days: 0, doubt: saying("it is late") }],
    [true, "11:00:30", { days: 1 }],
  ])("Canvas: late is %j at %s", (late, time, wanted) => {
    const { days, doubt } = latenessOf(
      { late },
      rosterOf("name,submitted", `Al,2027-10-03 ${time}`).students[0],
      due,
    );
    expect({ days, doubt }).toEqual(wanted);
  });
});

describe("a roster", () => {
  const names = (...lines) => rosterOf(...lines).students.map(({ name }) => name);
  test("has students called Mean, Na and Null, and not Canvas's test student", () => {
    const canvas = [
      "LastName,FirstName,ID,SIS Login ID,Section",
      "Mean,Sok,7,sm,A",
      "Na,Li,8,nl,A",
      "Student,Test,99,0a1b,A",
      "Mean,,,,4.5",
    ];
    expect(names(...canvas)).toEqual(["Sok Mean", "Li Na"]);
    expect(names("name,id,design", "Mean,7,4", "Null,8,4", "Mean,,4", "Total,2,8")).toEqual(["Mean", "Null"]);
  });

  test("reads numbers with an exponent or in full-width digits", () => {
    const { students } = rosterOf("name,design", "Al,4.25E+01", "Bo,４２．５");
    expect(students.map(({ design }) => design)).toEqual([42.5, 42.5]);
  });

  test("with too many cells is refused", () => {
    expect(() => rosterOf(`name${",x".repeat(20_000)}`, "a\n".repeat(9000))).toThrow(
      "at most 2,000,000 cells, and this one has 9,001 rows of 20,001 columns",
    );
  });

  test("gives a student's cell by its heading", () => {
    const roster = rosterOf("name,Good names", "Al, 7 ", "Bo,");
    expect(roster.students.map((one) => cellOf(roster, one, "good Names"))).toEqual(["7", undefined]);
    expect(cellOf(roster, roster.students[0], "Other")).toBeUndefined();
  });
});

describe("a gradebook", () => {
  const columnAmong = (headings, wanted) => {
    const roster = rosterOf(`Student,ID,Section,${headings}`, "Points Possible,,,10,10", "Al,7,A");
    const plan = planGradebook(roster, "Hello", wanted);
    return plan.ok ? plan.value.heading : plan.problem.message;
  };
  test.each([
    ["Othello essay (11),Assignment 1 (12)", saying("--column")],
    ["Hello quiz (11),Assignment 1 (12)", saying("--column")],
    ["Essay (11)", saying("--column")],
    ["Lab 1: Hello (11),Lab 2: Hello (12)", saying("--column")],
    ["Othello essay (11),HELLO (12)", "HELLO (12)"],
    ["Hello quiz (11),Lab 2: Hello (12)", "Lab 2: Hello (12)"],
  ])("for Canvas chooses among %s", (headings, wanted) => expect(columnAmong(headings)).toEqual(wanted));

  test("never goes in Canvas's column of names", () =>
    expect(columnAmong("Essay (11)", "Student")).toContain("which assignment"));

  test("for Moodle keeps the teacher's cells and a locked grade, and no student's text becomes a formula", () => {
    const head =
      "Identifier,Full name,Grade,Maximum grade,Grade can be changed,Online text,Feedback comments";
    const roster = rosterOf(
      head,
      "Participant 7,Nia,,20,Yes,=1+1,Tidy; -2 for names",
      "Participant 8,Tom,,20,No,,-1 for style",
    );
    const marks = new Map(roster.students.map((one) => [one, { mark: 100 }]));
    const { bytes, locked } = fillGradebook(unwrap(planGradebook(roster, "Hello")), marks);
    expect(Buffer.from(bytes).toString()).toBe(
      `${head}\nParticipant 7,Nia,20,20,Yes,'=1+1,Tidy; -2 for names\nParticipant 8,Tom,,20,No,,-1 for style\n`,
    );
    expect(locked).toEqual(["Tom"]);
  });

  test("for a Moodle scale is refused with what to do", () => {
    const roster = rosterOf("Identifier,Full name,Grade,Scale", 'Participant 7,Nia,,"Fail\nPass"');
    expect(planGradebook(roster, "Hello").problem.message).toMatch(/graded with a scale.*"Point"/);
  });
});

test("JUnit and Gradescope, which students see, do not give away the seed", async () => {
  const marked = await markInProcess("stones", "capital-m");
  const secret = { ...marked, options: { ...marked.options, seed: "0123456789ab" } };
  expect(junitSuite(secret)).toContain("<failure");
  expect(junitSuite(secret) + JSON.stringify(gradescopeReport(secret))).not.toContain("0123456789ab");
});

test("Gradescope says when its score is no mark, and JUnit has a time on every element", async () => {
  const marked = await markInProcess("stones", "capital-m");
  const remarks = { ...marked.remarks, flags: [{ reason: "It is odd." }] };
  const { options, version } = marked;
  const unmarked = gradescopeReport(finalMark({ version, options, remarks }));
  expect(unmarked).not.toHaveProperty("score");
  expect(unmarked.output).toMatch(/^NOT MARKED YET\. The 0 .* is not your mark.*It is odd/s);
  expect(unmarked.tests).toMatchObject([{ name: "Not marked yet", tags: ["needs-a-look"] }]);
  expect(gradescopeReport(finalMark({ ...marked, remarks })).output).toMatch(/^This score is not final/);
  expect(gradescopeReport(marked).output).not.toContain("not final");

  const elements = junitReport([junitSuite(marked)]).match(/<test[^>]*>/g);
  expect(elements.length).toBeGreaterThan(20);
  expect(elements.filter((element) => !element.includes(' time="0"'))).toEqual([]);
});

describe("trove mark --each", () => {
  const [right, wrong] = ["Hello", "Bye"].map((word) => `console.log("${word} Ada");`);
  const HELLO = {
    trovekit: "assignment",
    version: 1,
    title: "Hello",
    tasks: [{ name: "Greets", marks: 10, cases: [{ expect: "Hello Ada\n" }] }],
  };
  function markClass(files, roster, ...flags) {
    const cwd = scratchFolder({ "hello.yaml": JSON.stringify(HELLO), "class.csv": roster.join("\n") });
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, "class", name)), { recursive: true });
      writeFileSync(join(cwd, "class", name), content);
    }
    const args = ["mark", "hello.yaml", "--each", "class", "--roster", "class.csv", "--json", ...flags];
    const { json, stderr } = trove(args, { cwd });
    return { rows: json.submissions, stderr, at: (...path) => join(cwd, ...path) };
  }

  test("gives a team one mark, with each member's own lateness, decision and comment", () => {
    const roster = [
      "name,team,submitted,extension,design,settled,comment",
      'Al,Red,2027-10-03 12:00,,25,,"Tidy; -2 for <names>"',
      "Bo,Red,,1,,,",
      "Cy,Red,,,,10,",
      "Di,Blue,2027-10-03 10:00,,,,",
      "Ed,Blue,,,,,",
    ];
    const files = { "red/a.cjs": right, "di/a.cjs": wrong, "di/.github/trovekit.tgz": "", "ed.cjs": wrong };
    const { rows, at } = markClass(
      files,
      roster,
      "--due",
      "2027-10-03 11:00",
      "--reports",
      "pages",
      "--sources",
      "code",
    );
    const several = expect.stringMatching(/^There are 2 submissions/);
    expect(rows.map(({ rosterName, team, reason, mark }) => [rosterName, team, reason ?? mark])).toEqual([
      ["Di", "Blue", several],
      ["Ed", "Blue", several],
      ["Al", "Red", 60],
      ["Bo", "Red", 75],
      ["Cy", "Red", 10],
    ]);
    expect(JSON.stringify(rows[0])).not.toContain("trovekit.tgz");
    const page = (name) => readFileSync(at("pages", `${name}.html`), "utf8");
    expect(page("Al")).toMatch(/your team, Red.*Tidy; -2 for &lt;names/s);
    expect(page("Bo")).not.toContain("Tidy;");
    expect(readdirSync(at("code")).filter((name) => /^(Al|Bo|Cy)$/.test(name))).toEqual(["Al"]);
  });

  test("writes each Moodle group's own mark, and says what an upload will skip", () => {
    const roster = [
      "Identifier,Full name,Group,Grade,Maximum grade,Grade can be changed",
      "Participant 7,Nia,Blue,,20,Yes",
      "Participant 8,Tom,Red,,20,Yes",
      "Participant 9,Ira,Red,,20,No",
    ];
    const files = { "Blue_8_assignsubmission_file/a.cjs": wrong, "Red_7_assignsubmission_file/a.cjs": right };
    const { stderr, at } = markClass(files, roster, "--gradebook", "marks.csv");
    expect(readFileSync(at("marks.csv"), "utf8")).toMatch(/Nia,Blue,0,.*\n.*Tom,Red,20,.*\n.*Ira,Red,,/);
    expect(stderr).toContain('no mark is written for them: "Ira"');
    expect(stderr).toContain("Allow updating records");
  });

  test("flags a mark that an attachment left out could change", () => {
    const zip = (name, text) => zipSync({ [name]: Buffer.from(text) });
    const files = {
      "nia_7_500_hello.zip": zip("hello.cjs", right),
      "nia_7_501_bonus.zip": zip("extra.cjs", wrong),
      "tom_8_510_a.cjs": right,
      "tom_8_511_a-1.cjs": wrong,
    };
    expect(markClass(files, ["name", "Nia", "Tom"]).rows.map(({ reason }) => reason)).toEqual([
      saying("There are 2 archives. Only"),
      saying("is left out"),
    ]);
  });
});
