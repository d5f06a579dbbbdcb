import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import which from "which";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { loadAssignment } from "../../src/terminal/assignment/load.ts";
import { assessFiles } from "../../src/terminal/record/model.ts";

const TERM = "examples/term";
const EXERCISES = readdirSync(TERM).filter((name) => /^\d/.test(name));

describe.for([
  ["python", "python3"],
  ["java", "javac"],
])("the sample term in %s", ([language, tool]) => {
  test.runIf(which.sync(tool, { nothrow: true })).each(EXERCISES)(
    "%s is short, has a sheet and a starter, and its model answer gets 100",
    async (exercise) => {
      const path = join(TERM, exercise, `${language}.yaml`);
      expect(readFileSync(path, "utf8").split("\n").length).toBeLessThan(40);
      const assignment = await loadAssignment(path);
      const handout = await handoutOf(assignment);
      expect(handout.sheet).toContain(assignment.title);
      expect(handout.files).toHaveLength(1);
      const result = await assessFiles(assignment, (await modelOf(assignment)).files, {});
      expect(finalMark(result)).toMatchObject({ status: "marked", totals: { correctness: 100 } });
    },
  );
});
