// How the scores of the tasks become a mark.
import { rounded, shortOf, type TaskResult } from "./scheme.ts";

export const FULL_MARKS = 100;

/** What an assignment lays down. It is data, so that a result can carry it. */
export interface Formula {
  /** A task counts only once all earlier ones are complete. */
  readonly inOrder: boolean;
  /** The percentage of the mark that depends on the design mark. */
  readonly mostForDesign: number;
  readonly mostBonus: number;
  readonly percentOffADay: number;
}

export const USUAL_FORMULA: Formula = { inOrder: false, mostForDesign: 50, mostBonus: 3, percentOffADay: 20 };

export interface Figures {
  /** Counts every task, also after an incomplete one. */
  readonly anyOrder?: boolean;
  /** Left out, design takes nothing off. */
  readonly design?: number;
  readonly bonus?: number;
  readonly daysLate?: number;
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
  readonly mark: number;
  /** The teacher has set the mark, so it does not follow from the rest. */
  readonly isGiven?: boolean;
}

export const isComplete = (tasks: readonly TaskResult[]) => tasks.every(({ score, max }) => score === max);

/** Some scores as a percentage of all the tasks' marks. */
export function percentOf(scores: readonly number[], tasks: readonly TaskResult[]): number {
  const sum = (marks: readonly number[]) => rounded(marks.reduce((total, more) => total + more, 0));
  const [earned, most] = [sum(scores), sum(tasks.map(({ max }) => max))];
  return earned === most ? FULL_MARKS : shortOf(FULL_MARKS, (FULL_MARKS * earned) / most);
}

export function totalsOf(tasks: readonly TaskResult[], formula: Formula, figures: Figures = {}): Totals {
  const scores = tasks.map(({ score }) => score);
  const sumOfFirst = (count: number) => percentOf(scores.slice(0, count), tasks);
  const reached = tasks.findIndex(({ score, max }) => formula.inOrder && score < max) + 1 || tasks.length;
  const countedTasks = figures.anyOrder ? tasks.length : reached;
  const correctness = sumOfFirst(countedTasks);
  const { design, daysLate = 0 } = figures;
  const bonus = isComplete(tasks) ? (figures.bonus ?? 0) : 0;
  const lostForDesign = design === undefined ? 0 : formula.mostForDesign - design;
  const onTime = Math.min(FULL_MARKS, (correctness * (100 - lostForDesign)) / 100 + bonus);
  const mark = Math.round(onTime * Math.max(0, 100 - formula.percentOffADay * daysLate)) / 100;
  const [inOrder, anyOrder] = [reached, tasks.length].map(sumOfFirst);
  return { inOrder, anyOrder, countedTasks, correctness, design, bonus, mark };
}
