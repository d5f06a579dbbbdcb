// The kinds of value that the fields of an assignment file have.
import * as v from "valibot";
import { isRecord } from "../../../core/json.ts";
import { oneOf } from "../../../core/schema.ts";
import { splitLines } from "../../../core/text.ts";

/** Every value reaches us as text, while an editor sees YAML's types. This says what the editor is to accept. */
export const inEditor = <Value>(jsonSchema: Record<string, unknown>) =>
  v.metadata<Value, Record<string, unknown>>(jsonSchema);
export const ANY_SCALAR = ["string", "number", "boolean", "null"];

export const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
/** A field with nothing after its colon counts as left out. */
export const optional = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  about(description, v.nullish(schema));

/** `{ file: NAME }` may stand for a text. The reader has put the text in its place by now. */
const TEXT_IN_EDITOR = {
  type: [...ANY_SCALAR, "object"],
  properties: { file: { type: "string", description: "A file beside the assignment that holds the text." } },
  required: ["file"],
  additionalProperties: false,
};

export const text = v.pipe(
  v.string("text (put it in quotes if it holds a colon or a bracket)"),
  inEditor(TEXT_IN_EDITOR),
);
export const label = v.pipe(
  text,
  v.trim(),
  v.regex(/^[^\p{Cc}]{1,200}$/u, "one line of 1 to 200 characters"),
);
export const yesOrNo = v.pipe(
  v.string("true or false"),
  v.check((word) => /^(true|false|yes|no)$/i.test(word), "true or false"),
  v.transform((word) => /^(true|yes)$/i.test(word)),
  inEditor({ type: "boolean" }),
);

export function number(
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

export const marks = number(
  /^\d+(\.\d\d?)?$/,
  0.01,
  10_000,
  "a number above 0 and up to 10,000, with at most two decimals",
);

/** A list, or one item without the brackets. */
export const someOf = <Word extends string>(words: readonly Word[]) =>
  v.pipe(
    v.unknown(),
    v.transform((given) => (Array.isArray(given) ? given : [given])),
    v.array(oneOf(words)),
    inEditor({ type: ["string", "array"], anyOf: [{ enum: words }, { type: "array" }] }),
  );

/** A list of lines, or one text that holds them. */
export const lines = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? [given] : given)),
  v.array(text, "a list of lines, such as [Ada, 36]"),
  v.transform((items) => items.flatMap((item) => splitLines(item.replace(/\n$/, "")))),
  inEditor({ ...TEXT_IN_EDITOR, type: [...TEXT_IN_EDITOR.type, "array"], items: TEXT_IN_EDITOR }),
);

/** Devices on Windows, folders that a scratch copy only links to, and names that an object cannot hold. */
const RESERVED =
  /^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|node_modules|\.?venv|__proto__|prototype|constructor)$/i;
export const isInside = (path: string) =>
  path.length <= 200 &&
  path
    .split("/")
    .every((part) => /^[^\p{Cc}\\:*?"<>|]*[^\p{Cc}\\:*?"<>|. ]$/u.test(part) && !RESERVED.test(part));

const FILES = "file names, each with a colon and its text";
export const files = <Content extends v.GenericSchema>(content: Content) =>
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord, FILES),
    v.transform((table) => new Map(Object.entries(table))),
    v.map(
      v.pipe(v.string(), v.check(isInside, "a file inside the program's folder, such as data/in.txt")),
      content,
    ),
    inEditor({ type: "object", additionalProperties: TEXT_IN_EDITOR }),
  );

/** Files with their text. A name with nothing after its colon is an empty file. */
export const givenFiles = v.pipe(
  files(v.nullable(text, "")),
  inEditor({ type: ["object", "string", "array"], items: { type: "string" } }),
);

export const asSourceFiles = (table?: ReadonlyMap<string, string> | null) =>
  [...(table ?? [])].map(([path, text]) => ({ path, text }));
