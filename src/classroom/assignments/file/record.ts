// What a model answer's runs put into an assignment file.

import { fail, ok, type Result } from "../../../core/problem.ts";
import { quote, splitLines } from "../../../core/text.ts";
import type { Path } from "../../../core/yaml.ts";
import { causeOfNotText } from "../../marking/causes.ts";
import { writtenBy } from "../../marking/conversation.ts";
import type { Run } from "../../marking/runner.ts";
import type { Included } from "./beside.ts";
import { asExpected, differencesInOutput } from "./cases/output.ts";
import { mismatchesOf } from "./compare.ts";
import { type Edit, edited } from "./edit.ts";
import { causeOfCrash, hasCrashed, hasUncaughtError, mistakesIn, ranOutOfInput } from "./mistakes.ts";
import { cutAt, turnsOf } from "./prompts.ts";
import { type AssignmentFile, type Case, judgesByParts, readAssignmentFile } from "./read.ts";

/** One field of a case, or one file that it writes. */
export interface Change {
  readonly title: string;
  readonly before?: string;
  readonly after: string;
  readonly edit: Edit;
}

export type Recording = { readonly one: Case } & (
  | { readonly changes: readonly Change[]; readonly unread: readonly string[] }
  | { readonly refusal: string }
);

/** An expected output that the model answer already matches is not changed. */
export function recordingOf(one: Case, included: readonly Included[], first?: Run, second?: Run): Recording {
  const refuse = (refusal: string) => ({ one, refusal });
  if (!first || !second)
    return refuse("It was not tried, because the program timed out in several earlier cases.");
  const crash = [first, second].find((run) => hasCrashed(one, run));
  if (crash) return refuse(causeOfCrash(crash) + adviceOn(crash));

  const changes: Change[] = [];
  /** The text that the case is to expect. It notes a change, unless the old text still fits. */
  function record(path: Path, field: string, before: string | null | undefined, after: string): string {
    if (typeof before === "string" && mismatchesOf(before, after, one.comparison).length === 0) return before;
    changes.push({ title: field, before: before ?? undefined, after, edit: { path, field, value: after } });
    return after;
  }
  const writes = new Map<string, string>();
  for (const [name, before] of one.writes ?? []) {
    const after = writtenBy(first, name);
    if (after === undefined) return refuse(`The program does not write the file ${quote(name, 200)}.`);
    writes.set(name, record([...one.path, "writes"], name, before, after));
  }
  const { path } = one;
  const fits = typeof one.expect === "string" && differencesInOutput(one, first).length === 0;
  const staysAsItIs = fits || (one.expect === undefined && judgesByParts(one));
  const expect = staysAsItIs ? one.expect : record(path, "expect", one.expect, asExpected(one, first).output);
  const code = first.ending.kind === "exited" ? first.ending.code : 0;
  // Which code a refusal has is the teacher's to say, if the case asks for a message or for any code.
  const isOpen = one.exitCode === "nonzero" || (!!one.errors?.length && typeof one.exitCode !== "number");
  const exitCode =
    isOpen || (typeof one.exitCode !== "number" && code === 0) ? (one.exitCode ?? undefined) : code;
  if (typeof exitCode === "number" && exitCode !== one.exitCode) {
    const edit = { path, field: "exitCode", value: code };
    changes.push({ title: "exitCode", before: one.exitCode?.toString(), after: `${code}`, edit });
  }
  const isChanged = ({ at }: Included) =>
    changes.some(({ edit }) => [...edit.path, edit.field].join() === at.join());
  const kept = included.find(isChanged);
  if (kept)
    return refuse(
      `The model answer does not match ${quote(kept.path, 200)}. Correct that file, or remove its name from the case and record again.`,
    );
  if (changes.some(({ after }) => causeOfNotText(after)))
    return refuse("The program prints or writes bytes that are not UTF-8 text.");

  const recorded = { ...one, expect, writes, exitCode };
  const [fault, variation] = [first, second].map((run) => mistakesIn(recorded, run).at(0));
  if (fault) return refuse(`The model answer fails it. ${fault.cause}`);
  const unread = first.typedAt ? first.input.slice(first.typedAt.length) : [];
  if (!variation) return { one, changes, unread };
  const advice = "Remove random values and times from the output, or use lines or pattern instead of expect.";
  return refuse(`Its output varies. In a second run: ${variation.cause} ${advice}`);
}

export function adviceOn(crash: Run): string {
  if (ranOutOfInput(crash))
    return " Give a line for each question, as in input: [Ada, 36]. To stop in the middle of the program, use a dialogue.";
  const { ending } = crash;
  if (ending.kind !== "exited" || hasUncaughtError(crash)) return "";
  return ` If that is what you want, write exitCode: ${ending.code}.`;
}

/** The steps that check what a played run showed. They leave out its prompts, and a menu that it shows again and again. */
export function dialogueOf(run: Run): Record<string, string | boolean>[] {
  const errors = cutAt(run.errorOutput, run.errorsAt);
  const turns = turnsOf(run).map(({ before }, turn) =>
    splitLines(`${before}\n${errors[turn] ?? ""}`).flatMap((line) => line.trim() || []),
  );
  const steps = run.input.flatMap((type, index) => [
    { type },
    ...turns[index + 1].filter((line) => !turns[0].includes(line)).map((see) => ({ see })),
  ]);
  const opening = run.input.length === 0 ? turns[0].map((see) => ({ see })) : [];
  return [...opening, ...steps, run.ending.kind === "stopped" ? { waits: true } : { ends: true }];
}

/** The file with the edits made. It is read again, to be sure that they changed what they should and no more. */
export function withEdits({ yaml, beside }: AssignmentFile, edits: readonly Edit[]): Result<AssignmentFile> {
  // Through JSON, so that what an alias shares becomes two things.
  const wanted = JSON.parse(JSON.stringify(yaml.data));
  for (const edit of edits) {
    const map = edit.path.reduce((data, step) => data[step], wanted);
    map[edit.field] = "item" in edit ? [...(map[edit.field] ?? []), edit.item] : edit.value;
  }
  const asText = (data: unknown) =>
    JSON.stringify(data, (_, value) => (/number|boolean/.test(typeof value) ? `${value}` : value));
  for (const inBlocks of [true, false]) {
    const file = readAssignmentFile(edited(yaml, edits, inBlocks), beside);
    if (file.ok ? asText(file.value.yaml.data) === asText(wanted) : file.problem.code === "file-too-large")
      return file;
  }
  const message =
    "Several cases share the text to record through a YAML anchor and alias. Write it out in each case.";
  return fail("bad-field", message);
}

/** Adds a case with this input at the end of a task. */
export function withNewCase(
  file: AssignmentFile,
  task: number,
  item: Readonly<Record<string, unknown>>,
): Result<{ file: AssignmentFile; added: Case }> {
  const grown = withEdits(file, [{ path: ["tasks", task], field: "cases", item }]);
  if (!grown.ok) return grown;
  const [added] = grown.value.cases.filter(({ path }) => path[1] === task).slice(-1);
  return ok({ file: grown.value, added });
}
