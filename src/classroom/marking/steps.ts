// The arithmetic of a mark as plain data, so that every report tells it in the same way.
import { counted } from "../../core/text.ts";
import { designAndBonus, type Marking } from "./final-mark.ts";
import { FULL_MARKS } from "./formula.ts";

export interface Step {
  readonly kind: "correctness" | "rubric" | "design" | "bonus" | "adjustment" | "late";
  /** What this step does to the figure before it, such as `× (50 + design 40) / 100`. */
  readonly text: string;
}

/** How `totals.mark` comes about. There are no steps while the rubric is unmarked, or if the teacher set the mark. */
export function stepsOf(marking: Marking): Step[] {
  const { options, totals, teacher, daysLate } = marking;
  if (totals.isGiven || totals.mark === undefined) return [];
  const { mostForDesign, percentOffADay } = options.assignment.formula;
  const { design, bonus } = designAndBonus(teacher, marking);
  const { rubric } = totals;
  const { adjustment } = teacher;
  const step = (kind: Step["kind"], text: string | false | 0 | undefined) => (text ? [{ kind, text }] : []);
  return [
    ...step("correctness", !rubric && `${totals.correctness}`),
    ...step(
      "rubric",
      rubric && `(tasks ${rubric.fromTasks} + rubric ${rubric.given}) / ${rubric.outOf} × ${FULL_MARKS}`,
    ),
    ...step("design", design !== undefined && `× (${100 - mostForDesign} + design ${design}) / 100`),
    ...step("bonus", totals.bonus && `+ bonus ${bonus}, at most ${FULL_MARKS}`),
    ...step("bonus", bonus && !totals.bonus && "no bonus until every task is complete"),
    ...step(
      "adjustment",
      adjustment && `${adjustment < 0 ? "−" : "+"} ${Math.abs(adjustment)} from comments`,
    ),
    ...step(
      "late",
      daysLate && `less ${Math.min(100, daysLate * percentOffADay)}% for ${counted(daysLate, "day")} late`,
    ),
  ];
}

/** The steps on one line. Those that are words follow a comma. */
export const inOneLine = (steps: readonly Step[]) =>
  steps
    .map(({ text }, index) => (index === 0 ? text : `${/^\p{L}/u.test(text) ? "," : ""} ${text}`))
    .join("");
