import { csvText, withoutFormula } from "../../core/csv.ts";
import { printable } from "../../core/text.ts";
import type { Assessment, Marking } from "../marking/final-mark.ts";
import { failuresOf } from "../marking/scheme.ts";
import type { ClassRow } from "../roster/class-row.ts";
import { mapFaults } from "./review.ts";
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
  /** The cells about what is handed in beside the program, by their headings. */
  readonly handedIn?: Readonly<Record<string, string | number>>;
}

const cell = (value: string | number) =>
  typeof value === "number" ? value : withoutFormula(printable(value));

/** `isAdjusted` adds the figures that a roster or a deadline makes each student's own. */
export function rowOf(row: ClassRow, isAdjusted = false): Row {
  const { name, status, reason = "", daysLate, team } = row;
  const assessment = row.assessment();
  const always = { name, status, reason, team, handedIn: assessment && handedInWith(assessment) };
  if (!assessment?.totals) return { ...always, scores: { mark: row.mark }, note: reason };
  const { correctness, anyOrder, mark, design, bonus, rubric } = assessment.totals;
  const own = Object.fromEntries(assessment.tasks.map(({ name, score }) => [name, score]));
  // A task may have the same name as a criterion.
  const given = Object.fromEntries(
    rubric?.criteria.map(({ name, marks }) => [`rubric: ${name}`, marks]) ?? [],
  );
  const figures = isAdjusted && { design, bonus, days_late: daysLate };
  const scores = { correctness, mark, any_order: anyOrder, ...own, ...given, ...figures };
  return { ...always, scores, note: firstMistake(assessment) };
}

function handedInWith({ maps, report }: Assessment): Row["handedIn"] {
  return {
    ...(maps && { maps: maps.regulation, map_faults: mapFaults(maps) }),
    ...(report && { report: report.file ?? "missing" }),
  };
}

function firstMistake({ tasks, compileErrors = [], remarks }: Marking): string {
  const mistakes = [
    ...compileErrors.map((error) => `Does not build: ${describeCompileError(error).split("\n")[0]}`),
    ...tasks.flatMap((task) => failuresOf(task).map(({ finding }) => `${task.name}: ${finding.cause}`)),
    ...remarks.notes.filter((note) => !remarks.asides?.includes(note)),
  ];
  return mistakes.at(0) ?? "";
}

/** A submission that could not be judged has empty marks, which is not the same as 0. */
export function csvReport(rows: readonly Row[]): string {
  const columns = [
    ...new Set(["correctness", "mark", "any_order", ...rows.flatMap(({ scores }) => Object.keys(scores))]),
  ];
  const hasTeams = rows.some(({ team }) => team !== undefined);
  const extras = [...new Set(rows.flatMap(({ handedIn = {} }) => Object.keys(handedIn)))];
  const lines = rows.map(({ name, scores, note, status, reason, team = "", handedIn }) => [
    name,
    // One task is called toString.
    ...columns.map((column) => (Object.hasOwn(scores, column) ? (scores[column] ?? "") : "")),
    note,
    status,
    reason,
    ...(hasTeams ? [team] : []),
    ...extras.map((column) => handedIn?.[column] ?? ""),
  ]);
  const head = ["name", ...columns, "note", "status", "reason", ...(hasTeams ? ["team"] : []), ...extras];
  return csvText([head, ...lines].map((line) => line.map(cell)));
}
