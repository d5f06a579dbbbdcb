// What the marker does when it is given no option.
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BUILT_IN_LEVELS } from "../../src/games/built-in.ts";
import { withLock } from "../../src/host/class/lock.ts";
import { fillAlone, OutputFolder } from "../../src/host/class/output-folder.ts";
import { refuseOverwrite } from "../../src/host/overwrite.ts";
import { notLinux, notWorking } from "../../src/host/sandbox/refusal.ts";
import { hasSandbox, scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { posix } from "./processes.ts";

const HELLO = { input: [], expect: "Hello\n" };
const assignment = (...cases) =>
  JSON.stringify({
    trovekit: "assignment",
    version: 1,
    title: "Hello",
    tasks: [{ name: "Greets", marks: 10, cases }],
  });
const greeter = (first = "") => `const fs = require("fs"); ${first}; console.log("Hello");`;

function folderWith(files) {
  const cwd = scratchFolder({ "a.json": assignment(HELLO), ...files });
  const at = (...path) => join(cwd, ...path);
  const read = (path) => fs.readFileSync(at(path), "utf8");
  const mark = (words, env = {}) => trove(["mark", "a.json", "--timeout", "60", ...words], { cwd, env });
  return { cwd, at, read, mark };
}

describe("the sandbox", () => {
  /** Its program deletes a file of the teacher's, and prints a private variable. */
  function withVandal() {
    const folder = folderWith({ "diary.txt": "mine", "class/ada/a.cjs": "" });
    const deletes = `fs.rmSync(${JSON.stringify(folder.at("diary.txt"))}, { force: true })`;
    fs.writeFileSync(
      folder.at("class/ada/a.cjs"),
      greeter(`${deletes}; process.stdout.write(process.env.TOKEN ?? "")`),
    );
    return { ...folder, hasDiary: () => fs.existsSync(folder.at("diary.txt")) };
  }

  test.runIf(hasSandbox).each([
    ["--each", "class"],
    ["--from", "class/ada"],
  ])("%s is confined", (...words) => {
    const { mark, hasDiary } = withVandal();
    const { status, stdout } = mark(words, { TOKEN: "secret" });
    expect([status, hasDiary()]).toEqual([0, true]);
    expect(stdout).not.toContain("sandbox");
  });

  test("without it a class runs only with --no-sandbox, and still gets no private variable", () => {
    const { mark, hasDiary } = withVandal();
    const env = { PATH: "", TOKEN: "secret" };
    const refused = mark(["--each", "class"], env);
    expect([refused.status, refused.stdout, hasDiary()]).toEqual([2, "", true]);
    expect(refused.stderr).toMatch(/Nothing was run.*--no-sandbox/);
    expect([mark(["--each", "class", "--no-sandbox"], env).status, hasDiary()]).toEqual([0, false]);
  });

  test("without it one program runs, and the report says so", () => {
    const { status, stdout } = withVandal().mark(["--from", "class/ada"], { PATH: "", TOKEN: "secret" });
    expect([status, stdout]).toEqual([0, expect.stringContaining("This computer has no sandbox")]);
  });

  test("the refusal says how to go on for each system", () => {
    expect(notLinux("win32").message).toMatch(/Windows.*wsl --install.*--no-sandbox/);
    expect(notLinux("darwin").message).toMatch(/macOS.*Docker.*--no-sandbox/);
    expect(notWorking("Permission denied", true).message).toContain("AppArmor");
    expect(notWorking("Permission denied", false).message).not.toContain("AppArmor");
  });

  test("a program does not find the assignment file in its own folder", () => {
    const { mark } = folderWith({ "a.cjs": greeter('if (fs.existsSync("a.json")) throw 1') });
    expect([mark([]).status, mark(["--", process.execPath, "a.cjs"]).status]).toEqual([0, 0]);
  });
});

test("a class has a private seed, which outlives the kept results", () => {
  const cwd = scratchFolder({ "class/ada.txt": "", "class/bo/notes.txt": "To do" });
  const seed = (env = {}) =>
    trove(["mark", "stones", "--each", "class", "--json"], { cwd, env }).json.submissions[0].seed;
  const first = seed();
  expect(first).toMatch(/^[\da-f]{12}$/);
  fs.rmSync(join(process.env.TROVE_CACHE, "marks"), { recursive: true });
  expect(seed()).toBe(first);
  expect(seed({ TROVE_CACHE: scratchFolder() })).not.toBe(first);
});

test.each([[[]], [["--no-sandbox"]], [["--no-sandbox", "--", process.execPath, "a.cjs"]]])(
  "no run finds a file of another case or another student %j",
  (words) => {
    const places = ['"seen"', '"../seen"', ...(words.length > 1 ? [] : ['require("os").tmpdir() + "/seen"'])];
    const program = greeter(`for (const path of [${places}]) fs.writeFileSync(path, "", { flag: "wx" })`);
    const files = {
      "a.json": assignment(HELLO, HELLO),
      "class/ada/a.cjs": program,
      "class/bo/a.cjs": program,
    };
    const { json } = folderWith(files).mark(["--each", "class", "--json", "--jobs", "1", ...words]);
    expect(json.submissions).toMatchObject([{ correctness: 100 }, { correctness: 100 }]);
  },
);

describe("an input is never overwritten", () => {
  test.runIf(posix)("however the output names it", () => {
    const { at } = folderWith({ "work/main.py": "print(1)" });
    fs.symlinkSync(at("a.json"), at("soft"));
    fs.linkSync(at("a.json"), at("hard"));
    fs.symlinkSync(at("work"), at("other"));
    const writing =
      (...names) =>
      () =>
        refuseOverwrite(
          names.map((name) => at(name)),
          [at("a.json"), at("work")],
        );
    for (const name of ["a.json", "soft", "hard", "A.JSON", "work/main.py", "other/main.py"])
      expect(writing(name), name).toThrow(/not overwritten/);
    expect(writing("work/new.xml", "other/NEW.xml")).toThrow(/Two outputs/);
    expect(writing("work/new.xml", "marks.csv")).not.toThrow();
  });

  test.each([
    ["mark a.json --from class/ada --junit a.json", "a.json"],
    ["mark a.json --from class/ada --junit hello.txt", "hello.txt"],
    ["mark a.json --from class/ada --gradescope class/ada/a.cjs", "class/ada/a.cjs"],
    ["mark a.json --each class --csv class/ada/data.csv", "class/ada/data.csv"],
    ["mark a.json --each class --settings s.yaml --junit s.yaml", "s.yaml"],
    ["assignment students a.json hello.txt", "hello.txt"],
    ["assignment gradescope a.json a.json", "a.json"],
    ["record a.json --from a.json.bak", "a.json.bak"],
    ["bot out/rings.replay.json rings --save out -- nothing", "out/rings.replay.json"],
  ])("trove %s", (line, input) => {
    const { cwd, read } = folderWith({
      "a.json": assignment({ input: [], expect: { file: "hello.txt" } }),
      "a.json.bak": "kept",
      "hello.txt": "Hello\n",
      "s.yaml": "lineEnds: lf",
      "class/ada/a.cjs": greeter(),
      "class/ada/data.csv": "1,2",
      "out/rings.replay.json": BUILT_IN_LEVELS.get("rings"),
    });
    const before = read(input);
    const { status, stderr } = trove(line.split(" "), { cwd });
    expect([status, read(input), stderr]).toEqual([2, before, expect.stringContaining("The command reads")]);
  });

  test("but an earlier report beside the work is", () => {
    const { mark } = folderWith({ "a.cjs": greeter() });
    const words = ["--junit", "report.xml", "--gradescope", "results.json"];
    expect([mark(words).status, mark(words).status]).toEqual([0, 0]);
  });
});

describe("two runs at once", () => {
  test("the later one fills the folder, though both opened it when it was empty", () => {
    const path = scratchFolder();
    const [one, other] = [new OutputFolder(path), new OutputFolder(path)];
    for (const [folder, name] of [
      [one, "ada"],
      [other, "bo"],
    ]) {
      fillAlone([folder], () => {
        for (const file of [`${name}.html`, "index.html"]) folder.write(file, name);
        folder.removeOutdated();
      });
    }
    expect(fs.readdirSync(path).sort()).toEqual([".trove-written", "bo.html", "index.html"]);
    expect(fs.readFileSync(join(path, "index.html"), "utf8")).toBe("bo");
  });

  test("a run waits for another's lock, but not for one that was abandoned", async () => {
    const { cwd, at } = folderWith({ "work/a.cjs": greeter(), "out/.trove-lock/held": "" });
    const words = ["mark", "a.json", "--timeout", "60", "--from", "work", "--reports", "out"];
    const { status } = startTrove(words, { cwd });
    const pause = new Promise((done) => setTimeout(done, 2000, "waiting"));
    expect([await Promise.race([status, pause]), fs.existsSync(at("out/work.html"))]).toEqual([
      "waiting",
      false,
    ]);
    fs.utimesSync(at("out/.trove-lock"), 0, 0);
    expect([await status, fs.existsSync(at("out/work.html"))]).toEqual([0, true]);
    expect(withLock(at("out"), () => "free")).toBe("free");
  });

  test("a page shows the source that every case ran, though the work changes meanwhile", () => {
    const { at, read, mark } = folderWith({ "a.json": assignment(HELLO, HELLO), "work/a.cjs": "" });
    fs.writeFileSync(at("work/a.cjs"), greeter(`fs.writeFileSync(${JSON.stringify(at("work/a.cjs"))}, "")`));
    expect(mark(["--from", "work", "--reports", "out", "--", process.execPath, "a.cjs"]).status).toBe(0);
    expect([read("work/a.cjs"), read("out/work.html")]).toEqual([
      "",
      expect.stringContaining("writeFileSync"),
    ]);
  });
});
