import { Document, isScalar, visit } from "yaml";
import { isRecord } from "../../../core/json.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import type { AssignmentFile, Task } from "./read.ts";
import { kindOfTask } from "./tasks/kinds.ts";

export const COPY_HEADING = " The students' copy. Check your work with: trove mark THIS-FILE";

export const BUNDLE_HEADING =
  " The teacher's copy as one file. It holds the hidden cases and the model answer.";

/** Hidden tests and levels count as cases here, and so do those of a judge that is not shown. */
export const countHidden = (tasks: readonly Task[]) =>
  tasks.reduce((sum, task) => sum + (kindOfTask(task).countHidden?.(task) ?? 0), 0);

/** One file, without the hidden cases and the model answer. Written anew, since a comment or an anchor could tell of them. */
export function studentsCopy({ data, fields, tasks }: AssignmentFile): Result<string> {
  const { $schema, model, ...head } = fieldsOf(data);
  if (fields.base) return ok(asYaml(head, COPY_HEADING));
  const shownTasks = tasks.flatMap((task, at) => {
    const written = fieldsOf(itemsOf(head.tasks)[at]);
    const open = itemsOf(written.cases).filter((_, index) => !task.cases[index].hidden);
    return kindOfTask(task).forStudents(written.cases ? { ...written, cases: open } : written, task) ?? [];
  });
  if (shownTasks.every((task) => fieldsOf(task).rubric))
    return fail("bad-field", "Every case is hidden, so the students' copy would be empty.");
  const hidden = countHidden(tasks);
  const more =
    hidden > 0 ? `\n Your mark also counts ${counted(hidden, "hidden case")}, not in this copy.` : "";
  return ok(asYaml({ ...head, tasks: shownTasks }, COPY_HEADING + more));
}

/** All of the teacher's file as one text, which needs no file beside it. It is not for students. */
export const selfContained = (file: AssignmentFile) =>
  file.included.length === 0 ? file.yaml.text : bundleOf(file);

export const bundleOf = ({ data }: AssignmentFile) => asYaml(data, BUNDLE_HEADING);

function asYaml(data: unknown, heading: string): string {
  const copy = new Document(data, { schema: "failsafe", customTags: ["null"], aliasDuplicateObjects: false });
  visit(copy, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Scalar(_, scalar) {
      if (scalar.value === null) scalar.source = "";
      // An editor may trim the ends of lines, and blank lines at the end of a block are easily lost.
      else if (/^\s|[^\S\n]$|\n\n$/m.test(String(scalar.value).replace(/\n$/, "")))
        scalar.type = "QUOTE_DOUBLE";
    },
  });
  copy.commentBefore = heading;
  return copy.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

const fieldsOf = (data: unknown) => (isRecord(data) ? data : {});
const itemsOf = (data: unknown): readonly unknown[] => (Array.isArray(data) ? data : []);
