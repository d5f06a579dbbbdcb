import { groupBy } from "../../core/groups.ts";
import type { Run } from "./runner.ts";

/** A marking scheme: for each check, its task, its marks and what it asks. Tasks stand in order. */
export type Scheme<Check extends string> = Readonly<
  Record<Check, readonly [task: string, marks: number, title: string]>
>;

/** Why a check failed. */
export interface Finding {
  readonly run: Run;
  /** One sentence on the likely cause. */
  readonly cause: string;
  /** The game as it would look on screen, up to the first difference. */
  readonly screen: string;
  readonly difference?: Difference;
  /** The state of the game where it went wrong, as lines of text under a title. */
  readonly picture?: string;
  /** The teacher's own advice. */
  readonly hint?: string;
  /** Of a hidden case: only the cause holds anything, and no command repeats it. */
  readonly isHidden?: true;
}

export interface Difference {
  readonly kind: "text" | "map";
  readonly expected: string;
  readonly actual: string;
  /** For a map: the last one that was right, and the key that was to change it. */
  readonly before?: { readonly map: string; readonly key: string };
}

export type Verdict<Check extends string> =
  | { readonly status: "passed" }
  /** With a `share`, it still earns that part of its marks. */
  | { readonly status: "failed"; readonly finding: Finding; readonly share?: number }
  /** Another check's mistake made this one impossible. */
  | { readonly status: "blocked"; readonly by: Check };

export type Verdicts<Check extends string> = Partial<Record<Check, Verdict<Check>>>;

export const PASSED = { status: "passed" } as const;
export const failed = (finding: Finding, share?: number) =>
  ({ status: "failed", finding, ...(share ? { share } : {}) }) as const;
export const blockedBy = <Check extends string>(by: Check) => ({ status: "blocked", by }) as const;

/** Here a blocked check names the task at fault. */
export type CheckResult = { readonly title: string; readonly marks: number } & Verdict<string>;

export interface TaskResult {
  readonly name: string;
  readonly score: number;
  readonly max: number;
  readonly checks: readonly CheckResult[];
}

/** To two decimals, as every figure in a report is. */
export const rounded = (marks: number) => Math.round(marks * 100) / 100;
export const sumOf = (marks: readonly number[]) => rounded(marks.reduce((sum, more) => sum + more, 0));
/** Rounding never makes full marks of less. */
export const shortOf = (full: number, marks: number) => rounded(Math.min(marks, full - 0.01));
export const marksOf = (checks: readonly CheckResult[]) => sumOf(checks.map(({ marks }) => marks));

export const earnedBy = (check: CheckResult) =>
  check.marks * (check.status === "passed" ? 1 : check.status === "failed" ? (check.share ?? 0) : 0);
export const lostBy = (checks: readonly CheckResult[]) =>
  sumOf(checks.map((check) => check.marks - earnedBy(check)));

export const failuresOf = ({ checks }: TaskResult) => checks.filter((check) => check.status === "failed");
export const hasFailed = (task: TaskResult) => failuresOf(task).length > 0;

export const checksOf = <Check extends string>(scheme: Scheme<Check>) => Object.keys(scheme) as Check[];
export const checksByTask = <Check extends string>(scheme: Scheme<Check>) =>
  groupBy(checksOf(scheme), (check) => scheme[check][0]);

/** A check with no verdict never got its turn, so the first mistake blocks it. */
export function tally<Check extends string>(scheme: Scheme<Check>, verdicts: Verdicts<Check>): TaskResult[] {
  const checks = checksOf(scheme);
  const firstFailed = checks.find((check) => verdicts[check]?.status === "failed") ?? checks[0];
  const atFault = (check: Check) => {
    const chain = new Set([check]);
    for (const next of chain) {
      const verdict = verdicts[next];
      if (verdict?.status === "failed") return next;
      if (verdict?.status === "blocked") chain.add(verdict.by);
    }
    return firstFailed;
  };
  const resultOf = (check: Check): CheckResult => {
    const [, marks, title] = scheme[check];
    const verdict = verdicts[check];
    if (verdict && verdict.status !== "blocked") return { title, marks, ...verdict };
    return { title, marks, ...blockedBy(scheme[atFault(check)][0]) };
  };
  return [...checksByTask(scheme)].map(([name, own]) => {
    const results = own.map(resultOf);
    const earned = results.reduce((sum, check) => sum + earnedBy(check), 0);
    const max = marksOf(results);
    const score = results.every(({ status }) => status === "passed") ? max : shortOf(max, earned);
    return { name, score, max, checks: results };
  });
}
