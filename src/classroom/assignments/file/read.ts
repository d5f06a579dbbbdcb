// From an assignment file's text to its cases. Each mistake is named with its line.
import { RE2JS, RE2JSException } from "re2js";
import { isRecord } from "../../../core/json.ts";
import { type Failure, fail, ok, type ProblemCode, type Result } from "../../../core/problem.ts";
import { parseFields, refuseNewer } from "../../../core/schema.ts";
import { formatNumber, quote } from "../../../core/text.ts";
import { type Path, parseYaml, type Yaml } from "../../../core/yaml.ts";
import { faultOfBase } from "./base.ts";
import { type Beside, type Included, MOST_CHARACTERS, withTextsInPlace } from "./beside.ts";
import { kindsOf } from "./cases/kinds.ts";
import type { Comparison } from "./compare.ts";
import {
  ASSIGNMENT_FILE,
  ASSIGNMENT_VERSION,
  type CaseFields,
  type Fields,
  type TaskFields,
} from "./schema.ts";
import { faultOfLeak } from "./secrets.ts";
import { faultOfTask, kindOfTask } from "./tasks/kinds.ts";

const MOST_CASES = 1000;
const LONGEST_PATTERN = 1000;
const MOST_PATTERN_STEPS = 2000;
const TOO_LONG = `An assignment file may have at most ${formatNumber(MOST_CHARACTERS)} characters.`;
const TOO_MANY_CASES = `An assignment may have at most ${formatNumber(MOST_CASES)} cases.`;

export interface Case extends Omit<CaseFields, "pattern" | "ignore" | "tolerance"> {
  /** Names its check and its run. A case that is not hidden has the same one in the students' copy. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  /** Its task's. */
  readonly main?: string;
  readonly judge?: ReadonlyMap<string, string>;
  readonly marks: number;
  readonly comparison: Comparison;
  /** Matches in linear time, so that no pattern can run away. */
  readonly pattern?: RE2JS;
  readonly path: Path;
  /** The cases that start the program in the same way, this one among them. Only their input may differ. */
  siblings(): readonly Case[];
}

export interface Task extends Omit<TaskFields, "cases"> {
  readonly cases: readonly Case[];
  readonly path: Path;
}

export interface AssignmentFile {
  readonly yaml: Yaml;
  /** The YAML's data, with the texts of the files that it names in their places. */
  readonly data: unknown;
  readonly included: readonly Included[];
  readonly beside?: Beside;
  readonly fields: Fields;
  readonly tasks: readonly Task[];
  readonly cases: readonly Case[];
}

/** Its cases need not be recorded yet. Without `beside` it reads no file, and refuses a text that names one. */
export function readAssignmentFile(text: string, beside?: Beside): Result<AssignmentFile> {
  if (text.length > MOST_CHARACTERS) return fail("file-too-large", TOO_LONG);
  const parsed = parseYaml(text);
  if (!parsed.ok) return parsed;
  const yaml = parsed.value;
  const { data } = yaml;
  if (!isRecord(data) || data.trovekit !== "assignment") {
    const message = 'This is not an assignment file. An assignment file has the line "trovekit: assignment".';
    return fail("bad-field", message, { line: yaml.lineOf(["trovekit"]), field: "trovekit" });
  }
  const newer = refuseNewer(Number(data.version) || 0, ASSIGNMENT_VERSION);
  if (newer) return faultAt(yaml, ["version"], newer.problem.message, newer.problem.code);
  const whole = withTextsInPlace(yaml, beside);
  if (!whole.ok) return whole;
  const fields = parseFields(ASSIGNMENT_FILE, whole.value.data);
  if (!fields.ok) return faultOfField(yaml, fields);
  const cases = casesOf(yaml, fields.value);
  if (!cases.ok) return cases;
  const tasks = fields.value.tasks.map((task, index) => ({
    ...task,
    cases: cases.value.filter(({ path }) => path[1] === index),
    path: ["tasks", index],
  }));
  const file = { yaml, ...whole.value, beside, fields: fields.value, tasks, cases: cases.value };
  return faultOfKinds(file) ?? ok(file);
}

function faultOfField(yaml: Yaml, { problem: { code, message, field = "" } }: Failure): Failure {
  // The line says where, so the field's own name is enough.
  const own = field.replace(/^tasks\.\d+\.(cases\.\d+\.(dialogue\.\d+\.)?)?/, "");
  const name = own.replace(
    /^(files|writes|starter|supplied|model|judge|tests|hiddenTests)\..*|\.\d+$/s,
    "$1",
  );
  const short = message.replace(quote(field), () => (/^dialogue\.\d+$/.test(own) ? "A step" : quote(name)));
  const clear = short.replace(/ must be .*, not null\.$/s, " has no value.");
  const path = field.slice(0, -own.length).split(".").filter(Boolean);
  return faultAt(
    yaml,
    [...path, ...(own.startsWith("bot.") ? own.split(".") : own.split(/\.(.*)/s, 2))],
    clear,
    code,
  );
}

function faultOfKinds(file: AssignmentFile): Failure | undefined {
  const { yaml, fields, tasks, cases } = file;
  const faults = [
    { path: [], fault: faultOfBase(fields) },
    ...tasks.map((task) => ({ path: task.path, fault: faultOfTask(task, fields) })),
    ...cases.flatMap((one) =>
      kindsOf(one).map((kind) => ({ path: one.path, fault: kind.fault?.(one, fields) })),
    ),
    { path: [], fault: faultOfLeak(file) },
  ];
  for (const { path, fault } of faults)
    if (fault) return faultAt(yaml, [...path, ...fault.at], fault.message);
  return undefined;
}

function faultAt(yaml: Yaml, path: Path, message: string, code: ProblemCode = "bad-field"): Failure {
  return fail(code, message, { line: yaml.lineOf(path), field: path.join(".") });
}

function casesOf(yaml: Yaml, file: Fields): Result<Case[]> {
  const cases: Case[] = [];
  const nextNumber = (among: readonly Case[], hidden: boolean) =>
    among.filter((one) => one.hidden === hidden).length + 1;
  const names = new Set<string>();
  const byStart = new Map<string, Case[]>();
  for (const [taskIndex, task] of file.tasks.entries()) {
    if (names.has(task.name))
      return faultAt(yaml, ["tasks", taskIndex, "name"], `Two tasks are named ${quote(task.name)}.`);
    names.add(task.name);
    const first = cases.length;
    const written = task.cases ?? [];
    for (const [index, given] of written.entries()) {
      const path = ["tasks", taskIndex, "cases", index];
      if (cases.length === MOST_CASES) return faultAt(yaml, path, TOO_MANY_CASES, "file-too-large");
      const ignore = given.ignore ?? task.ignore ?? file.ignore ?? [];
      const comparison = {
        ignoresCase: ignore.includes("case"),
        ignoresSpace: ignore.includes("space"),
        ignoresPrompts: ignoresPrompts([given.ignore, task.ignore, file.ignore]),
        tolerance: given.tolerance ?? task.tolerance ?? file.tolerance ?? undefined,
      };
      const pattern = typeof given.pattern === "string" ? compile(given.pattern, comparison) : undefined;
      if (typeof pattern === "string") return faultAt(yaml, [...path, "pattern"], `The pattern ${pattern}.`);
      const hidden = given.hidden ?? false;
      const start = JSON.stringify([
        task.main,
        given.args ?? [],
        [...(given.files ?? [])],
        given.code,
        given.random,
      ]);
      const siblings = byStart.get(start) ?? [];
      byStart.set(start, siblings);
      cases.push({
        ...given,
        id: `${hidden ? "hidden-" : ""}${nextNumber(cases, hidden)}`,
        title: given.name ?? `${hidden ? "Hidden case" : "Case"} ${nextNumber(cases.slice(first), hidden)}`,
        task: task.name,
        main: task.main ?? undefined,
        judge: task.judge ?? undefined,
        marks: task.marks / written.length,
        hidden,
        comparison,
        pattern,
        path,
        siblings: () => siblings,
      });
      if (!given.dialogue) siblings.push(cases[cases.length - 1]);
    }
  }
  return ok(cases);
}

/** A case that ignores something else as well has not asked for its prompts back. Only `ignore: []` does that. */
const ignoresPrompts = (innermostFirst: readonly Fields["ignore"][]) =>
  !!innermostFirst.find((words) => words?.length === 0 || words?.includes("prompts"))?.length;

/** Or what is wrong with it. */
function compile(source: string, { ignoresCase }: Comparison): RE2JS | string {
  if (source.length > LONGEST_PATTERN)
    return `is over the limit of ${formatNumber(LONGEST_PATTERN)} characters`;
  try {
    const pattern = RE2JS.compile(source, RE2JS.MULTILINE | (ignoresCase ? RE2JS.CASE_INSENSITIVE : 0));
    return pattern.programSize() <= MOST_PATTERN_STEPS
      ? pattern
      : "repeats too much: write * or + for a large count";
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = error.message.replace("error parsing regexp: ", "");
    return /\(\?<?[=!]|\\[1-9]/.test(source)
      ? `may not use lookaround or backreferences, because they can be extremely slow (${cause})`
      : `is broken: ${cause}`;
  }
}

export const judgesByParts = (one: Case) => kindsOf(one).some((kind) => kind.expectsSomething?.(one));

/** A case that asks for nothing would pass any program. */
export function refuseUnrecorded({ yaml, fields, tasks }: AssignmentFile, name: string): Failure | undefined {
  const judged = tasks.filter((task) => !fields.base && kindOfTask(task).needsExpectations);
  const empty = judged.find(({ cases }) => cases.length === 0);
  if (empty) return faultAt(yaml, empty.path, "This task has no cases.", "missing-field");
  const open = judged
    .flatMap(({ cases }) => cases)
    .find(
      (one) =>
        (typeof one.expect !== "string" && !judgesByParts(one)) ||
        (!one.judge && [...(one.writes?.values() ?? [])].includes(null)),
    );
  const message = `This case does not say what to expect yet. Fill it in from a model answer: trove record ${name}${fields.model?.size ? "" : " -- COMMAND"}`;
  return open && faultAt(yaml, open.path, message, "missing-field");
}
