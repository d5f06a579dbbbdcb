import type { Assignment } from "../marking/assignment.ts";
import { Remarks } from "../marking/remarks.ts";
import type { Verdict, Verdicts } from "../marking/scheme.ts";

/** What one lesson adds to a program. */
interface Step {
  readonly title: string;
  readonly checks: readonly string[];
}

/**
 * The part of an assignment that the lessons have come to, with a task for each lesson, judged by the assignment's
 * own marker. `known` is what the lessons settle, and the marker would otherwise have to find out.
 */
export function soFar<Own>(
  whole: Assignment<Own>,
  steps: readonly Step[],
  known: Partial<Own> = {},
): Assignment<Own> {
  const scheme = Object.fromEntries(
    steps.flatMap(({ title, checks }) =>
      checks.map((check) => {
        const [, marks, asks] = whole.scheme[check];
        return [check, [title, marks, asks] as const];
      }),
    ),
  );
  const checks = Object.keys(scheme);
  return {
    ...whole,
    scheme,
    async check(runner, options) {
      // Its remarks take the program for a finished one.
      const verdicts = await whole.check(runner, { ...options, ...known }, new Remarks());
      return Object.fromEntries(checks.map((check) => [check, verdictWithin(checks, verdicts, check)]));
    },
  };
}

/** A check that is blocked by a later lesson's takes over that one's finding, which would not be shown otherwise. */
function verdictWithin(
  checks: readonly string[],
  verdicts: Verdicts<string>,
  check: string,
): Verdict<string> | undefined {
  const chain = new Set([check]);
  for (const next of chain) {
    const verdict = verdicts[next];
    if (verdict?.status === "blocked" && !checks.includes(verdict.by)) chain.add(verdict.by);
    else return next !== check && verdict?.status === "passed" ? undefined : verdict;
  }
  return undefined;
}
