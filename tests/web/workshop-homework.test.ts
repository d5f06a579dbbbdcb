import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { packFile, unpackFile } from "../../src/web/play/share/link.ts";
import { readZip } from "../../src/web/screens/workshop/files/zip.ts";
import { DAY, makeClass } from "../server/support.ts";
import { isInstalled } from "../support/installed.ts";
import { hasSandbox, scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { describeWithServer, expectUsable, link, ownServer, pick, sees } from "./class-support.ts";
import { button, describeInBrowser, dialog, eventually, expectAccessible, openFile } from "./support.ts";
import { addFile, codeOf, currentLine, editor, output, tab, write } from "./workshop-support.ts";

const HOMEWORK = `trovekit: assignment
version: 1
title: Homework
language: javascript
sheet: Write **double**.
starter:
  run.js: |
    const { double } = require("./maths.js");
    const fs = require("fs");
    console.log(double(Number(fs.readFileSync(process.argv[2], "utf8"))), require("./unit.js"));
    fs.writeFileSync("log.txt", "done");
  maths.js: "exports.double = (n) => 0;"
supplied:
  unit.js: module.exports = "cm";
model:
  run.js: the secret model
tasks:
  - name: Doubles
    marks: 100
    cases:
      - args: [my number.txt]
        files: { my number.txt: "21" }
        expect: "42 cm\\n"
      - args: [n.txt]
        files: { n.txt: "70707" }
        expect: "141414 cm\\n"
        hidden: true
`;
const DOUBLE = "exports.double = (n) => {\n  return n * 2;\n};";
const SHAPES = `trovekit: assignment
version: 1
title: Shapes
language: python
tasks:
  - name: Area
    marks: 50
    main: shapes.py
    cases:
      - code: print(area(2, 3))
        expect: "6\\n"
  - name: Asks again
    marks: 50
    main: shapes.py
    cases:
      - dialogue: [{ type: -1 }, { see: Too small }, { waits: true }]
`;
const linkTo = (assignment) => `/workshop/s/${unwrap(packFile(JSON.stringify({ assignment })))}`;
const inAddress = (page) => Buffer.from(unwrap(unpackFile(page.url().split("/s/")[1]))).toString();

async function checks(page, mark) {
  await button(page, "Check").click();
  await page.getByRole("heading", { name: `Correctness: ${mark}/100` }).waitFor({ timeout: 90_000 });
}

describeInBrowser("a whole homework", ({ open }) => {
  test("is written in several files, saved as a folder that runs, and keeps its best version", async () => {
    const page = await open("/");
    await openFile(page, "homework.yaml", HOMEWORK);
    await sees(page, "This tab has your whole file");
    expect(inAddress(page)).toContain("my number.txt");
    expect(inAddress(page)).not.toMatch(/70707|secret/);
    expect(await page.locator(".brief strong").textContent()).toBe("double");
    await tab(page, "maths.js").click();
    await write(page, DOUBLE);
    await page.locator(".cm-lineNumbers").getByText("2", { exact: true }).click();
    await tab(page, "run.js").click();
    await button(page, "Run").click();
    await eventually(() => currentLine(page)).toBe("  return n * 2;");
    await button(page, "Step out").click();
    await eventually(() => tab(page, "run.js").getAttribute("aria-current")).toBe("true");
    await button(page, "Stop stepping").click();
    await eventually(() => output(page)).toContain("42 cm\n");
    await button(page, "log.txt").click();
    expect(await dialog(page, "log.txt").locator("pre").textContent()).toBe("done");
    await page.keyboard.press("Escape");
    await checks(page, 100);
    await expectAccessible(page);

    await button(page, "Save to a file").click();
    const commands = (await page.locator("dialog pre").textContent()).split("\n");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save 5 files as a zip").click(),
    ]);
    const zip = readFileSync(await download.path());
    const { files } = unwrap(readZip(zip));
    expect(JSON.stringify(files)).not.toMatch(/70707|secret/);
    const cwd = scratchFolder(Object.fromEntries(files.map(({ path, text }) => [path, text])));
    const run = (command) =>
      command.startsWith("trove ")
        ? trove(command.split(" ").slice(1), { cwd }).stdout
        : execFileSync("sh", ["-c", command], { cwd, encoding: "utf8" });
    expect(commands.map(run)).toEqual(["42 cm\n", expect.stringContaining("100/100")]);

    await tab(page, "maths.js").click();
    await write(page, "// gone");
    await page.reload();
    await page.getByRole("button", { name: /^Start again/ }).click();
    await page.getByRole("radio", { name: /^Checked.*100\/100 \(best\)/ }).check();
    await button(page, "Use this code").click();
    await checks(page, 100);

    const student = await open(linkTo(HOMEWORK));
    await tab(student, "maths.js").waitFor();
    expect(inAddress(student)).not.toMatch(/70707|secret/);
    await openFile(student, "Homework.zip", zip);
    await sees(student, "Opened Homework.zip.");
    expect(await tab(student, /./).allTextContents()).toEqual(["run.js (Run starts here)", "maths.js"]);
    await checks(student, 100);
  });

  test("keeps any text file with the program, and each language's undo history", async () => {
    const page = await open("/workshop/console");
    await write(page, "# mine");
    await page.getByLabel("Language").selectOption("javascript");
    await write(
      page,
      'console.log(require("fs").readFileSync("data.json", "utf8"), require("./helper.js"));',
    );
    await openFile(page, "data.json", "[1]");
    await eventually(() => codeOf(page)).toBe("[1]");
    await openFile(page, "helper.js", "module.exports = 2;");
    await sees(page, "The program still starts in main.js.");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, "Run").click();
    await eventually(() => output(other)).toContain("[1] 2\n");

    await button(page, "Rename or delete this file").click();
    await button(page, "Delete").click();
    await eventually(() => tab(other, /./).count()).toBe(2);
    await page.getByLabel("Language").selectOption("python");
    await editor(page).press("ControlOrMeta+z");
    await eventually(() => codeOf(page)).toContain("What is your name?");
    await page.getByLabel("Language").selectOption("java");
    await sees(page, "trove mark stones --from .");
  });

  test("asks whether a second file with the same title corrects the first", async () => {
    const [first, second, third] = ["6", "7", "8"].map((area) => linkTo(SHAPES.replace('"6', `"${area}`)));
    const program = {
      desk: "assignment Shapes",
      language: "python",
      text: "# released",
      time: 1,
      earlier: [],
    };
    const links = [{ desk: program.desk, title: "An assignment: Shapes", path: first }];
    const stored = JSON.stringify({
      version: 1,
      data: { programs: [program], passed: [], links, language: "python" },
    });
    const page = await open(first, {
      python: true,
      before: `if (location.hash) localStorage["trovekit:workshop"] ??= ${JSON.stringify(stored)}`,
    });
    await eventually(() => codeOf(page)).toBe("# released");
    const visit = (path) => page.goto(new URL(`#${path}`, page.url()).href);
    await visit(second);
    await button(page, "Yes, go on with this program").click();
    await eventually(() => codeOf(page)).toBe("# released");
    await visit(third);
    await button(page, "No, it is a different assignment").click();
    await tab(page, "shapes.py").waitFor();
    expect(await codeOf(page)).toBe("");
    await visit(first);
    await eventually(() => codeOf(page)).toBe("# released");

    await addFile(page, "shapes.py", 'from times import area\nwhile int(input()) < 0: print("Too small")');
    await addFile(page, "times.py", "def area(w, h): return w * h");
    await checks(page, 100);
  });

  test("of a built-in assignment begins with its sheet and its starter", async () => {
    const page = await open("/workshop/lessons");
    await link(page, /robot hunt/i).click();
    await page.locator(".brief").getByRole("heading", { name: /hunt/i }).first().waitFor();
    expect(await tab(page, /./).first().textContent()).toContain("hunt.py");
  });
});

const GREETING = `trovekit: assignment
version: 1
title: Greeting
language: java
starter:
  Main.java: "class Main {}"
tasks:
  - { name: Greets, marks: 100, cases: [{ expect: "Hello\\n" }] }
`;
const GREETER = {
  "Main.java": "public class Main { public static void main(String[] args) { UI.greet(); } }",
  "UI.java": 'class UI { static void greet() { System.out.println("Hello"); } }',
};

describeWithServer("the workshop of a class", ({ open }) => {
  test.skipIf(!hasSandbox || !isInstalled("javac"))(
    "shows where Stones in Java does not compile, and takes a Java program to the hand-in",
    async () => {
      const server = await ownServer({});
      const {
        teacher,
        students,
        classId,
        assignmentId: stonesId,
      } = await makeClass(server, { source: "stones" });
      const [ada] = students;
      const page = await open(server, `/assignments/${stonesId}`, { as: ada });
      await link(page, "Open in the workshop").click();
      await page.locator(".brief").getByRole("heading").first().waitFor();
      await tab(page, "Game.java").click();
      await write(page, "class Game {\n  int value\n}");
      await tab(page, "Main.java").click();
      await button(page, "Check").click();
      await eventually(() => page.locator(".line-note").allTextContents()).toEqual([
        expect.stringContaining("';' expected"),
      ]);
      expect(await page.locator(".faulty-line").textContent()).toBe("  int value");
      await expectUsable(page);

      const terms = { source: GREETING, due: new Date(Date.now() + DAY).toISOString() };
      const { id: assignmentId } = await teacher.call("createAssignment", { classId }, terms);
      await page.goto(`${server.url}/#/workshop/class/${assignmentId}`);
      await page.getByRole("heading", { name: "Greeting" }).first().waitFor();
      await button(page, "Add a file").click();
      await pick(page, "Choose files or a zip", GREETER);
      await tab(page, "UI.java").waitFor();
      await button(page, "Hand in").click();
      await button(page, "Hand in now").click();
      await sees(page, "See your attempts");
      await expect
        .poll(() => page.locator(".report-total").allTextContents(), { timeout: 100_000 })
        .toEqual([expect.stringMatching(/^\d+\/100/)]);
      expect((await ada.call("assignment", { assignmentId })).attempts).toMatchObject([{ correctness: 100 }]);
      await page.getByRole("button", { name: /^Start again/ }).click();
      await page.getByRole("radio", { name: /^Handed in.*100\/100/ }).waitFor();

      const elsewhere = await open(server, `/workshop/class/${assignmentId}`, { as: ada });
      await tab(elsewhere, "UI.java").waitFor();
    },
    180_000,
  );
});
