// The one place where a result, the teacher's review and the lateness become a mark.
import { type Figures, type Totals, totalsOf } from "./formula.ts";
import type { Flag } from "./remarks.ts";
import type { MarkerResult } from "./result.ts";
import type { TaskResult } from "./scheme.ts";

const NO_DESIGN =
  "No design mark can be suggested, because there is no Java source that the marker can read. Give the design mark yourself.";

/** What the teacher decides about one submission. */
export interface TeacherReview extends Omit<Figures, "daysLate"> {
  /** Counts the suggested design mark and bonus, where none is given. */
  readonly suggested?: boolean;
  /** The teacher has reviewed the flags: the marker's mark stands, or this one does. */
  readonly settled?: true | number;
}

export interface Lateness {
  readonly days?: number;
  /** Why a person must decide. */
  readonly doubt?: string;
  readonly note?: string;
}

interface Decided extends MarkerResult, Partial<Pick<Flag, "reason" | "screen">> {
  readonly status: "marked" | "needs-a-look";
  readonly teacher: TeacherReview;
  readonly daysLate?: number;
  /** The final mark. There is none while the work is flagged, or its rubric is not marked. */
  readonly mark?: number;
}

export interface Marking extends Decided {
  readonly tasks: readonly TaskResult[];
  readonly totals: Totals;
}

/** A result with its mark. Work that could not be judged has no totals. */
export type Assessment = Marking | (Decided & { readonly totals?: undefined });

/** A figure of the teacher's wins over a suggested one. */
export function designAndBonus({ design, bonus, suggested }: TeacherReview, { review }: MarkerResult) {
  return suggested ? { design: design ?? review?.design, bonus: bonus ?? review?.bonus } : { design, bonus };
}

export function finalMark(
  result: MarkerResult,
  teacher: TeacherReview = {},
  late: Lateness = {},
): Assessment {
  const { tasks, options } = result;
  const { anyOrder, design, bonus, rubric, adjustment, suggested, settled } = teacher;
  const figures = { anyOrder, rubric, adjustment, ...designAndBonus(teacher, result), daysLate: late.days };
  const totals = tasks && totalsOf(tasks, options.assignment.formula, figures);
  const isGiven = typeof settled === "number";
  const needsDesign = suggested && options.assignment.suggestsDesign;

  const notes = [...result.remarks.notes, ...(late.note ? [late.note] : [])];
  const flags = [...result.remarks.flags, ...(late.doubt ? [{ reason: late.doubt }] : [])];
  if (isGiven || (settled && totals)) {
    notes.push(...flags.splice(0).map(({ reason }) => `The teacher has reviewed this: ${reason}`));
    if (isGiven) notes.push(`The teacher has set the mark to ${settled}.`);
  } else if (settled) {
    flags.push({ reason: 'There is no mark to accept: put a number in the column "settled".' });
  } else if (needsDesign && totals?.correctness && totals.design === undefined) {
    // Design would otherwise count in full.
    flags.push({ reason: NO_DESIGN });
  }

  const decided: Decided = {
    ...result,
    remarks: { ...result.remarks, notes, flags },
    teacher: { anyOrder, design, bonus, rubric, adjustment, suggested, settled },
    daysLate: late.days,
    ...statusOf(flags),
    mark: flags.length > 0 ? undefined : isGiven ? settled : totals?.mark,
  };
  if (!tasks || !totals) return decided;
  return {
    ...decided,
    tasks,
    totals: isGiven ? { ...totals, mark: settled, markSoFar: settled, isGiven } : totals,
  };
}

function statusOf(flags: readonly Flag[]): Pick<Decided, "status" | "reason" | "screen"> {
  if (flags.length === 0) return { status: "marked" };
  const reason = flags.map((flag) => flag.reason).join(" ");
  return { status: "needs-a-look", reason, screen: flags.find((flag) => flag.screen)?.screen };
}
