import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { loadAssignment } from "../../src/terminal/assignment/load.ts";
import { assessFiles } from "../../src/terminal/record/model.ts";
import { isInstalled } from "../support/installed.ts";

const TERM = "examples/term";
const EXERCISES = readdirSync(TERM).filter((name) => /^\d/.test(name));

/** Java is slow to start. These show what the marker does differently for it: dice, bans, classes and exceptions. */
const MARKED_IN_JAVA = ["06-dice", "08-tides", "09-tank", "11-timetable"];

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
    const result = await assessFiles(assignment, (await modelOf(assignment)).files, {});
    expect(finalMark(result)).toMatchObject({ status: "marked", totals: { correctness: 100 } });
  });
});
