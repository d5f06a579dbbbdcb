// The file in which a teacher overrides what the marker detects. It counts only when it is named on the command line.

import * as v from "valibot";
import { isRecord } from "../../core/json.ts";
import { fail, type Result } from "../../core/problem.ts";
import { fields, parseFields } from "../../core/schema.ts";
import { parseYaml } from "../../core/yaml.ts";
import { LANGUAGE_IDS } from "../languages.ts";
import type { Student } from "../roster/student.ts";
import { PACMAN_SETTINGS } from "./pacman/options.ts";
import { table, text, word } from "./setting-values.ts";

const MOST_SETTINGS_CHARACTERS = 100_000;

const COMMAND = "a list of words, such as [go, run, .]";

const OVERRIDES = {
  language: v.exactOptional(word(LANGUAGE_IDS)),
  main: v.exactOptional(text),
  command: v.exactOptional(v.pipe(v.array(text, COMMAND), v.nonEmpty(COMMAND))),
  ...PACMAN_SETTINGS,
};

const overrides = fields(OVERRIDES);
const SETTINGS = fields({
  ...OVERRIDES,
  students: v.exactOptional(
    table(overrides, "a name or an id for each student, with their settings under it"),
  ),
});

export type Overrides = v.InferOutput<typeof overrides>;
export type Settings = v.InferOutput<typeof SETTINGS>;

export function parseSettings(source: string): Result<Settings> {
  if (source.length > MOST_SETTINGS_CHARACTERS)
    return fail("file-too-large", "A settings file may have at most 100,000 characters.");
  const yaml = parseYaml(source);
  if (!yaml.ok) return yaml;
  const data = yaml.value.data ?? {};
  if (!isRecord(data)) return fail("bad-field", "Settings are lines such as language: java.");
  return parseFields(SETTINGS, data);
}

const comparable = (name: string) => name.normalize().toLowerCase();

export const isSettingFor = (key: string, { name, id }: Student) =>
  comparable(key) === comparable(name) || key === id;

export function overridesFor({ students = {} }: Settings, student: Student): Overrides | undefined {
  return Object.entries(students).find(([key]) => isSettingFor(key, student))?.[1];
}
