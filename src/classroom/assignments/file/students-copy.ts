import { Document, isScalar, visit } from "yaml";
import { isRecord } from "../../../core/json.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import type { AssignmentFile } from "./read.ts";

export const COPY_HEADING = " The students' copy. Check your work with: trove mark THIS-FILE";

/** Written anew from the data: a comment or an anchor could tell of a hidden case. */
export function studentsCopy({ yaml, cases }: AssignmentFile): Result<string> {
  const hidden = cases.filter((one) => one.hidden);
  if (hidden.length === cases.length)
    return fail("bad-field", "Every case is hidden, so the students' copy would be empty.");
  const isShown = (task: number, index: number) =>
    !hidden.some(({ path }) => path[1] === task && path[3] === index);
  const { $schema, tasks, ...head } = fieldsOf(yaml.data);
  const shownTasks = itemsOf(tasks)
    .map(fieldsOf)
    .map((task, at) => ({ ...task, cases: itemsOf(task.cases).filter((_, index) => isShown(at, index)) }))
    .filter((task) => task.cases.length > 0);

  const copy = new Document(
    { ...head, tasks: shownTasks },
    { schema: "failsafe", customTags: ["null"], aliasDuplicateObjects: false },
  );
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
  const more =
    hidden.length > 0
      ? `\n Your mark also counts ${counted(hidden.length, "hidden case")}, not in this copy.`
      : "";
  copy.commentBefore = COPY_HEADING + more;
  return ok(copy.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false }));
}

const fieldsOf = (data: unknown) => (isRecord(data) ? data : {});
const itemsOf = (data: unknown): readonly unknown[] => (Array.isArray(data) ? data : []);
