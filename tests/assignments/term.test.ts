import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { openHost } from "../../src/host/host.ts";
import { loadAssignment } from "../../src/terminal/assignment/load.ts";
import { isInstalled } from "../support/installed.ts";
import { markFiles } from "./mark-files.ts";

const TERM = "examples/term";
const EXERCISES = readdirSync(TERM).filter((name) => /^\d/.test(name));

/** Java is slow to start. These show what the marker does differently for it: dice, bans, classes and exceptions. */
const MARKED_IN_JAVA = ["06-dice", "08-tides", "09-tank", "11-timetable"];

const host = openHost();
afterAll(() => host.close());

describe.for([
  { language: "python", tool: "python3", marked: EXERCISES },
  { language: "java", tool: "javac", marked: MARKED_IN_JAVA },
])("the sample term in $language", ({ language, tool, marked }) => {
  const pathOf = (exercise) => join(TERM, exercise, `${language}.yaml`);

  test.each(EXERCISES)("%s is short, and has a sheet, a starter and a model answer", async (exercise) => {
    expect(readFileSync(pathOf(exercise), "utf8").split("\n").length).toBeLessThan(40);
    const assignment = await loadAssignment(pathOf(exercise));
    const handout = await handoutOf(assignment);
    expect(handout.sheet).toContain(assignment.title);
    expect(handout.files).toHaveLength(1);
    expect((await modelOf(assignment)).files).not.toEqual([]);
  });

  test.runIf(isInstalled(tool)).each(marked)("the model answer of %s gets 100", async (exercise) => {
    const assignment = await loadAssignment(pathOf(exercise));
    const report = await markFiles(assignment, (await modelOf(assignment)).files, host);
    expect(report).toMatchObject({ status: "marked", correctness: 100 });
  });
});
