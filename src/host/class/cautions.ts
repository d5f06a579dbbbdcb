// What a teacher is told after a class is marked.
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { FULL_MARKS } from "../../classroom/marking/formula.ts";
import { type ClassRow, namesAmong } from "../../classroom/roster/class-row.ts";
import { counted, listed, quote } from "../../core/text.ts";

const MOST_NAMES = 20;

/** What the teacher has given and asked for. */
interface Given {
  readonly roster?: unknown;
  readonly due?: unknown;
  readonly gradebook?: unknown;
  readonly daysLate?: number;
}

/** One sentence that ends in the names, or none if there are none. */
export function naming(opening: string, names: readonly string[]): string[] {
  const shown = names.slice(0, MOST_NAMES).map((name) => quote(name, 200));
  if (names.length > MOST_NAMES) shown.push(`${names.length - MOST_NAMES} more`);
  return shown.length > 0 ? [`${opening} ${listed(shown)}.`] : [];
}

type About = (opening: string, some: readonly ClassRow[]) => string[];

/** All that could make a mark other than the teacher expects. */
export function cautions(rows: readonly ClassRow[], assignment: Assignment, options: Given): string[] {
  const nameOf = namesAmong(rows);
  const about: About = (opening, some) => naming(opening, some.map(nameOf));
  const offRoster = rows.filter(({ isOffRoster }) => isOffRoster);
  const missing = rows.filter(({ status }) => status === "missing");
  const computed = rows.filter(
    ({ status, isOffRoster, totals }) => status === "marked" && !isOffRoster && totals && !totals.isGiven,
  );
  const drafts = computed.filter(({ enrolled }) => enrolled?.isDraft);
  const undesigned = computed.filter(({ totals }) => totals?.correctness && totals.design === undefined);
  const flagged = rows.flatMap((row) =>
    row.reason && options.gradebook ? [`${quote(nameOf(row), 200)} is flagged: ${row.reason}`] : [],
  );
  const lines = [
    ...about("These submissions match no row of the roster:", offRoster),
    ...about("There is no work from", missing),
    ...about("These students never submitted their draft, so the draft was marked:", drafts),
  ];
  if (assignment.largestTeam === 1 && rows.some(({ enrolled }) => enrolled?.team))
    lines.push(`${assignment.title} is individual work, so the members of a team do not share a mark.`);
  if (rows.some(({ totals }) => totals?.design !== undefined))
    lines.push(...about("These students have no design mark, so they lose nothing for design:", undesigned));
  else if (assignment.review?.design && options.roster && undesigned.length > 0)
    lines.push(
      'Nobody has a design mark, so nobody loses marks for design. To mark design, add the column "design" or give --suggested.',
    );
  const criteria = assignment.formula.rubric?.map(({ name }) => quote(name)) ?? [];
  const unmarked = computed.filter(({ mark }) => mark === undefined);
  if (unmarked.length > 0)
    lines.push(
      ...about("These students have no mark yet, because their rubric is not filled in:", unmarked),
      `Give the marks in a roster with ${criteria.length > 1 ? "the columns" : "the column"} ${listed(criteria)}, and run this again.`,
    );
  lines.push(...aboutLateness(computed, about, options));
  if (flagged.length > 0)
    lines.push(
      ...flagged,
      'Review each flagged submission, put yes or a mark in the roster\'s column "settled", and run this again.',
    );
  return lines;
}

function aboutLateness(rows: readonly ClassRow[], about: About, { roster, due, daysLate }: Given): string[] {
  const calledLate = rows.filter(({ late }) => late);
  if (!due) {
    if (!roster || daysLate !== undefined) return [];
    return [
      "There is no --due, so late work loses no marks.",
      ...about("The platform marks these submissions as late:", calledLate),
    ];
  }
  const charged = rows.filter((row) => row.daysLate);
  const untimed = rows.filter((row) => row.daysLate === undefined);
  return [
    ...about("These students lose marks for late work:", charged),
    ...about("These students have no submission time, so their work counts as on time:", untimed),
  ];
}

export const isFullyCorrect = ({ totals, status }: Pick<ClassRow, "totals" | "status">) =>
  totals?.correctness === FULL_MARKS && status === "marked";

export function summary(rows: readonly ClassRow[], unstarted: number): string {
  const count = (wanted: ClassRow["status"]) => rows.filter(({ status }) => status === wanted).length;
  const [flagged, missing] = [count("needs-a-look") - unstarted, count("missing")];
  const counts = [
    `${rows.filter(isFullyCorrect).length} fully correct`,
    ...(flagged > 0 ? [`${flagged} flagged`] : []),
    ...(unstarted > 0 ? [`${unstarted} could not be started`] : []),
  ];
  const absent = missing > 0 ? ` ${counted(missing, "student")} handed in nothing.` : "";
  const noun = rows.some(({ team, reason, assessment }) => team || (reason && !assessment()))
    ? "student"
    : "submission";
  return `${counted(rows.length - missing, noun)}: ${counts.join(", ")}.${absent}`;
}
