// How the scores of the tasks become a mark.
import { shortOf, sumOf, type TaskResult } from "./scheme.ts";

export const FULL_MARKS = 100;

/** What an assignment lays down. It is data, so that a result can carry it. */
export interface Formula {
  /** A task counts only once all earlier ones are complete. */
  readonly inOrder: boolean;
  /** The percentage of the mark that depends on the design mark. */
  readonly mostForDesign: number;
  readonly mostBonus: number;
  readonly percentOffADay: number;
  /** What the teacher marks. These marks count beside those of the tasks that are checked. */
  readonly rubric?: readonly Criterion[];
}

export interface Criterion {
  /** The rubric task that it is a part of. */
  readonly task: string;
  /** No other criterion of the assignment has it. */
  readonly name: string;
  readonly most: number;
}

/** By the names of the criteria. */
export type RubricMarks = Readonly<Record<string, number>>;

export const USUAL_FORMULA: Formula = { inOrder: false, mostForDesign: 50, mostBonus: 3, percentOffADay: 20 };

export interface Figures {
  /** Counts every task, also after an incomplete one. */
  readonly anyOrder?: boolean;
  /** Left out, design takes nothing off. */
  readonly design?: number;
  readonly bonus?: number;
  readonly rubric?: RubricMarks;
  /** Added to the mark before lateness is taken off. It may be negative. */
  readonly adjustment?: number;
  readonly daysLate?: number;
}

/** In the marks of the tasks, which need not add up to 100. */
export interface RubricTotals {
  /** One that is not marked yet has no `marks`. */
  readonly criteria: readonly (Criterion & { readonly marks?: number })[];
  readonly given: number;
  readonly most: number;
  /** What the checked tasks earn, and the most for them and the rubric together. */
  readonly fromTasks: number;
  readonly outOf: number;
}

/** All are out of 100, whatever the tasks' marks add up to. */
export interface Totals {
  /** The tasks up to the first incomplete one, that one included. */
  readonly inOrder: number;
  readonly anyOrder: number;
  /** How many tasks, from the first, make up `correctness`. */
  readonly countedTasks: number;
  readonly correctness: number;
  /** The design mark that counted, if any did. */
  readonly design?: number;
  /** As much of the bonus as counts: none until every task is complete. */
  readonly bonus: number;
  readonly rubric?: RubricTotals;
  /** There is none until every criterion of the rubric is marked. */
  readonly mark?: number;
  /** The mark if each unmarked criterion got 0. */
  readonly markSoFar: number;
  /** The teacher has set the mark, so it does not follow from the rest. */
  readonly isGiven?: boolean;
}

export const isComplete = (tasks: readonly TaskResult[]) => tasks.every(({ score, max }) => score === max);

const percent = (earned: number, most: number) =>
  earned === most ? FULL_MARKS : shortOf(FULL_MARKS, (FULL_MARKS * earned) / most);

/** Some scores as a percentage of all the tasks' marks. */
export function percentOf(scores: readonly number[], tasks: readonly TaskResult[]): number {
  return percent(sumOf(scores), sumOf(tasks.map(({ max }) => max)));
}

/** A criterion may be called `constructor`. */
export const marksFor = (name: string, given: RubricMarks = {}) =>
  Object.hasOwn(given, name) ? given[name] : undefined;

function rubricTotals(
  rubric: readonly Criterion[],
  given: RubricMarks | undefined,
  tasks: readonly TaskResult[],
  countedTasks: number,
): RubricTotals {
  const criteria = rubric.map((criterion) => {
    const marks = marksFor(criterion.name, given);
    // The assignment may have been changed since the marks were given, and they may then be too many.
    return { ...criterion, marks: marks !== undefined && marks <= criterion.most ? marks : undefined };
  });
  const most = sumOf(rubric.map((criterion) => criterion.most));
  return {
    criteria,
    given: sumOf(criteria.map(({ marks = 0 }) => marks)),
    most,
    fromTasks: sumOf(tasks.slice(0, countedTasks).map(({ score }) => score)),
    outOf: sumOf([most, ...tasks.map(({ max }) => max)]),
  };
}

export function totalsOf(tasks: readonly TaskResult[], formula: Formula, figures: Figures = {}): Totals {
  const scores = tasks.map(({ score }) => score);
  const sumOfFirst = (count: number) => percentOf(scores.slice(0, count), tasks);
  const reached = tasks.findIndex(({ score, max }) => formula.inOrder && score < max) + 1 || tasks.length;
  const countedTasks = figures.anyOrder ? tasks.length : reached;
  const correctness = sumOfFirst(countedTasks);
  const { design, adjustment = 0, daysLate = 0 } = figures;
  const rubric = formula.rubric?.length
    ? rubricTotals(formula.rubric, figures.rubric, tasks, countedTasks)
    : undefined;
  const earned = rubric ? percent(sumOf([rubric.fromTasks, rubric.given]), rubric.outOf) : correctness;
  const bonus = isComplete(tasks) ? (figures.bonus ?? 0) : 0;
  const lostForDesign = design === undefined ? 0 : formula.mostForDesign - design;
  const withBonus = Math.min(FULL_MARKS, (earned * (100 - lostForDesign)) / 100 + bonus);
  const onTime = Math.max(0, Math.min(FULL_MARKS, withBonus + adjustment));
  const markSoFar = Math.round(onTime * Math.max(0, 100 - formula.percentOffADay * daysLate)) / 100;
  const mark = rubric?.criteria.some(({ marks }) => marks === undefined) ? undefined : markSoFar;
  const [inOrder, anyOrder] = [reached, tasks.length].map(sumOfFirst);
  return { inOrder, anyOrder, countedTasks, correctness, design, bonus, rubric, mark, markSoFar };
}
