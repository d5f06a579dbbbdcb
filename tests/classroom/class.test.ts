import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { oneTask } from "../assignments/support.ts";
import { scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { learner, stones } from "./marking.ts";
import { posix } from "./processes.ts";

const RIGHT = 'console.log("Right");';

/**
 * A class whose programs are wrong. Each writes its author's name in a log when it starts. Unless another assignment
 * is named, it has one case, and so is quick to mark.
 */
function classOf(names, files = {}, assignment = "a.json") {
  const cwd = scratchFolder({ log: "", "a.json": oneTask({ input: [], expect: "Right\n" }), ...files });
  const at = (...path) => join(cwd, ...path);
  mkdirSync(at("class"));
  const handIn = (name, more = "") =>
    writeFileSync(
      at("class", `${name}.cjs`),
      `require("fs").appendFileSync(${JSON.stringify(at("log"))}, "${name}\\n"); console.log("hello"); ${more}`,
    );
  for (const name of names) handIn(name);
  // The log is outside the sandbox.
  const args = ["mark", assignment, "--each", "class", "--jobs", "1", "--no-sandbox"];
  function mark(more = [], env = {}) {
    writeFileSync(at("log"), "");
    const result = trove([...args, ...more], { cwd, env });
    return Object.assign(result, {
      ran: [...new Set(readFileSync(at("log"), "utf8").split("\n").filter(Boolean))],
    });
  }
  return { cwd, at, args, handIn, mark };
}

test("one command goes from the download to the gradebook, and a flag is settled in the roster", () => {
  const roster = "name,submitted,design,settled\nAda Lovelace,2027-10-03 11:01,25,\nBo Li,,,\nCy Wu,,,\n";
  const { at, mark } = classOf(["stranger"], { "class.csv": roster });
  writeFileSync(at("class", "lovelaceada_LATE_1_11_stones.cjs"), RIGHT);
  writeFileSync(at("class", "libo_2_12_essay.pdf"), "%PDF");
  const options = [
    "--roster",
    "class.csv",
    "--due",
    "2027-10-03 11:00",
    "--gradebook",
    "marks.csv",
    "--json",
  ];
  const gradebook = () => readFileSync(at("marks.csv"), "utf8");
  const first = mark(options);
  expect(first.json.submissions).toMatchObject([
    { name: "libo", status: "needs-a-look" },
    { name: "lovelaceada", status: "marked", correctness: 100, daysLate: 1, design: 25, mark: 60 },
    { name: "stranger.cjs", onRoster: false },
    { name: "Cy Wu", status: "missing" },
  ]);
  expect(first.stderr).toContain('These submissions match no row of the roster: "stranger.cjs".');
  expect(gradebook()).toMatch(/,25,,60,100,1,marked,\nBo Li,,,,,,0,needs-a-look,.+\nCy Wu,,,,,,,missing,\n$/);

  writeFileSync(at("class.csv"), roster.replace("Bo Li,,,", "Bo Li,,,35").replace(",25,", ",50,"));
  expect(mark(options).ran).toEqual([]);
  expect(gradebook()).toMatch(/,50,,80,100,1,marked,\nBo Li,,,35,35,,0,marked,\n/);
  expect(existsSync(at("marks.backup-1.csv"))).toBe(false);

  appendFileSync(at("marks.csv"), "my own note");
  const edited = gradebook();
  expect(mark(options).stderr).toContain("marks.backup-1.csv");
  expect(readFileSync(at("marks.backup-1.csv"), "utf8")).toBe(edited);
  expect(mark(["--roster", "class.csv", "--gradebook", "./class.csv"])).toMatchObject({ status: 2, ran: [] });
  expect(mark(["--roster", "class.csv", "--gradebook", "marks.xlsx"]).stderr).toContain(
    "Use a name that ends in .csv",
  );
});

test("the teacher hears of all that moves a mark, and a page shows only the sum that was done", () => {
  const row = (id, name, status, day, settled = "") =>
    `Participant ${id},${name},${status},,20,2027-10-0${day} 10:00,${settled},7`;
  const roster = [
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),settled,Design (50)",
    row(1, "Ada", "Submitted for grading - 23 hours late", 4),
    row(2, "Bo", "Submitted for grading - 1 hour early", 3),
    row(3, "Cy", "Draft (not submitted)", 1),
    row(4, "Di", "Submitted for grading - 23 hours late", 4, 90),
  ];
  const { at, handIn, mark } = classOf([], { "class.csv": roster.join("\n") }, "stones");
  // A syntax error is the quickest way to a mark of 0.
  for (const name of ["Bo", "Cy", "Di"]) handIn(name, "if (");
  writeFileSync(at("class", "Ada.cjs"), readFileSync(learner("stones.cjs")));
  const told = (due) =>
    mark(["--roster", "class.csv", "--reports", "pages", "--gradebook", "marks.csv", "--due", due]).stderr;
  expect(told("2026-10-03 11:00")).toMatch(/^"Bo" is flagged: .* the platform says that it is on time/m);
  expect(told("2027-11-03 11:00")).toMatch(/^"Ada" is flagged: .* the platform says that it is 1 day late/m);
  const said = told("2027-10-03 11:00");
  expect(said).not.toContain("is flagged");
  expect(said).toContain('These students lose marks for late work: "Ada".');
  expect(said).toContain('never submitted their draft, so the draft was marked: "Cy".');
  expect(said).toContain('The column "Design (50)" is ignored.');
  expect(said).toContain("Nobody has a design mark, so nobody loses marks for design.");
  const page = (name) => readFileSync(at("pages", `${name}.cjs.html`), "utf8");
  expect(page("Ada")).toContain("Mark: 80/100 (100, less 20% for 1 day late)");
  expect(page("Di")).toContain("has set the mark to 90");
  expect(page("Di")).not.toContain("less 20%");
});

test.each(["--reports", "--gradescope"])("%s, which students get, never shows a hidden case", (option) => {
  const { cwd, at } = classOf([]);
  const { status, stderr } = trove(["mark", "stones", "--show-hidden", option, "out"], { cwd });
  expect([status, existsSync(at("out"))]).toEqual([2, false]);
  expect(stderr).toContain("cannot use it with --show-hidden");
});

test("only what has changed runs again", () => {
  const { handIn, mark } = classOf(["ada"]);
  const first = mark(["--json"]);
  expect(first.ran).toEqual(["ada"]);
  expect(mark(["--json"])).toMatchObject({ ran: [], stdout: first.stdout });
  handIn("bo");
  expect(mark(["--design", "10"]).ran).toEqual(["bo"]);
  handIn("ada", "// better");
  expect(mark().ran).toEqual(["ada"]);
  const folder = join(process.env.TROVE_CACHE, "marks");
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), "damaged");
  expect(mark().ran).toEqual(["ada", "bo"]);
  expect(mark(["--seed", "2"]).ran).toEqual(["ada", "bo"]);
});

test("a result that came of a missing compiler is not kept, and marks outlive a cache that cannot be written", () => {
  const { at, mark } = classOf(["ada"]);
  writeFileSync(at("class", "Main.java"), "class Main { public static void main(String[] a) {} }");
  expect(mark([], { PATH: "" }).stdout).toContain("has no");
  expect(readdirSync(join(process.env.TROVE_CACHE, "marks"))).toHaveLength(1);
  const unkept = mark([], { PATH: "", TROVE_CACHE: at("log") });
  expect(unkept.stderr).toContain("Results cannot be kept");
  expect(unkept.stdout).toMatch(/^ada.cjs,0,0,/m);
});

test("what is kept goes by a flag's cause, and not by its words", () => {
  const { at, handIn, mark } = classOf([]);
  writeFileSync(at("class", "ESSAY on this computer.pdf"), "%PDF");
  handIn("bo", 'require("left-out");');
  expect(mark().stdout).toMatch(/ESSAY.*\n.*needs the package left-out/);
  expect(mark().stderr).toContain("1 unchanged submission did not run again");
  expect(readdirSync(join(process.env.TROVE_CACHE, "marks"))).toHaveLength(1);
});

test.runIf(posix)("Ctrl-C loses no finished result", async () => {
  const { cwd, at, args, handIn, mark } = classOf(["ada"]);
  handIn("bo", "setInterval(() => {}, 1000);");
  const { child, seen, status } = startTrove(args, { cwd });
  await vi.waitFor(() => expect(readFileSync(at("log"), "utf8")).toContain("bo"), { timeout: 60_000 });
  child.kill("SIGINT");
  await status;
  expect(seen.stderr).toContain("1 of 2 results kept");
  handIn("bo");
  expect(mark().ran).toEqual(["bo"]);
});

test.runIf(posix)("after Ctrl-C under --fresh, no result from before it comes back", async () => {
  const { cwd, at, args, handIn, mark } = classOf(["ada", "cy"]);
  handIn("bo", `if (require("fs").existsSync(${JSON.stringify(at("hang"))})) setInterval(() => {}, 1000);`);
  mark();
  writeFileSync(at("hang"), "");
  writeFileSync(at("log"), "");
  const { child, seen, status } = startTrove([...args, "--fresh"], { cwd });
  await vi.waitFor(() => expect(readFileSync(at("log"), "utf8")).toContain("bo"), { timeout: 60_000 });
  child.kill("SIGINT");
  await status;
  expect(seen.stderr).toContain("without --fresh goes on");
  rmSync(at("hang"));
  expect(mark().ran).toEqual(["bo", "cy"]);
});

test.each([[[]], [["--", process.execPath, "main.cjs"]]])(
  "work that is replaced while it runs gets its own mark %j",
  (command) => {
    const { at, mark } = classOf([], { "right.cjs": RIGHT });
    mkdirSync(at("class", "ada"));
    const [right, file] = [at("right.cjs"), at("class", "ada", "main.cjs")].map((path) =>
      JSON.stringify(path),
    );
    writeFileSync(
      at("class", "ada", "main.cjs"),
      `require("fs").copyFileSync(${right}, ${file}); console.log("hello");`,
    );
    const marked = { submissions: [{ correctness: 100 }] };
    expect(mark(["--json", ...command]).json).toMatchObject(marked);
    expect(mark(["--json", ...command])).toMatchObject({
      json: marked,
      stderr: expect.stringContaining("1 unchanged"),
    });
  },
);

test("a full disk is not read from a comment, and a run keeps its results though another removes them", () => {
  const { at, handIn, mark } = classOf([]);
  handIn("ada", "// ENOSPC");
  expect(mark().stdout).toMatch(/^ada.cjs,0,0,/m);
  const folder = JSON.stringify(join(process.env.TROVE_CACHE, "marks"));
  handIn("bo", `require("fs").rmSync(${folder}, { recursive: true, force: true });`);
  expect(mark(["--reports", "pages"]).status).toBe(1);
  expect(readFileSync(at("pages", "ada.cjs.html"), "utf8")).toContain("// ENOSPC");
});

test("with a given command, a banned feature is flagged, and the exit code is 1", () => {
  // The Java is only read: a program that starts faster plays in its place.
  const { cwd, at } = classOf([], { "settings.yaml": "language: java" });
  mkdirSync(at("class", "ada"));
  writeFileSync(at("class", "ada", "Stones.java"), readFileSync(learner("Stones.java")));
  const mark = (...args) =>
    trove(["mark", "stones", "--json", "--settings", "settings.yaml", ...args, "--", ...stones()], { cwd });
  const look = { correctness: 100, status: "needs-a-look" };
  expect(mark("--from", "class/ada")).toMatchObject({ status: 1, json: look });
  expect(mark("--each", "class")).toMatchObject({ status: 1, json: { submissions: [look] } });
});
