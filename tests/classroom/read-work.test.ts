import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACMAN_ASSIGNMENT } from "../../src/classroom/assignments/pacman/mark.ts";
import { STONES_ASSIGNMENT } from "../../src/classroom/assignments/stones/mark.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { Remarks } from "../../src/classroom/marking/remarks.ts";
import { resultOf } from "../../src/classroom/marking/result.ts";
import { textReport } from "../../src/classroom/reports/text.ts";
import { readWork } from "../../src/host/submission/read-work.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const TIDY = readFileSync(new URL("designs/Tidy.java", import.meta.url), "utf8").replaceAll("\r", "");
const WITH_ARRAY = TIDY.replace("private int moves;", "private int moves;\n    private int[] spare;");
const readIn = (folder, { assignment = STONES_ASSIGNMENT, command } = {}) =>
  readWork(resolveSubmission(folder, { assignment, command }), assignment);
const read = (files, options) => readIn(scratchFolder(files), options);
const rulesOf = ({ review }) => review.findings.map(({ rule }) => rule);

describe("which files are reviewed", () => {
  const tries = "{ public static void main(String[] a) throws Exception { new Game(); } }";
  const early = {
    "Game.java": "class Game { int moves; }",
    ...Object.fromEntries(
      ["Player", "Stone", "TreasureChest"].map((name) => [`${name}.java`, `class ${name} { int value; }`]),
    ),
  };

  test("not unit tests, old copies or classes that nothing uses", async () => {
    const reading = await read({
      "Tidy.java": TIDY,
      "old/Tidy.java": WITH_ARRAY,
      "GameTest.java": "import org.junit.Test; class GameTest { int[] a; Game game; }",
      "Notes.java": "class Notes { int[] a; }",
    });
    expect(reading.sources.map(({ path }) => path)).toEqual(["Tidy.java"]);
    expect(reading.review).toMatchObject({ findings: [], design: 50 });
  });

  test("the classes asked for, before Game uses them, but not a main that only tries Game out", async () => {
    const reading = await read({ ...early, "GameTester.java": `class GameTester ${tries}` });
    expect(reading.sources.map(({ path }) => path)).toEqual(Object.keys(early));
    expect(rulesOf(reading)).toEqual([]);
    expect(rulesOf(await read({ ...early, "Main.java": `class Main ${tries}` }))).toContain("exceptions");
  });

  test("an empty class costs as much as a missing one", async () => {
    const { review } = await read({ ...early, "Stone.java": "class Stone { /* later */ }" });
    const { "Stone.java": _, ...without } = early;
    expect(review.findings).toMatchObject([
      { file: "Stone.java", message: expect.stringMatching(/is empty/) },
    ]);
    expect(review.design).toBe((await read(without)).review.design);
    expect(review.design).toBe(47);
  });

  test.each([
    ["clas Player {}", /Player.java cannot be read as Java near line 1/],
    ["class Player {\0}", /Player.java cannot be read as text/],
  ])("a Player.java with %j is no missing class", async (text, why) => {
    const { review } = await read({ ...early, "Player.java": text });
    expect(review).toEqual({ findings: [], parts: [], unread: expect.stringMatching(why) });
  });

  test("of two programs, the one that the command starts, and neither if nothing tells", async () => {
    const files = {
      "A.java": TIDY.replace("class Tidy", "class A"),
      "B.java": WITH_ARRAY.replace("class Tidy", "class B"),
    };
    expect(rulesOf(await read(files, { command: ["sh", "-c", "javac *.java && java B"] }))).toEqual([
      "arrays",
    ]);
    expect(rulesOf(await read(files, { command: ["java", "A.java"] }))).toEqual([]);
    expect((await read(files)).review).toEqual({
      findings: [],
      parts: [],
      unread: expect.stringMatching(/A.java or B.java/),
    });
    expect((await read({ "Tidy.java": TIDY }, { command: ["python3", "a.py"] })).review).toBeUndefined();
  });

  test("a file from Windows has the same lines, and stays as it is", async () => {
    const saved = Buffer.from(`\ufeff${WITH_ARRAY.replaceAll("\n", "\r\n")}`, "utf16le");
    const folder = scratchFolder({ "Tidy.java": saved });
    const reading = await readIn(folder);
    expect(reading).toEqual(await read({ "Tidy.java": WITH_ARRAY }));
    expect(readFileSync(join(folder, "Tidy.java"))).toEqual(saved);
  });
});

describe("what the review does to a mark", () => {
  const marked = (reading, adjustments = {}, score = 100) => {
    const options = { assignment: STONES_ASSIGNMENT, seed: "1", program: { command: [] } };
    const tasks = [{ name: "All", score, max: 100, checks: [] }];
    return finalMark(resultOf(options, new Remarks(), { tasks, ...reading }), adjustments);
  };
  const unindented = () => read({ "Tidy.java": TIDY.replace(/^ +/gm, "") });

  test.each([
    [{}, 100, 100],
    [{ suggested: true }, 100, 93],
    [{ suggested: true, design: 20 }, 100, 73],
    [{ suggested: true, bonus: 0 }, 100, 90],
    [{ suggested: true }, 90, 81],
  ])("with %j, correctness %i makes %i", async (adjustments, score, mark) => {
    const marking = marked(await unindented(), adjustments, score);
    expect(marking.totals).toMatchObject({ correctness: score, mark });
    expect(marking.review).toMatchObject({ design: 40, bonus: score === 100 ? 3 : 0 });
    expect(marking.status).toBe("marked");
  });

  test("the learner reads the findings, and how each part came about", async () => {
    const report = textReport(marked(await unindented(), { suggested: true })).join("\n");
    expect(report).toMatch(/Tidy.java:5 This line is indented by 0, and belongs at 4/);
    expect(report).toMatch(/Suggested design mark: 40\/50\n {2}Indentation +0\/10 .*out of place/);
    expect(report).toMatch(/Mark: 93\/100 \(100 × \(50 \+ design 40\) \/ 100 \+ bonus 3/);
  });

  test("where nothing can be suggested, the teacher is asked", () => {
    expect(marked({}, { suggested: true }).reason).toMatch(/No design mark can be suggested/);
    expect(marked({}, { suggested: true, design: 30 }).status).toBe("marked");
  });

  test("a program that runs but cannot be read may hide a banned feature", async () => {
    const reading = await read({ "Tidy.java": TIDY.replace("moves--;", "moves--") });
    expect(marked(reading).reason).toMatch(/cannot be read as Java.*may use what the assignment bans/);
  });

  test.runIf(isInstalled("javac"))("a banned feature leaves correctness alone", async () => {
    const folder = scratchFolder({ "Tidy.java": WITH_ARRAY });
    const { stdout } = trove([
      "mark",
      "stones",
      "--from",
      folder,
      "--json",
      "--suggested",
      "--timeout",
      "60",
    ]);
    const line = WITH_ARRAY.split("\n").findIndex((text) => text.includes("spare")) + 1;
    expect(JSON.parse(stdout)).toMatchObject({
      status: "needs-a-look",
      reason: `It uses what the assignment bans: arrays (Tidy.java, line ${line}).`,
      correctness: 100,
      review: { findings: [{ rule: "arrays", file: "Tidy.java", line }], design: 50, bonus: 3 },
    });
  });
});

test("Pacman's maps are told from other files, and checked against the regulation", async () => {
  const mapWith = (row) =>
    ["*".repeat(12), `*${row.padEnd(10)}*`, ...Array(9).fill(`*${" ".repeat(10)}*`), "*".repeat(12)].join(
      "\n",
    );
  const good = mapWith("@$$$$$$");
  const files = {
    "a.txt": good,
    "bin/a.txt": good,
    "b.txt": Buffer.from(`\ufeffMy own\r\n${mapWith("$@$$$$$").replaceAll("\n", "\r\n")}`, "utf16le"),
    "c.txt": `${good}\n`,
    "few.txt": mapWith("@$$"),
    "map3.rtf": "{\\rtf1 ****}",
    "wide.txt": mapWith("@$$$$$$     "),
    "README.txt": `Our game\nby three of us\nlooks like this:\n${good}\nEnjoy it.`,
    "README.md": `# Our game\n${good}`,
    "a.txt~": mapWith("$$@$$$$"),
    ".gitignore": "*.o\n*.$$$\n#*#\n*.@",
    "level.txt": "3",
    "title.txt": "*********\n* $ @ $ *\n* HELLO *\n*********",
    "logo.txt": "##@@@@##\n".repeat(9),
    "own.txt": `${mapWith("$$$@$$$")}\n\nKey:\n@ = Pacman\n$ = ghost\n* = wall`,
    "main.py": `MAP = """\n${good}"""\ninput()`,
  };
  const { maps } = await read(files, { assignment: PACMAN_ASSIGNMENT });
  expect(maps.summary).toBe("3 regulation maps, among 7 map files; the assignment asks for 3.");
  expect(Object.fromEntries(maps.files.map(({ file, fault }) => [file, fault]))).toEqual({
    "a.txt": undefined,
    "b.txt": undefined,
    "c.txt": "It is the same map as a.txt.",
    "few.txt": "Not regulation: it has 2 ghosts, not 6 to 8.",
    "map3.rtf": expect.stringMatching(/rich text/),
    "own.txt": undefined,
    "wide.txt": expect.stringMatching(/does not load \(line 2\)/),
  });
});

test.each([
  [["README.md", "map1.txt", "map3.docx", "my-design-map.txt", "~$report.docx", ".report.md"], undefined],
  [["Aufgabe.pdf", "docs/Design Report.TXT"], "docs/Design Report.TXT"],
  [["old/informe.pdf", "informe.docx", "notes.txt"], "informe.docx"],
])("among %j, Pacman's report is %s", async (paths, file) => {
  const files = Object.fromEntries(paths.map((path) => [path, "text"]));
  const { report } = await read({ ...files, "report.pdf": "" }, { assignment: PACMAN_ASSIGNMENT });
  expect(report).toEqual(file ? { file, base64: btoa("text") } : {});
});
