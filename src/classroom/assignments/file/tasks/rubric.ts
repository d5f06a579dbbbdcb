// A task that the teacher marks. It has no checks: its criteria are a part of the formula.
import * as v from "valibot";
import { isRecord } from "../../../../core/json.ts";
import { quote } from "../../../../core/text.ts";
import type { Criterion } from "../../../marking/formula.ts";
import { sumOf } from "../../../marking/scheme.ts";
import { isTakenHeading } from "../../../roster/enrolled.ts";
import { headingOf } from "../../../roster/sheet.ts";
import type { TaskKind } from "../kind.ts";
import type { TaskFields } from "../schema.ts";
import { inEditor, label, marks, optional } from "../values.ts";

const MOST_CRITERIA = 50;
const CRITERIA = `1 to ${MOST_CRITERIA} criteria, each with its marks, such as { Names: 10, Structure: 20 }`;

export const RUBRIC_FIELDS = {
  rubric: optional(
    "What you mark yourself: each criterion with its marks. They add up to the task's marks.",
    v.pipe(
      v.custom<Record<string, unknown>>(isRecord, CRITERIA),
      v.transform((table) => new Map(Object.entries(table))),
      v.map(label, marks),
      v.check(({ size }) => size > 0 && size <= MOST_CRITERIA, CRITERIA),
      inEditor({ type: "object", additionalProperties: { type: "number" } }),
    ),
  ),
};

export const criteriaOf = (tasks: readonly Pick<TaskFields, "name" | "rubric">[]): Criterion[] =>
  tasks.flatMap(({ name: task, rubric }) =>
    [...(rubric ?? [])].map(([name, most]) => ({ task, name, most })),
  );

export const RUBRIC: TaskKind = {
  field: "rubric",
  fault(task, file) {
    const own = criteriaOf([task]);
    const all = criteriaOf(file.tasks);
    for (const { name } of own) {
      const heading = headingOf(name);
      const fault = (why: string) => ({
        at: ["rubric", name],
        message: `A criterion's marks come from the roster's column of the same name, and ${why}. Give ${quote(name)} another name.`,
      });
      if (heading === "" || name === "__proto__") return fault("a heading needs a letter or a digit");
      if (isTakenHeading(heading)) return fault("this heading already has a meaning there");
      if (all.filter((other) => headingOf(other.name) === heading).length > 1)
        return fault("two criteria would share one column");
    }
    const sum = sumOf(own.map(({ most }) => most));
    if (sum !== task.marks)
      return {
        at: ["marks"],
        message: `The task has ${task.marks} marks, but its criteria add up to ${sum}.`,
      };
    if (!file.base && file.tasks.every(({ rubric }) => rubric))
      return { at: ["rubric"], message: "Every task is a rubric. Add a task that runs the program." };
    return undefined;
  },
  scheme: () => ({}),
  forStudents: (written) => written,
  check: async () => ({}),
};
