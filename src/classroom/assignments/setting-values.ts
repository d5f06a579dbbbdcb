// The kinds of value in a settings file. YAML gives each of them as text.
import * as v from "valibot";
import { isRecord } from "../../core/json.ts";
import { oneOf } from "../../core/schema.ts";

export const text = v.string("text");

export const table = <Value extends v.GenericSchema>(value: Value, expected: string) =>
  v.pipe(v.custom<Record<string, unknown>>(isRecord, expected), v.record(v.string(), value));

export const word = <const Words extends readonly string[]>(words: Words) =>
  v.pipe(text, v.toLowerCase(), oneOf(words));

export const yesOrNo = v.pipe(
  word(["true", "false", "yes", "no"]),
  v.transform((answer) => answer === "true" || answer === "yes"),
);
