import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { parseSettings } from "../../src/classroom/assignments/settings.ts";
import { Remarks } from "../../src/classroom/marking/remarks.ts";
import { openClass, openSubmission } from "../../src/host/intake/download.ts";
import { unpack } from "../../src/host/intake/unpack.ts";
import { oneTask } from "../assignments/support.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { learner } from "./marking.ts";
import { posix } from "./processes.ts";

const bytes = (content) => (typeof content === "string" ? Buffer.from(content) : content);
const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytes(text)])), options),
  );
const patched = (archive, from, to) => Buffer.from(archive.toString("latin1").replaceAll(from, to), "latin1");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function unpacked(handIn) {
  const [outside, remarks] = [scratchFolder(), new Remarks()];
  const root = join(outside, "scratch");
  mkdirSync(root);
  const { files, doubts } = await unpack(handIn, root, remarks);
  expect(readdirSync(outside)).toEqual(["scratch"]);
  const texts = Object.fromEntries(files.map((path) => [path, readFileSync(join(root, path), "utf8")]));
  return { texts, doubts };
}

const one = async (files) => unpacked(await openSubmission(folderOf(files), false));

async function classAt(path) {
  const { handIns, skipped, close } = await openClass(path, false);
  const work = {};
  for (const handIn of handIns) work[handIn.name] = (await unpacked(handIn)).texts;
  close();
  return { work, handIns, skipped: skipped.map(({ name }) => name) };
}

describe.each([
  ["a folder", (files) => folderOf(files)],
  ["a zip", (files) => join(folderOf({ "all.zip": zip(files) }), "all.zip")],
])("a class in %s", (_, download) => {
  test("from Canvas: each student's latest uploads, under their own names", async () => {
    const { work, handIns } = await classAt(
      download({
        "lovelaceada_15_900_Game.java": "old",
        "lovelaceada_LATE_15_1002_Game-1.java": "new",
        "lovelaceada_15_901_Main-2.java": "main",
        "lovelaceada_15_902_map-1.txt": "map",
        "libo_16_910_a1-1.jar": zip({ "Game.java": "new" }, { mtime: "2020-01-01" }),
        "libo_16_909_a1.jar": zip({ "Game.java": "old" }, { mtime: "2021-01-01" }),
        "libo_17_911_a.py": "namesake",
      }),
    );
    expect(work).toEqual({
      lovelaceada: { "Game.java": "new", "Main.java": "main", "map.txt": "map", "map-1.txt": "map" },
      "libo (16)": { "Game.java": "new", "a1.jar": expect.any(String) },
      "libo (17)": { "a.py": "namesake" },
    });
    expect(handIns.map(({ id, late }) => [id, late])).toEqual([
      ["16", false],
      ["17", false],
      ["15", true],
    ]);
  });

  test("from Moodle, with folders or without", async () => {
    const { work } = await classAt(
      download({
        "Zoë Ames_7_assignsubmission_file/a.zip": zip({
          "inner.zip": zip({ "p/a.py": "a" }),
          "__MACOSX/._a.py": "",
        }),
        "Zoë Ames_7_assignsubmission_onlinetext/onlinetext.html": "hello",
        "Bo Li_8_assignsubmission_file_/b.c": "b",
        "Cy_9_assignsubmission_file_my_game.py": "c",
      }),
    );
    expect(work).toEqual({
      "Zoë Ames": { "p/a.py": "a", "onlinetext.html": "hello" },
      "Bo Li": { "b.c": "b" },
      Cy: { "my_game.py": "c" },
    });
  });

  test("from GitHub Classroom", async () => {
    const repository = (login) => ({
      [`a1-submissions/a1-${login}/a.py`]: login,
      [`a1-submissions/a1-${login}/.git/HEAD`]: "",
    });
    const { work } = await classAt(download({ ...repository("ada"), ...repository("bo-li") }));
    expect(work).toEqual({ ada: { "a.py": "ada" }, "bo-li": { "a.py": "bo-li" } });
  });

  test("has every entry in a row or skipped", async () => {
    const files = {
      "ada/a.py": "",
      "bo.py": "",
      "cy.rar": "",
      "hw_1_2_di.c": "",
      "hw_1_2_ed.c": "",
      "list.csv": "",
    };
    const { work, skipped } = await classAt(download(files));
    expect(Object.keys(work)).toEqual(["ada", "bo.py", "cy.rar", "hw_1_2_di.c", "hw_1_2_ed.c"]);
    expect(skipped).toEqual(["list.csv"]);
  });

  test("of one student is not taken for a wrapping folder", async () => {
    const { work } = await classAt(
      download({ "ada/Game.java": "", "ada/Main.java": "", "ada/maps/1.txt": "" }),
    );
    expect(Object.keys(work)).toEqual(["ada"]);
  });
});

test.each([
  ["Windows", "Zo\x89"],
  ["macOS", "Zoe\xcc\x88"],
])("a name in a zip from %s is read", async (_, name) => {
  const standIn = "Q".repeat(name.length);
  const { texts } = await one({ "a.zip": patched(zip({ [`${standIn}\\a.py`]: "a" }), standIn, name) });
  expect(texts).toEqual({ "Zoë/a.py": "a" });
});

test.runIf(process.platform === "linux")("a folder with a Windows-1252 name is read", async () => {
  const folder = scratchFolder();
  const own = (path) => Buffer.concat([Buffer.from(folder), Buffer.from(path, "latin1")]);
  mkdirSync(own("/Zoë"));
  writeFileSync(own("/Zoë/é.py"), "a");
  expect((await classAt(folder)).work).toEqual({ Zoë: { "é.py": "a" } });
});

test("a class's download is never marked as one student's work", async () => {
  const uploads = { "ada_1_11_a.py": "1", "bo_2_12_a.py": "2" };
  const zipped = folderOf({ "submissions.zip": zip(uploads), "class.csv": "name" });
  for (const path of [folderOf(uploads), zipped, join(zipped, "submissions.zip")])
    await expect(openSubmission(path, false)).rejects.toThrow("work of 2 students: mark it with --each");
  const { texts } = await one({ "model.py": "3", "submissions.zip": zip(uploads) });
  expect(texts["model.py"]).toBe("3");
});

test("an archive writes nothing outside its folder, and makes no link", async () => {
  const link = [Buffer.from(".."), { os: 3, attrs: 0o120777 << 16 }];
  const { texts, doubts } = await one({ "a.zip": zip({ "../out.py": "", "/top/a.py": "a", up: link }) });
  expect(texts).toEqual({ "top/a.py": "a" });
  expect(doubts).toEqual([
    expect.stringMatching(/out.py.*leads out/),
    expect.stringMatching(/up.*is a link/),
  ]);
});

test.runIf(posix)("a link to another student's work is not followed", async () => {
  const folder = folderOf({ "ada/a.py": "ada", "ad/own.txt": "own" });
  symlinkSync("../ada/a.py", join(folder, "ad/a.py"));
  symlinkSync("own.txt", join(folder, "ad/map.txt"));
  expect((await classAt(folder)).work.ad).toEqual({ "own.txt": "own", "map.txt": "own" });
});

test("of two attempts the newer is taken, and loose source before either", async () => {
  const attempt = (text, mtime) => zip({ "a.py": text }, { mtime });
  const attempts = { "final.zip": attempt("old", "2020-01-01"), "a.zip": attempt("new", "2021-01-01") };
  expect(await one(attempts)).toMatchObject({
    texts: { "a.py": "new" },
    doubts: [expect.stringContaining("a.zip")],
  });
  const { texts } = await one({ ...attempts, "a.py": "loose", "maps.zip": zip({ "1.txt": "map" }) });
  expect(texts).toMatchObject({ "a.py": "loose", "1.txt": "map" });
});

test("what may be a later attempt, but cannot be read, is named", async () => {
  const { doubts } = await one({
    "1.jar": zip({ "A.java": "" }),
    "2.jar": zip({ "A.class": "" }),
    "3.rar": "",
  });
  expect(doubts).toEqual([expect.stringContaining("2.jar"), expect.stringContaining("3.rar")]);
});

function claiming(size) {
  const archive = zip({ "a.py": "a".repeat(1000) });
  archive.writeUInt32LE(size, archive.indexOf("PK\x01\x02") + 24);
  return archive;
}
const nested = (depth) => zip(depth === 1 ? { "a.py": "" } : { "a.zip": nested(depth - 1) });

test.each([
  ["200 MiB", () => claiming(2 ** 30)],
  ["too many bytes", () => claiming(10)],
  [
    "5,000 files",
    () => zip(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.py`, ""])), { level: 0 }),
  ],
  ["4 levels of archives", () => nested(5)],
  ["32 levels of folders", () => zip({ [`${"a/".repeat(40)}a.py`]: "" })],
  ["incomplete", () => nested(1).subarray(0, 40)],
  ["damaged", () => patched(zip({ "a.py": "right" }, { level: 0 }), "right", "wrong")],
])("an archive is refused: %s", (cause, make) => expect(one({ "a.zip": make() })).rejects.toThrow(cause));

test.each([
  ["lowercase: yes", /Unknown field "lowercase"/],
  ["students:\n  ada:\n    map: guess", /students.ada.map.*"argument"/],
  ["command: go run .", /list of words/],
  ["main: a\nmain: b", /given twice/],
  ["main: *nothing", /No anchor/],
  ["java", /lines such as/],
])("the settings %j are refused", (text, cause) =>
  expect(parseSettings(text).problem.message).toMatch(cause),
);

test("the frozen sample of a settings file reads whole", () => {
  const text = readFileSync(new URL("settings-version-1.yaml", import.meta.url), "utf8");
  expect(parseSettings(text).value).toEqual({
    lineEnds: "crlf",
    lowerCase: false,
    students: {
      "Ada Lovelace": {
        language: "java",
        main: "Game2.java",
        map: "file",
        mapName: "maps/level.txt",
        lowerCase: true,
        keys: { U: "w", D: "s", L: "a", R: "d", S: "n", P: "m", E: "0" },
        answers: { difficulty: "easy", "your code": "007" },
      },
      1815: { command: ["go", "run", ".", "{map}"], map: "argument", lineEnds: "lf" },
    },
  });
});

test("settings are taken as they are written", () => {
  expect(parseSettings("language: C++\rlowerCase: no\r\nkeys: {u: 8}\nanswers: {code: 007}").value).toEqual({
    language: "c++",
    lowerCase: false,
    keys: { U: "8" },
    answers: { code: "007" },
  });
});

describe("with no command", () => {
  const correct = readFileSync(learner("stones.cjs"));
  const marking = (cwd, ...flags) => trove(["mark", "stones", "--timeout", "60", ...flags], { cwd });

  test("a student's own folder is marked, and left as it was", () => {
    const folder = folderOf({ "game.cjs": correct });
    const { status, stdout } = marking(folder);
    expect(stdout).toMatch(/Language: JavaScript\nMain: game.cjs.*Correctness: 100/s);
    expect([status, readdirSync(folder)]).toEqual([0, ["game.cjs"]]);
  });

  test("a class gets a mark or a reason for each student, and never a 0 for a reason", () => {
    const download = zip({
      "Zoë_1_assignsubmission_file/a.zip": zip({ "a/one.cjs": correct, "a/two.cjs": correct }),
      "bo_2_assignsubmission_file/a.cjs": "console.log(1);\nif (",
      "cy_3_assignsubmission_file/a.rar": "",
      "di_4_assignsubmission_file/a.jar": zip({ "Main.class": "" }),
      "ed_5_assignsubmission_file/a.pdf": "",
      "flo_6_assignsubmission_file/a.zip": "not a zip",
    });
    const folder = folderOf({ "all.zip": download, "a.yaml": "students:\n  zoë:\n    main: two.cjs" });
    const { status, json } = marking(
      folder,
      "--each",
      "all.zip",
      "--settings",
      "a.yaml",
      "--json",
      "--csv",
      "a.csv",
    );
    const flagged = (cause) => ({ status: "needs-a-look", reason: expect.stringMatching(cause) });
    expect(json.submissions).toMatchObject([
      { name: "Zoë", id: "1", status: "marked", correctness: 100, detected: { main: "a/two.cjs" } },
      { name: "bo", status: "marked", correctness: 0, compileErrors: [{ file: "a.cjs", line: 2 }] },
      ...[/a\.rar/, /\.class files/, /a\.pdf/, /not a zip file/].map(flagged),
    ]);
    expect(json.submissions.filter((entry) => "mark" in entry)).toHaveLength(2);
    expect(readFileSync(join(folder, "a.csv"), "utf8")).toMatch(/^\ufeffname,.*\nZoë,100,.*\ncy,,,/s);
    expect(status).toBe(1);
  });

  test("a Pacman from Canvas is marked, and a settings file of the student's changes nothing", () => {
    const folder = folderOf({
      "ada_LATE_1_10_pacman-1.cjs": readFileSync(learner("pacman.cjs")),
      "ada_LATE_1_11_trove.yaml": "command: [no-such-program-anywhere]",
    });
    const { json } = trove(["mark", "pacman", "--timeout", "60", "--each", folder, "--json"]);
    expect(json.submissions).toMatchObject([{ name: "ada", late: true, status: "marked", correctness: 100 }]);
  });

  test("another version is flagged only if it would earn more", () => {
    // Files that share most of their texts are versions of one program.
    const text = 'const aims = ["Find the stones", "Open the chest"]; console.log("You lose.");';
    const faulty = text.replace("You lose.", "You lost.");
    const cwd = folderOf({ "a.json": oneTask({ input: [], expect: "You lose.\n" }) });
    const folder = folderOf({
      "ada/first.cjs": `${faulty}// To do.`,
      "ada/main.cjs": faulty,
      "bo/first.cjs": text,
      "bo/main.cjs": faulty,
    });
    const { json } = trove(["mark", "a.json", "--timeout", "60", "--each", folder, "--json"], { cwd });
    expect(json.submissions).toMatchObject([
      { status: "marked", detected: { main: "main.cjs" }, notes: [expect.stringMatching(/first\.cjs/)] },
      { status: "needs-a-look", reason: expect.stringMatching(/main\.cjs or first\.cjs/) },
    ]);
  });

  test("a missing compiler is an error, and no mark", () => {
    const cwd = folderOf({ "a.c": "int main(void) { return 0; }" });
    const { status, stdout, stderr } = trove(["mark", "stones"], { cwd, env: { PATH: cwd } });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/compiler/);
  });

  test("--suggested is refused where there is nothing to suggest", () => {
    expect(trove(["mark", "pacman", "--suggested"]).stderr).toContain("no design mark is suggested");
  });

  test("settings for a student who is not in the class are refused", () => {
    const folder = folderOf({ "class/ada/a.py": "", "a.yaml": "students: {ida: {main: a.py}}" });
    expect(marking(folder, "--each", "class", "--settings", "a.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"ida"'),
    });
  });
});
