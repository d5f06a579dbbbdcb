import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { jsonSample, SAMPLES, sample } from "./samples.ts";

/** Sentences for people, which may be reworded. */
const PROSE = ["message", "reason", "warnings"];

const withoutProse = (text) =>
  JSON.parse(text, (key, value) => (PROSE.includes(key) ? [value].flat().map((one) => typeof one) : value));

/** A plan that the release could not prove may have its proof now. */
function allowingProof(output) {
  if (output.optimal?.status !== "best-found") return output;
  return {
    ...output,
    optimal: { ...output.optimal, status: expect.stringMatching(/^(best-found|optimal)$/) },
  };
}

/** Every field with its type, such as `.tasks[].score: number`. */
function jsonFields(value, path = "") {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => jsonFields(item, `${path}[]`))];
  if (typeof value !== "object") return [path, `${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => jsonFields(inner, `${path}.${key}`));
}

/** Every element and attribute, such as `testcase name`. */
const xmlFields = (text) =>
  [...text.matchAll(/<(\w+)([^>]*)>/g)].flatMap(([, element, rest]) => [
    element,
    ...[...rest.matchAll(/(\w+)="[^"]*"/g)].map(([, attribute]) => `${element} ${attribute}`),
  ]);

const FIELDS = {
  ".json": (text) => jsonFields(JSON.parse(text)),
  ".xml": xmlFields,
  ".csv": (text) => text.split(/\r?\n/)[0].split(","),
  ".txt": (text) => [`${text.split("\n").length} rows of ${text.indexOf("\n")}`],
};

/** A bot skips a line whose first word it does not know. A map's rows begin with no word. */
function knownLines(frames, released) {
  const firstWord = (line) => /^[a-z][a-z-]+(?= |$)/.exec(line)?.[0];
  const known = released.split("\n").map(firstWord);
  return frames.split("\n").filter((line) => known.includes(firstWord(line)));
}

const missingFrom = (now, released) => [...new Set(released)].filter((item) => !now.includes(item));

function expectKept(name, now, released, compare) {
  const kind = extname(name);
  if (compare === "fields") expect(missingFrom(FIELDS[kind](now), FIELDS[kind](released)), name).toEqual([]);
  else if (kind === ".json")
    expect(withoutProse(now), name).toMatchObject(allowingProof(withoutProse(released)));
  else if (kind === ".frames") expect(knownLines(now, released), name).toEqual(released.split("\n"));
  else expect(now, name).toBe(released);
}

/** A folder with all that the samples' command lines name. */
function workFolder() {
  const folder = scratchFolder();
  for (const part of ["files", "programs"]) cpSync(join(SAMPLES, part), folder, { recursive: true });
  cpSync(join(SAMPLES, "programs/learner.cjs"), join(folder, "class/ada/learner.cjs"));
  mkdirSync(join(folder, "class/empty"));
  return folder;
}

test.each(readdirSync(join(SAMPLES, "commands")))("a released command line still works: %s", (name) => {
  const { line, input, compare, status, stdout, files } = jsonSample(`commands/${name}`);
  const cwd = workFolder();
  const words = line.split(" ").map((word) => (word === "node" ? process.execPath : word));
  const now = trove(words, { cwd, input });
  expect(now.status, `trove ${line}\n${now.stderr}`).toBe(status);
  if (stdout === undefined) expect(now.stdout).not.toBe("");
  else expectKept(stdout.startsWith("{") ? "output.json" : "output", now.stdout, stdout, compare);
  for (const [file, text] of Object.entries(files)) {
    expectKept(file, readFileSync(join(cwd, file), "utf8"), text, compare);
  }
});

/** Each flag, with `<>` if it needs a value, and each value that it may be given. */
function flagsIn(help) {
  const entries = help.split(/\n(?= {2}\S|\S)/).filter((entry) => entry.startsWith("  -"));
  return entries.flatMap((entry) => {
    const [names] = entry.trim().split(/\s{2,}/);
    const choices = /choices:([^)]*?)(?:default:|\))/.exec(entry)?.[1].match(/"\w+"/g) ?? [];
    return names
      .replace(/<.*>/, "<>")
      .split(", ")
      .flatMap((flag) => [flag, ...choices.map((choice) => `${flag} ${choice}`)]);
  });
}

test.each(Object.entries(jsonSample("flags.json")))(
  "trove %s still offers its documented flags",
  (command, flags) => {
    expect(missingFrom(flagsIn(trove([...command.split(" "), "--help"]).stdout), flags)).toEqual([]);
  },
);

test.each(["assignment.yaml", "hunt-assignment.yaml"])("a released %s is still read", (name) => {
  expect(parseAssignment(sample(`76b8bc4/${name}`), name)).toMatchObject({ ok: true });
});

test("a released settings file is still read", () => {
  const settings = join(SAMPLES, "76b8bc4/settings.yaml");
  const words = ["mark", "stones", "--each", "class", "--settings", settings, "--json"];
  const cwd = scratchFolder({ "class/Ada Lovelace/notes.txt": "To do", "class/Bo Li/notes.txt": "To do" });
  const { stdout, stderr } = trove(words, { cwd });
  expect(stderr).not.toContain("settings.yaml");
  expect(stdout).toContain("Game2.java");
});
