// A file that starts from a built-in assignment, and changes its marks, bans, lateness or teams.
import { oneOf } from "../../../core/schema.ts";
import { listed, quote } from "../../../core/text.ts";
import type { Assignment } from "../../marking/assignment.ts";
import { checksByTask, type Scheme } from "../../marking/scheme.ts";
import type { ReviewPlan } from "../../review/review.ts";
import type { AssignmentName } from "../built-in.ts";
import { HUNT_ASSIGNMENT } from "../hunt/mark.ts";
import { PACMAN_ASSIGNMENT } from "../pacman/mark.ts";
import { STONES_ASSIGNMENT } from "../stones/mark.ts";
import type { Fault } from "./kind.ts";
import type { Fields } from "./schema.ts";
import { optional } from "./values.ts";

/** A file is read in one go, so these cannot be loaded on demand. */
const BASES: Readonly<Record<AssignmentName, Assignment>> = {
  stones: STONES_ASSIGNMENT,
  pacman: PACMAN_ASSIGNMENT,
  hunt: HUNT_ASSIGNMENT,
};

export const BASE_FIELDS = {
  base: optional(
    "A built-in assignment to start from. Each task then changes the marks of one of its tasks, or adds a rubric.",
    oneOf(Object.keys(BASES) as AssignmentName[]),
  ),
};

const BUILT_IN_DECIDES = ["language", "starter", "supplied", "model", "ignore", "tolerance"] as const;
const RUBRIC_TASK_FIELDS = ["name", "marks", "rubric"];

export function faultOfBase(file: Fields): Fault | undefined {
  if (!file.base)
    return file.tasks.length > 0
      ? undefined
      : { at: ["tasks"], message: '"tasks" must be a list of one or more tasks, each after a dash.' };
  const { title, scheme } = BASES[file.base];
  const unusable = (field: string) =>
    `"${field}" cannot be used with "base", because ${title} has its own checks and files.`;
  const field = BUILT_IN_DECIDES.find((name) => file[name]);
  if (field) return { at: [field], message: unusable(field) };
  const names = [...checksByTask(scheme).keys()];
  for (const [index, task] of file.tasks.entries()) {
    const fault = (at: string, message: string) => ({ at: ["tasks", index, at], message });
    const [other] =
      Object.entries(task).find(([name, value]) => value && !RUBRIC_TASK_FIELDS.includes(name)) ?? [];
    if (other) return fault(other, unusable(other));
    if (task.rubric && names.includes(task.name))
      return fault("name", `${title} already has a task ${quote(task.name)}. Give the rubric another name.`);
    if (!task.rubric && !names.includes(task.name)) {
      const known = listed(names.map((name) => quote(name)));
      return fault(
        "name",
        `${title} has no task ${quote(task.name)}. Its tasks are ${known}. A new task needs a "rubric".`,
      );
    }
  }
  return undefined;
}

/** A task's checks keep their shares of its marks. */
function withMarks(scheme: Scheme<string>, { tasks }: Fields): Scheme<string> {
  const checks = [...checksByTask(scheme)].flatMap(([name, own]) => {
    const before = own.reduce((sum, check) => sum + scheme[check][1], 0);
    const after = tasks.find((task) => task.name === name)?.marks ?? before;
    return own.map(
      (check) => [check, [name, (scheme[check][1] * after) / before, scheme[check][2]]] as const,
    );
  });
  return { ...scheme, ...Object.fromEntries(checks) };
}

/** Where the built-in assignment reviews only Java, so do its new rules. */
function withRules(review: ReviewPlan | undefined, { banned, required }: Fields): ReviewPlan | undefined {
  if (review) return { ...review, banned: banned ?? review.banned, required: required ?? review.required };
  if (!banned?.length && !required?.length) return undefined;
  return { banned: banned ?? [], required: required ?? [], inAnyLanguage: true };
}

/** The built-in assignment with this file's marks, rules and addition to the sheet. */
export function baseOf(name: AssignmentName, file: Fields): Assignment {
  const base = BASES[name];
  const { handout } = base;
  return {
    ...base,
    base: name,
    usesSeed: true,
    scheme: withMarks(base.scheme, file),
    review: withRules(base.review, file),
    handout:
      handout &&
      (async (terms, language) => {
        const { sheet, files } = await handout(terms, language);
        return { sheet: file.sheet ? `${sheet.trimEnd()}\n\n${file.sheet.trim()}\n` : sheet, files };
      }),
  };
}
