import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STONES_ASSIGNMENT } from "../../src/classroom/assignments/stones/mark.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { suggestionsOf, teacherReviewOf } from "../../src/classroom/marking/mark-parts.ts";
import { Remarks } from "../../src/classroom/marking/remarks.ts";
import { resultOf } from "../../src/classroom/marking/result.ts";
import { reviewJava } from "../../src/classroom/review/java.ts";
import { summaryOf } from "../../src/server/work/results.ts";

const MODEL = "src/classroom/assignments/stones/model";
const unindented = readdirSync(MODEL)
  .filter((path) => path.endsWith(".java"))
  .map((path) => ({ path, text: readFileSync(`${MODEL}/${path}`, "utf8").replace(/^ +/gm, "") }));

const stonesWith = (review) =>
  resultOf({ assignment: STONES_ASSIGNMENT, seed: "", program: { command: [] } }, new Remarks(), {
    tasks: [{ name: "All", score: 100, max: 100, checks: [] }],
    review,
  });
const result = stonesWith(reviewJava(unindented, STONES_ASSIGNMENT.review));
const cost = 50 - result.review.design;
const assessed = (of, review, comments = []) => finalMark(of, teacherReviewOf(of, review, comments));
const onDesign = (marks, reusableId = undefined) => ({ towards: "design", marks, reusableId });
const [accepted, dismissed] = ["accepted", "dismissed"].map((indentation) => ({ findings: { indentation } }));

test("all the findings of one rule are one suggestion, with what they cost", () => {
  const suggestions = suggestionsOf(result, accepted);
  expect(suggestions).toMatchObject([{ rule: "indentation", marks: -cost, decision: "accepted" }]);
  expect(Math.min(cost, suggestions[0].places.length)).toBeGreaterThan(1);
});

test.each([
  ["an open suggestion takes nothing off", {}, [], undefined],
  ["an accepted one is taken off full marks", accepted, [], 50 - cost],
  ["it is not taken off the suggested mark again", { ...accepted, suggested: true }, [], 50 - cost],
  ["a dismissed one is given back to the suggested mark", { ...dismissed, suggested: true }, [], 50],
  [
    "a typed figure replaces the findings, and not the comments",
    { ...accepted, design: 30 },
    [onDesign(-4)],
    26,
  ],
  [
    "a reusable comment counts once",
    {},
    [onDesign(-4, "a"), onDesign(-4, "a"), onDesign(-1), onDesign(-1)],
    44,
  ],
  ["it never goes below 0", { design: 3 }, [onDesign(-4)], 0],
  ["it never goes above the most", {}, [onDesign(4)], 50],
])("the design mark: %s", (_, review, comments, design) => {
  for (const form of [result, summaryOf(result)])
    expect(assessed(form, review, comments).totals.design).toBe(design);
});

test("a comment does not turn a missing suggestion into full marks", () => {
  expect(assessed(stonesWith(undefined), { suggested: true }, [onDesign(-1)]).status).toBe("needs-a-look");
});
