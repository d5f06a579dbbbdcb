// What an assignment file holds. The reader and the JSON Schema for editors both come from this.
import * as v from "valibot";
import { isRecord } from "../../../core/json.ts";
import { fields, oneOf } from "../../../core/schema.ts";
import { splitLines } from "../../../core/text.ts";
import { BANNABLE } from "../../review/review.ts";

export const ASSIGNMENT_VERSION = 1;

/** Every value reaches us as text, while an editor sees YAML's types. This says what the editor is to accept. */
const inEditor = <Value>(jsonSchema: Record<string, unknown>) =>
  v.metadata<Value, Record<string, unknown>>(jsonSchema);
const ANY_SCALAR = ["string", "number", "boolean", "null"];

const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
/** A field with nothing after its colon counts as left out. */
const optional = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  about(description, v.nullish(schema));

const text = v.pipe(
  v.string("text (put it in quotes if it holds a colon or a bracket)"),
  inEditor({ type: ANY_SCALAR }),
);
const label = v.pipe(text, v.trim(), v.regex(/^[^\p{Cc}]{1,200}$/u, "one line of 1 to 200 characters"));
const yesOrNo = v.pipe(
  v.string("true or false"),
  v.check((word) => /^(true|false|yes|no)$/i.test(word), "true or false"),
  v.transform((word) => /^(true|yes)$/i.test(word)),
  inEditor({ type: "boolean" }),
);

function number(
  form: RegExp,
  minimum: number,
  maximum: number,
  expected: string,
  type: string | string[] = "number",
) {
  const read = (written: string) => Number.parseFloat(written);
  return v.pipe(
    v.string(expected),
    v.check(
      (written) => form.test(written) && read(written) >= minimum && read(written) <= maximum,
      expected,
    ),
    v.transform(read),
    inEditor({ type, minimum, maximum }),
  );
}

/** A list, or one item without the brackets. */
const someOf = <Word extends string>(words: readonly Word[]) =>
  v.pipe(
    v.unknown(),
    v.transform((given) => (Array.isArray(given) ? given : [given])),
    v.array(oneOf(words)),
    inEditor({ type: ["string", "array"], anyOf: [{ enum: words }, { type: "array" }] }),
  );

/** A list of lines, or one text that holds them. */
const lines = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? [given] : given)),
  v.array(text, "a list of lines, such as [Ada, 36]"),
  v.transform((items) => items.flatMap((item) => splitLines(item.replace(/\n$/, "")))),
  inEditor({ type: [...ANY_SCALAR, "array"], items: { type: ANY_SCALAR } }),
);

/** Devices on Windows, folders that a scratch copy only links to, and names that an object cannot hold. */
const RESERVED =
  /^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|node_modules|\.?venv|__proto__|prototype|constructor)$/i;
const isInside = (path: string) =>
  path.length <= 200 &&
  path
    .split("/")
    .every((part) => /^[^\p{Cc}\\:*?"<>|]*[^\p{Cc}\\:*?"<>|. ]$/u.test(part) && !RESERVED.test(part));

const FILES = "file names, each with a colon and its text";
const files = <Content extends v.GenericSchema>(content: Content) =>
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord, FILES),
    v.transform((table) => new Map(Object.entries(table))),
    v.map(
      v.pipe(v.string(), v.check(isInside, "a file inside the program's folder, such as data/in.txt")),
      content,
    ),
    inEditor({ type: "object", additionalProperties: { type: ANY_SCALAR } }),
  );

const TOLERANCE = "a number such as 0.01, or a share such as 1%";
const COMPARISON = {
  ignore: optional("Differences that pass: case, space, or both.", someOf(["case", "space"])),
  tolerance: optional(
    `How far a number may be off: ${TOLERANCE}.`,
    v.pipe(
      v.string(TOLERANCE),
      v.check((written) => /^(\d+(\.\d+)?|\.\d+)(e-?\d\d?)? ?%?$/i.test(written), TOLERANCE),
      v.transform((written) => ({ amount: Number.parseFloat(written), isPercent: written.endsWith("%") })),
      inEditor({ type: ["number", "string"], minimum: 0 }),
    ),
  ),
};

const CASE = fields({
  name: optional("What reports call the case. Students see it even if the case is hidden.", label),
  hidden: optional("Students see only its name and verdict, and their copy leaves it out.", yesOrNo),
  args: optional("Added to the program's command.", v.array(text, "a list of words, such as [-n, 3]")),
  files: optional(
    "Files that the program finds in its folder: each name with its text.",
    files(v.nullable(text, "")),
  ),
  input: optional("The lines typed, each as it is written.", lines),
  expect: optional("All that the program prints. trove record fills this in.", text),
  lines: optional("Texts that must be printed in this order, each within a line.", lines),
  pattern: optional("A regular expression (RE2) that must match somewhere in the output.", text),
  writes: optional(
    "Files that the program must write. trove record fills in their text.",
    files(v.nullable(text)),
  ),
  exitCode: optional(
    "The code that the program must end with.",
    number(/^\d+$/, 0, 255, "a whole number from 0 to 255", "integer"),
  ),
  hint: optional("Shown when the case fails, unless it is hidden.", text),
  ...COMPARISON,
});

const TASK = fields({
  name: about("What reports call the task.", label),
  marks: about(
    "Shared equally among its cases.",
    number(/^\d+(\.\d\d?)?$/, 0.01, 10_000, "a number above 0 and up to 10,000, with at most two decimals"),
  ),
  cases: optional("Each is one run of the program.", v.array(CASE, "a list of cases, each after a dash")),
  ...COMPARISON,
});

const TASKS = "a list of one or more tasks, each after a dash";
export const ASSIGNMENT_FILE = fields({
  $schema: optional("Where an editor finds this schema.", text),
  trovekit: about("Says what kind of file this is.", v.literal("assignment", '"assignment"')),
  version: about(
    "The version of the format.",
    number(/^\d+$/, 1, ASSIGNMENT_VERSION, `${ASSIGNMENT_VERSION}`, "integer"),
  ),
  title: about("The heading of each report.", label),
  inOrder: optional("A task counts only once all earlier ones are complete.", yesOrNo),
  latePenalty: optional(
    "The percentage of the mark that each day late costs. 20 if left out.",
    number(/^\d+(\.\d+)? ?%?$/, 0, 100, "a percentage from 0 to 100", ["number", "string"]),
  ),
  banned: optional("Features of Java whose use needs a look.", someOf(BANNABLE)),
  ...COMPARISON,
  tasks: about("The parts of the assignment.", v.pipe(v.array(TASK, TASKS), v.nonEmpty(TASKS))),
});

export type Fields = v.InferOutput<typeof ASSIGNMENT_FILE>;
export type CaseFields = v.InferOutput<typeof CASE>;
