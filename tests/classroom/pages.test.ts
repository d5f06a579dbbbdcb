import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { csvReport, rowOf } from "../../src/classroom/reports/csv.ts";
import { classFolders } from "../../src/host/class/report-folders.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { browserPath, launchBrowser } from "../web/chromium.ts";
import { expectAccessible } from "../web/support.ts";
import { markInProcess } from "./in-process.ts";
import { learner } from "./marking.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
const text = (...path) => fs.readFileSync(join(...path), "utf8");
const listing = (folder) =>
  fs
    .readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
const JAVA = text(learner("Stones.java"));

const right = await markInProcess("stones", "");
const wrong = await markInProcess("stones", "wrong-formula", { seed: "secret-seed" });

function row(name, marking = right, more = {}) {
  const { totals } = marking;
  return { name, status: "marked", totals, mark: totals.mark, assessment: () => marking, ...more };
}

function aClass() {
  const review = {
    findings: [{ rule: "arrays", file: "A.java", line: 2, message: `No ${MARKUP}.` }],
    parts: [],
  };
  const sources = [{ path: "A.java", text: `class A {\n  int[] a; // </ol>${MARKUP}\n}` }];
  const look = { status: "needs-a-look", reason: "It may be the work of Ada.", mark: undefined };
  return [
    row("Ada", { ...right, sources: [{ path: "Stones.java", text: JAVA }] }),
    row("Bo", {
      ...wrong,
      sources: [{ path: "Mine.java", text: `// Mine\n${JAVA.replaceAll("Stones {", "Mine\n{")}` }],
    }),
    row(MARKUP, { ...wrong, review, sources }, look),
    { name: "Di", status: "missing", assessment: () => undefined },
  ];
}

function write(rows, reports = scratchFolder(), more = {}) {
  classFolders("Stones", { reports, ...more })(rows);
  return reports;
}

test("a student's page has every failed check, and neither the seed nor anyone else", () => {
  const folder = write(aClass());
  const failed = wrong.tasks.flatMap(({ checks }) => checks.filter(({ status }) => status === "failed"));
  expect(failed.length).toBeGreaterThan(0);
  for (const { title } of failed) expect(text(folder, "Bo.html")).toContain(title);
  for (const page of listing(folder).filter((name) => !["Ada.html", "index.html", "similar"].includes(name)))
    expect(text(folder, page).replace(/base64,.*/, "")).not.toMatch(/Ada|secret-seed/);
});

test("the class's table and index show the maps and the report, and the report is copied whole", () => {
  const files = [{ file: "a.txt" }, { file: "b.txt", fault: "It has 2 ghosts." }];
  const maps = { summary: "Too few.", wanted: 3, regulation: 1, files };
  const bytes = Buffer.from([0x25, 0xff, 0, 13, 10]);
  const rows = [
    row("Ada", { ...right, maps, report: { file: `docs/${MARKUP}.PDF`, base64: bytes.toString("base64") } }),
    row("Bo", { ...right, maps: { ...maps, regulation: 3, files: [] }, report: {} }),
  ];
  const [head, ada, bo] = csvReport(rows.map((one) => rowOf(one))).split(/\r?\n/);
  expect(head).toMatch(/,reason,maps,map_faults,report$/);
  expect(ada).toContain(",1,Too few. b.txt: It has 2 ghosts.,");
  expect(bo).toMatch(/,3,,missing$/);
  const folder = write(rows);
  const index = text(folder, "index.html");
  expect(index).toMatch(/b.txt: It has 2 ghosts.*1 of 3.*href="Ada.report.pdf".*3 of 3.*missing/s);
  expect(index).not.toContain("<img");
  expect(fs.readFileSync(join(folder, "Ada.report.pdf"))).toEqual(bytes);
  expect(text(folder, "Bo.html")).toContain("No report was found");
});

test.runIf(browserPath)(
  "in a browser, text stays text, links lead to pages, and axe finds nothing",
  async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await (await browser.newContext({ bypassCSP: true })).newPage();
    const section = (name) =>
      page.locator("section", { has: page.getByRole("heading", { name }) }).innerText();
    async function expectSound() {
      expect(await page.locator("img, script, link").count()).toBe(0);
      await expectAccessible(page);
    }
    await page.goto(pathToFileURL(join(write(aClass()), "index.html")).href);
    expect(await section("Flagged work")).toContain(`${MARKUP}\tIt may be the work of Ada.`);
    expect(await section("Similar work")).toContain("Ada · Bo\t100%");
    await page.getByRole("link", { name: "Ada · Bo" }).click();
    expect(await section("Matching part 1")).toMatch(/Ada · Stones.java[\s\S]*Bo · Mine.java/);
    await expectSound();
    await page.getByRole("link", { name: "Back to the class" }).click();
    expect(await section("The most common mistakes")).toMatch(/Most often\n.*\t2\s[\s\S]*Banned: arrays\t1/);
    expect(await page.getByRole("img").getAttribute("aria-label")).toContain("100: 1 student");
    await expectSound();
    await page.getByRole("link", { name: MARKUP }).first().click();
    expect(await page.locator("h1").innerText()).toBe(MARKUP);
    expect(await page.locator(".source li").nth(1).innerText()).toMatch(
      /int\[\] a; .*<img[\s\S]*arrays No <img/,
    );
    await page.emulateMedia({ colorScheme: "dark" });
    await expectSound();
  },
);

test("any name becomes a file of its own, inside the folder", () => {
  const names = ["../up", "index", "CON", "ann", "Ann", "=1+1", "", "李雷", "é".repeat(300)];
  expect(listing(write(names.map((name) => row(name))))).toEqual(
    ["up", "index-2", "_CON", "ann", "Ann-2", "1-1", "unnamed", "李雷", "é".repeat(60), "index"]
      .map((name) => `${name}.html`)
      .sort(),
  );
});

test("a second run removes its own outdated pages, and nothing that someone else wrote or changed", () => {
  const folder = write(
    [row("Ada"), row("Bo"), row("Cy"), row("Di")],
    scratchFolder({ "notes.html": "mine" }),
  );
  for (const name of ["Cy.html", "Di.html"]) fs.writeFileSync(join(folder, name), "edited");
  write([row("Ada", wrong), row("Cy", wrong)], folder);
  expect(listing(folder)).toEqual(["Ada.html", "Cy.html", "Di.html", "index.html", "notes.html"]);
  expect(text(folder, "Ada.html")).toContain("What went wrong");
  expect([text(folder, "Cy.html"), text(folder, "Di.html")]).toEqual(["edited", "edited"]);
});

test("a folder that cannot serve is refused before anything runs", () => {
  const folder = scratchFolder({ "index.html": "my site" });
  const open = (options) => () => classFolders("Stones", options);
  expect(open({ reports: folder })).toThrow(/Someone else wrote/);
  expect(open({ reports: join(folder, "index.html") })).toThrow(/not the name of a folder/);
  expect(open({ sources: folder })).toThrow(/holds other files/);
  expect(open({ each: folder, reports: join(folder, "pages") })).toThrow(/taken for a submission/);
  expect(fs.readdirSync(folder)).toEqual(["index.html"]);
});

test("--sources has a folder for each student and a list of the files, and follows the class", () => {
  const sources = scratchFolder();
  write(aClass(), undefined, { sources });
  write(aClass().slice(0, 1), undefined, { sources });
  expect(listing(sources)).toEqual(["Ada", "info.csv"]);
  expect(text(sources, "info.csv")).toBe("filename,label\nAda/Stones.java,Ada\n");
  expect(text(sources, "Ada/Stones.java")).toBe(JAVA);
});

test("the pages have the app's colours and fonts", () => {
  const settings = text("src/classroom/reports/pages/page.css")
    .match(/:root \{[^}]*/)[0]
    .match(/--.*;/g);
  expect(text("src/web/styles/theme.css").match(/--.*;/g)).toEqual(expect.arrayContaining(settings));
});

const cases = [{ name: "A long name", hidden: true, input: ["Zebedee"], expect: "Hello, Zebedee.\n" }];
const GREETER = {
  trovekit: "assignment",
  version: 1,
  title: "Greeter",
  tasks: [{ name: "Greets", marks: 100, cases }],
};
const GREETING = 'console.log("Hi", require("fs").readFileSync(0, "utf8"));';

test("a class gets its pages and its sources from the command", () => {
  const cwd = scratchFolder({
    "task.json": GREETER,
    "class/ada/main.js": GREETING,
    "class/bo/main.js": GREETING,
  });
  const args = ["mark", "task.json", "--each", "class", "--reports", "out", "--sources", "code"];
  expect(trove(args, { cwd, env: { TROVE_CACHE: join(cwd, "kept") } }).stderr).toContain("index.html");
  expect(listing(join(cwd, "out"))).toEqual(["ada.html", "bo.html", "index.html"]);
  expect(text(cwd, "code/bo/main.js")).toBe(GREETING);
});

test("one submission gets a page, in which a hidden case shows only its name", () => {
  const cwd = scratchFolder({ "task.json": GREETER, "ada/main.js": GREETING });
  expect(trove(["mark", "task.json", "--from", "ada", "--reports", "out"], { cwd }).status).toBe(1);
  expect(text(cwd, "out/ada.html")).toContain("A long name");
  expect(text(cwd, "out/ada.html")).not.toContain("Zebedee");
});
