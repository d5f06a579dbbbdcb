// The learner's files and versions, below the browser.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { parseEntry, writeEntry } from "../../src/web/platform/storage.ts";
import { notesOf } from "../../src/web/screens/workshop/class/line-notes.ts";
import { withArrival } from "../../src/web/screens/workshop/files/arrival.ts";
import { readZip, zipOf } from "../../src/web/screens/workshop/files/zip.ts";
import { joinArguments, splitArguments } from "../../src/web/screens/workshop/work/arguments.ts";
import { WORK_FORMAT } from "../../src/web/screens/workshop/work/format.ts";
import { faultOfName, projectIn, projectOf } from "../../src/web/screens/workshop/work/project.ts";
import { MOST_VERSIONS, withinLimit, withVersion } from "../../src/web/screens/workshop/work/versions.ts";

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));
const pathsOf = ({ files }) => files.map(({ path }) => path);
const version = (text, score = undefined, why = score === undefined ? "Before a change" : "Checked") => ({
  ...projectOf("python", text),
  ...{ time: 0, why, mark: score === undefined ? undefined : { score, max: 100 } },
});

describe("versions", () => {
  test("keep the best of each kind of check, however many follow and however full the store is", () => {
    const best = [version("handed in", 60, "Handed in"), version("best", 100)];
    let earlier = best;
    for (let count = 0; count < 3 * MOST_VERSIONS; count++)
      earlier = withVersion(earlier, version(`try ${count}`, 99));
    expect(earlier).toHaveLength(MOST_VERSIONS);
    expect(earlier.slice(-2)).toEqual(best);
    const [, kept] = withinLimit([{ earlier: [version("x".repeat(1_000_000))] }, { earlier }]);
    expect(kept.earlier).toEqual(best);
  });

  test("list the same code once, with its highest mark", () => {
    const added = [version("a"), version("a", 100), version("a", 80), version("a"), version(" \n", 0)];
    expect(added.reduce(withVersion, [])).toEqual([version("a", 100)]);
  });

  test("of the first release open as one file, and are written back whole", () => {
    const stored = JSON.parse(readFileSync("tests/released/samples/76b8bc4/storage.json", "utf8"));
    const work = parseEntry(WORK_FORMAT, stored["trovekit:workshop"]);
    expect(work.programs).toMatchObject([
      {
        workspace: "console",
        ...projectOf("javascript", 'console.log("Zoë");'),
        earlier: [{ ...projectOf("javascript", 'console.log("older");'), why: "Before a file was opened" }],
      },
    ]);
    expect(parseEntry(WORK_FORMAT, writeEntry(WORK_FORMAT, work))).toEqual(work);
  });
});

describe("a file that is opened", () => {
  const mine = projectOf("python", "import helper");
  const opened = (texts, placeholder = undefined) =>
    unwrap(withArrival(mine, { name: "it", files: filesOf(texts) }, "python", placeholder)).project;

  test("joins the program, and replaces only its namesake or untouched starting code", () => {
    expect(opened({ "helper.py": "x" })).toEqual({
      entry: "main.py",
      files: filesOf({ "main.py": "import helper", "helper.py": "x" }),
    });
    expect(opened({ "main.py": "y" })).toEqual(projectOf("python", "y"));
    expect(opened({ "game.py": "z" }, "import helper")).toEqual({
      entry: "game.py",
      files: filesOf({ "game.py": "z" }),
    });
    expect(pathsOf(opened({ "data.json": "{}" }, "import helper"))).toEqual(["main.py", "data.json"]);
  });

  test.each(["", "../a.py", "/a.py", "a\\b.py", "MAIN.py", "main.py/a", "a.", "a:b"])(
    "cannot be called %j",
    (name) => {
      expect(faultOfName(name, mine.files)).toMatch(/name/);
    },
  );

  test("starts in the file that no other imports", () => {
    expect(projectIn(filesOf({ "board.py": "", "game.py": "from board import Board" }), "python").entry).toBe(
      "game.py",
    );
  });
});

describe("a zip", () => {
  test("comes back as it was saved", () => {
    const files = filesOf({ "main.py": "print('é')\n", "pkg/__init__.py": "", "données.txt": "1" });
    expect(unwrap(readZip(zipOf(files)))).toEqual({ files, leftOut: [] });
  });

  test("loses its outer folder and its clutter, and names what else is left out", () => {
    const text = strToU8("\ufeffclass A {}");
    const zip = zipSync({
      ...{ "hw\\A.java": text, "hw/A.class": text, "__MACOSX/hw/._A.java": text, "hw/.git/config": text },
      ...{ "hw/logo.png": new Uint8Array([137, 80, 78, 71, 0, 0, 0, 1, 2]), "../out.java": text },
    });
    expect(unwrap(readZip(zip))).toEqual({
      files: filesOf({ "A.java": "class A {}" }),
      leftOut: ["hw/logo.png", "../out.java"],
    });
  });

  test("is refused when it is damaged or too large", () => {
    expect(readZip(strToU8("not a zip at all, only some words")).problem.message).toMatch(/damaged/);
    expect(readZip(zipSync({ "a.txt": new Uint8Array(9 * 2 ** 20) }, { level: 1 })).problem.message).toMatch(
      /at most/,
    );
  });
});

test("arguments keep their spaces, quotes and backslashes", () => {
  expect(splitArguments(` "my file.txt" C:\\maps it's ""`)).toEqual(["my file.txt", "C:\\maps", "it's", ""]);
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(..."a \"'\\") })), (words) => {
      expect(splitArguments(joinArguments(words))).toEqual(words);
    }),
    { seed: 1 },
  );
});

test("a crash is noted on the student's own line, once", () => {
  const task = {
    checks: [{ cause: "It crashed." }],
    feedback:
      "at java.util.Scanner.next(Scanner.java:9)\nat Game.turn(Game.java:12)\nat Main.main(Main.java:3)",
  };
  expect(notesOf({ tasks: [task, task] }, filesOf({ "Main.java": "", "src/Game.java": "" }))).toEqual([
    { file: "src/Game.java", line: 12, message: "It crashed.", isError: true },
  ]);
});
