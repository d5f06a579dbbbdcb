import { csvText, withoutFormula } from "../../core/csv.ts";
import { printable } from "../../core/text.ts";
import type { Marking } from "../marking/final-mark.ts";
import { failuresOf } from "../marking/scheme.ts";
import type { ClassRow } from "../roster/class-row.ts";
import { describeCompileError } from "./text.ts";

/** What a class's sheet keeps of one submission. */
export interface Row {
  readonly name: string;
  readonly scores: Readonly<Record<string, number | undefined>>;
  /** The first mistake, or why there are no marks. */
  readonly note: string;
  readonly status: ClassRow["status"];
  readonly reason: string;
  readonly team?: string;
}

const cell = (value: string | number) =>
  typeof value === "number" ? value : withoutFormula(printable(value));

/** `isAdjusted` adds the figures that a roster or a deadline makes each student's own. */
export function rowOf(row: ClassRow, isAdjusted = false): Row {
  const { name, status, reason = "", daysLate, team } = row;
  const assessment = row.assessment();
  if (!assessment?.totals) return { name, scores: { mark: row.mark }, note: reason, status, reason, team };
  const { correctness, anyOrder, mark, design, bonus } = assessment.totals;
  const own = Object.fromEntries(assessment.tasks.map(({ name, score }) => [name, score]));
  const figures = isAdjusted && { design, bonus, days_late: daysLate };
  const scores = { correctness, mark, any_order: anyOrder, ...own, ...figures };
  return { name, scores, note: firstMistake(assessment), status, reason, team };
}

function firstMistake({ tasks, compileErrors = [], remarks }: Marking): string {
  const mistakes = [
    ...compileErrors.map((error) => `Does not build: ${describeCompileError(error).split("\n")[0]}`),
    ...tasks.flatMap((task) => failuresOf(task).map(({ finding }) => `${task.name}: ${finding.cause}`)),
    ...remarks.notes,
  ];
  return mistakes.at(0) ?? "";
}

/** A submission that could not be judged has empty marks, which is not the same as 0. */
export function csvReport(rows: readonly Row[]): string {
  const columns = [
    ...new Set(["correctness", "mark", "any_order", ...rows.flatMap(({ scores }) => Object.keys(scores))]),
  ];
  const hasTeams = rows.some(({ team }) => team !== undefined);
  const lines = rows.map(({ name, scores, note, status, reason, team = "" }) => [
    name,
    // One task is called toString.
    ...columns.map((column) => (Object.hasOwn(scores, column) ? (scores[column] ?? "") : "")),
    note,
    status,
    reason,
    ...(hasTeams ? [team] : []),
  ]);
  const head = ["name", ...columns, "note", "status", "reason", ...(hasTeams ? ["team"] : [])];
  return csvText([head, ...lines].map((line) => line.map(cell)));
}
