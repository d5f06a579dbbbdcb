// A rubric's marks in a roster: one column for each criterion, headed by its name.
import { ok, type Result } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { Criterion } from "../marking/formula.ts";
import { isBlank } from "./enrolled.ts";
import { cellOf, type Roster, refuseRows, rowFault } from "./roster.ts";
import { headingOf, parseNumber } from "./sheet.ts";

/** The roster with each student's marks. An empty cell or a missing column leaves the criterion unmarked. */
export function withRubric(roster: Roster, criteria: readonly Criterion[] = []): Result<Roster> {
  if (criteria.length === 0) return ok(roster);
  const { rows, head } = roster.sheet;
  const headings = rows[head].map(headingOf);
  const faults = criteria
    .filter(({ name }) => headings.indexOf(headingOf(name)) !== headings.lastIndexOf(headingOf(name)))
    .map(({ name }) => rowFault(head, `Two columns are headed ${quote(name)}.`));
  const students = roster.students.map((student) => {
    const marks = criteria.flatMap(({ name, most }) => {
      const cell = cellOf(roster, student, name) ?? "";
      if (isBlank(cell)) return [];
      const value = parseNumber(cell);
      if (value !== undefined && value <= most) return [[name, value] as const];
      faults.push(
        rowFault(student.row, `${name} is ${quote(cell)}, and must be a number from 0 to ${most}.`),
      );
      return [];
    });
    return { ...student, rubric: Object.fromEntries(marks) };
  });
  const rubricHeadings = criteria.map(({ name }) => headingOf(name));
  return faults.length > 0 ? refuseRows(faults) : ok({ ...roster, students, rubricHeadings });
}
