import { printable } from "../../core/text.ts";
import type { Marking, Submission } from "../marking/marking.ts";

/** What a class's sheet keeps of one marking. */
export interface Row {
  readonly scores: Readonly<Record<string, number>>;
  readonly firstMistake: string;
}

/** Spreadsheets skip leading space, and take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  // Where the semicolon divides cells, what follows one can start a cell of its own.
  const parts = printable(value).split(";");
  const text = parts.map((part) => (FORMULA.test(part.replaceAll('"', "")) ? `'${part}` : part)).join(";");
  return /[",;]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function rowOf({ tasks, totals }: Marking): Row {
  const mistakes = tasks.flatMap(({ name, checks }) =>
    checks.flatMap((check) => (check.status === "failed" ? [`${name}: ${check.finding.cause}`] : [])),
  );
  const { correctness, anyOrder, mark } = totals;
  const own = Object.fromEntries(tasks.map(({ name, score }) => [name, score]));
  return { scores: { correctness, mark, any_order: anyOrder, ...own }, firstMistake: mistakes.at(0) ?? "" };
}

/** A submission that could not be started has empty marks, which is not the same as 0. */
export function csvReport(submissions: readonly Submission<{ row: Row }>[]): string {
  const marked = submissions.flatMap((submission) =>
    "summary" in submission ? [submission.summary.row] : [],
  );
  const columns = Object.keys(marked.at(0)?.scores ?? {});
  const rows = submissions.map((submission) => {
    if ("error" in submission) return [submission.name, ...columns.map(() => ""), submission.error];
    const { scores, firstMistake } = submission.summary.row;
    return [submission.name, ...columns.map((column) => scores[column]), firstMistake];
  });
  return [["name", ...columns, "note"], ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}
