// What a teacher is told after a class is marked.
import { FULL_MARKS } from "../../classroom/marking/assignment.ts";
import { type ClassRow, namesAmong } from "../../classroom/roster/class-row.ts";
import { counted, listed, quote } from "../../core/text.ts";
import type { MarkOptions } from "./options.ts";

const MOST_NAMES = 20;

/** One sentence that ends in the names, or none if there are none. */
export function naming(opening: string, names: readonly string[]): string[] {
  const shown = names.slice(0, MOST_NAMES).map((name) => quote(name, 200));
  if (names.length > MOST_NAMES) shown.push(`${names.length - MOST_NAMES} more`);
  return shown.length > 0 ? [`${opening} ${listed(shown)}.`] : [];
}

/** All that could make a mark other than the teacher expects. */
export function cautions(
  rows: readonly ClassRow[],
  { roster, due, daysLate, gradebook }: MarkOptions,
): string[] {
  const nameOf = namesAmong(rows);
  const about = (opening: string, some: readonly ClassRow[]) => naming(opening, some.map(nameOf));
  const offRoster = rows.filter(({ isOffRoster }) => isOffRoster);
  const missing = rows.filter(({ status }) => status === "missing");
  const marked = rows.filter(({ status, isOffRoster }) => status === "marked" && !isOffRoster);
  const untimed = marked.filter((row) => row.daysLate === undefined);
  const hasDesign = rows.some(({ totals }) => totals?.design !== undefined);
  const undesigned = marked.filter(
    ({ totals }) => hasDesign && totals?.correctness && totals.design === undefined,
  );
  const looks = rows.flatMap((row) =>
    row.reason && gradebook ? [`${quote(nameOf(row), 200)} needs a look: ${row.reason}`] : [],
  );
  const lines = [
    ...about("No row of the roster fits the work of", offRoster),
    ...about("There is no work from", missing),
    ...about("Design counts in full, since there is no figure, for", undesigned),
  ];
  if (due) lines.push(...about("Lateness costs nothing, since no time of handing in is known, for", untimed));
  else if (roster && daysLate === undefined) {
    const late = rows.filter((row) => row.late);
    lines.push(
      "Without --due, lateness costs nothing.",
      ...about("The download says that work is late from", late),
    );
  }
  if (looks.length > 0)
    lines.push(
      ...looks,
      'To settle a look, put yes or a mark in the roster\'s column "settled", and run this again.',
    );
  return lines;
}

const isFullyCorrect = ({ totals, status }: ClassRow) =>
  totals?.correctness === FULL_MARKS && status === "marked";

export function summary(rows: readonly ClassRow[], unstarted: number): string {
  const count = (wanted: ClassRow["status"]) => rows.filter(({ status }) => status === wanted).length;
  const [looks, missing] = [count("needs-a-look") - unstarted, count("missing")];
  const counts = [
    `${rows.filter(isFullyCorrect).length} fully correct`,
    ...(looks > 0 ? [`${looks} ${looks === 1 ? "needs" : "need"} a look`] : []),
    ...(unstarted > 0 ? [`${unstarted} could not be started`] : []),
  ];
  const absent = missing > 0 ? ` ${counted(missing, "student")} handed in nothing.` : "";
  return `${counted(rows.length - missing, "submission")}: ${counts.join(", ")}.${absent}`;
}
