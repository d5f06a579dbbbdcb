import type { Assignment, CheckOptions } from "../marking/assignment.ts";
import { Remarks } from "../marking/remarks.ts";
import type { Verdict, Verdicts } from "../marking/scheme.ts";

/**
 * The part of an assignment that the lessons have come to, judged by the assignment's own marker. `known` is what
 * the lessons settle, and the marker would otherwise have to find out.
 */
export function soFar(
  whole: Assignment,
  checks: readonly string[],
  known: Partial<CheckOptions> = {},
): Assignment {
  return {
    ...whole,
    scheme: Object.fromEntries(Object.entries(whole.scheme).filter(([check]) => checks.includes(check))),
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
