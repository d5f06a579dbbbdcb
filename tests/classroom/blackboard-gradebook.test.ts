// The students are invented.
import { expect, test } from "vitest";
import { fillGradebook, planGradebook } from "../../src/classroom/roster/gradebook.ts";
import { readRoster } from "../../src/classroom/roster/roster.ts";

const HEAD =
  "Last Name,First Name,Username,Total [Total Pts: up to 30 Score] |1,Quiz [Total Pts: 10 Score] |2,Lab 1: Stones [Total Pts: 20 Score] |3";
const FILE = `${HEAD},design\nOrbel,Nia,norbel,7,7,Needs Grading,40\nVask,Tom,tvask,9,5,4,\n`;

function filled(title, column = undefined) {
  const roster = readRoster(Buffer.from(FILE)).value;
  const plan = planGradebook(roster, title, column);
  if (!plan.ok) return plan.problem.message;
  const results = new Map(roster.students.map((student, at) => [student, at === 0 ? { mark: 90 } : {}]));
  return Buffer.from(fillGradebook(plan.value, results).bytes).toString().trim().split(/\r?\n/);
}

test("Blackboard's marks go in the assignment's column, out of its points, and erase no grade", () => {
  expect(filled("Stones")).toEqual([
    "Last Name,First Name,Username,Total [Total Pts: up to 30 Score] |1,Lab 1: Stones [Total Pts: 20 Score] |3",
    "Orbel,Nia,norbel,7,18",
    "Vask,Tom,tvask,9,4",
  ]);
});

test("Blackboard's column is asked for if none has the title", () => {
  expect(filled("Pacman")).toMatch(/which assignment gets the marks: .Quiz.*or .Lab 1: Stones/);
  expect(filled("Pacman", "Quiz")[1]).toBe("Orbel,Nia,norbel,7,9");
});
