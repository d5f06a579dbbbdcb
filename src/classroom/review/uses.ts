// From the features that a program uses to what the assignment bans and requires, in any language.
import { firstOfEach } from "../../core/groups.ts";
import type { Feature, Review, ReviewPlan } from "./review.ts";

export interface Use {
  /** A word of `FEATURES`, a call as it is written (`names.sort()`), or `import math`. */
  readonly feature: Feature;
  readonly file: string;
  readonly line: number;
  /** It calls a function of the program's own, which a ban on that name does not mean. */
  readonly isOwn?: boolean;
}

/** A call from one of the program's functions to another. Overloads and methods have keys of their own. */
export interface OwnCall extends Pick<Use, "file" | "line"> {
  readonly caller: string;
  readonly callee: string;
}

/** The calls from which the caller is reached again. */
export function recursionIn(calls: readonly OwnCall[]): Use[] {
  const callees = new Map<string, Set<string>>();
  for (const { caller, callee } of calls) callees.set(caller, (callees.get(caller) ?? new Set()).add(callee));
  function leadsBack({ caller, callee }: OwnCall): boolean {
    const reached = new Set([callee]);
    for (const one of reached) for (const next of callees.get(one) ?? []) reached.add(next);
    return reached.has(caller);
  }
  return calls.filter(leadsBack).map(({ file, line }) => ({ feature: "recursion", file, line }));
}

/** `sort()` means any call of that name, and `import os` means `os.path` too. */
function isMeant(wanted: Feature, { feature }: Use): boolean {
  if (wanted.startsWith("import ")) return `${feature}.`.startsWith(`${wanted}.`);
  return wanted.endsWith("()") ? `.${feature}`.endsWith(`.${wanted}`) : feature === wanted;
}

export function judgeUses(uses: readonly Use[], plan: ReviewPlan): Pick<Review, "findings" | "missing"> {
  const findings = [...new Set(plan.banned)].flatMap((rule) =>
    firstOfEach(
      uses.filter((use) => !use.isOwn && isMeant(rule, use)),
      ({ file, line }) => `${line} ${file}`,
    ).map(({ file, line }) => ({
      rule,
      file,
      line,
      message: `This line uses ${rule}, which the assignment bans. Solve it another way.`,
    })),
  );
  const missing = [...new Set(plan.required)].filter((feature) => !uses.some((use) => isMeant(feature, use)));
  return { findings, ...(missing.length > 0 && { missing }) };
}
