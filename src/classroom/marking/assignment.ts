import type { Review, ReviewPlan } from "../review/review.ts";
import type { Remarks } from "./remarks.ts";
import type { Runner } from "./runner.ts";
import { rounded, type Scheme, shortOf, type TaskResult, type Verdicts } from "./scheme.ts";

export interface Assignment {
  /** What names it after `trove mark`, and in the JSON report. */
  readonly name: string;
  readonly title: string;
  /** Of a teacher's own file. It holds the hidden cases, so it is for no report. */
  readonly fileText?: string;
  readonly scheme: Scheme<string>;
  readonly policy: Policy;
  readonly javaDriver?: JavaDriver;
  readonly review?: ReviewPlan;
  /** How many regulation Pacman maps are to be handed in. */
  readonly maps?: number;
  /** Runs the program, and gives a verdict on each check of the scheme that it could try, or throws `CannotTell`. */
  check(runner: Runner, options: CheckOptions, remarks: Remarks): Promise<Verdicts<string>>;
}

/** A teacher's cases are written out, so a seed varies nothing in them. */
export const usesSeed = ({ fileText }: Assignment) => fileText === undefined;

/** Plays a Java program that has no `main` yet. */
export interface JavaDriver {
  /** The class that it needs. Its `main` gets this name, with the package. */
  readonly drives: string;
  /** Of a class `TroveDriver`. */
  readonly source: string;
}

/** An assignment heeds those that mean something to it, and finds out for itself what is left out. */
export interface CheckOptions {
  readonly seed: string;
  /** White space makes no difference. */
  readonly looseSpace?: boolean;
  /** Reports on hidden cases as on any other. */
  readonly showHidden?: boolean;
  /** Keys are typed in lower case. */
  readonly lowerCase?: boolean;
  /** Where in its folder the program expects its map. */
  readonly mapName?: string;
  /** How the program gets its map. */
  readonly map?: "argument" | "file" | "question";
  /** The line ends of the maps that it is given. */
  readonly lineEnds?: "lf" | "crlf";
  /** The program's own key for each of the assignment's: `{ U: "w" }`. */
  readonly keys?: Readonly<Record<string, string>>;
  /** What to type at a question that holds these words, in any letter case. */
  readonly answers?: Readonly<Record<string, string>>;
}

export const DEFAULT_TIMEOUT_SECONDS = 5;

/** What the assignment lays down. */
interface Policy {
  /** A task counts only once all earlier ones are complete. */
  readonly inOrder: boolean;
  readonly percentOffADay: number;
}

/** What the teacher decides. */
export interface Adjustments {
  /** Counts every task, also after an incomplete one. */
  readonly anyOrder?: boolean;
  /** From 0 to 50. Left out, design takes nothing off. */
  readonly design?: number;
  readonly bonus?: number;
  /** Counts the review's design mark and bonus, where none is given. */
  readonly suggested?: boolean;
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
  /** As much of the teacher's bonus as counts: none until every task is complete. */
  readonly bonus: number;
  readonly mark: number;
  /** The teacher has set the mark, so it does not follow from the rest. */
  readonly isGiven?: boolean;
}

export const FULL_MARKS = 100;
export const MOST_FOR_DESIGN = 50;
export const MOST_BONUS = 3;
export const PERCENT_OFF_A_DAY = 20;

/** A figure of the teacher's wins over a suggested one. */
export function designAndBonus({ design, bonus, suggested }: Adjustments, review?: Review) {
  return suggested ? { design: design ?? review?.design, bonus: bonus ?? review?.bonus } : { design, bonus };
}

/** Some scores as a percentage of all the tasks' marks. */
export function percentOf(scores: readonly number[], tasks: readonly TaskResult[]): number {
  const sum = (marks: readonly number[]) => rounded(marks.reduce((total, more) => total + more, 0));
  const [earned, most] = [sum(scores), sum(tasks.map(({ max }) => max))];
  return earned === most ? FULL_MARKS : shortOf(FULL_MARKS, (FULL_MARKS * earned) / most);
}

export function totalsOf(
  tasks: readonly TaskResult[],
  policy: Policy,
  adjustments: Adjustments,
  review?: Review,
): Totals {
  const sumOfFirst = (count: number) =>
    percentOf(
      tasks.slice(0, count).map(({ score }) => score),
      tasks,
    );
  const reached = tasks.findIndex(({ score, max }) => policy.inOrder && score < max) + 1 || tasks.length;
  const countedTasks = adjustments.anyOrder ? tasks.length : reached;
  const correctness = sumOfFirst(countedTasks);
  const { daysLate = 0 } = adjustments;
  const { design, bonus: offered = 0 } = designAndBonus(adjustments, review);
  const bonus = tasks.every(({ score, max }) => score === max) ? offered : 0;
  const onTime = Math.min(FULL_MARKS, (correctness * (50 + (design ?? MOST_FOR_DESIGN))) / 100 + bonus);
  const mark = Math.round(onTime * Math.max(0, 100 - policy.percentOffADay * daysLate)) / 100;
  return {
    inOrder: sumOfFirst(reached),
    anyOrder: sumOfFirst(tasks.length),
    countedTasks,
    correctness,
    design,
    bonus,
    mark,
  };
}
