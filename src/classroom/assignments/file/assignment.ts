// A teacher's file as an assignment.
import { ok, type Result } from "../../../core/problem.ts";
import type { Assignment } from "../../marking/assignment.ts";
import { USUAL_FORMULA } from "../../marking/formula.ts";
import type { Verdicts } from "../../marking/scheme.ts";
import { baseOf } from "./base.ts";
import type { Beside } from "./beside.ts";
import { handoutIn } from "./handout.ts";
import type { Checking, FileOptions } from "./kind.ts";
import { type AssignmentFile, readAssignmentFile, refuseUnrecorded } from "./read.ts";
import { secretFilesOf } from "./secrets.ts";
import { selfContained } from "./students-copy.ts";
import { kindOfTask, TASK_KINDS } from "./tasks/kinds.ts";
import { criteriaOf } from "./tasks/rubric.ts";
import { workOf } from "./work.ts";

/** `name` is what follows `trove mark`: the file's path. Without `beside`, no other file is read. */
export function parseAssignment(text: string, name: string, beside?: Beside): Result<Assignment> {
  const file = readAssignmentFile(text, beside);
  if (!file.ok) return file;
  return refuseUnrecorded(file.value, name) ?? ok(assignmentOf(file.value, name));
}

export function assignmentOf(file: AssignmentFile, name: string): Assignment<FileOptions> {
  const { fields, tasks } = file;
  const rubric = criteriaOf(tasks);
  const checks = fields.base ? baseOf(fields.base, fields) : ownChecks(file);
  return {
    ...checks,
    name,
    title: fields.title,
    fileText: selfContained(file),
    largestTeam: fields.largestTeam ?? checks.largestTeam,
    formula: {
      ...checks.formula,
      inOrder: fields.inOrder ?? checks.formula.inOrder,
      percentOffADay: fields.latePenalty ?? checks.formula.percentOffADay,
      ...(rubric.length > 0 && { rubric }),
    },
  };
}

function ownChecks(file: AssignmentFile): Omit<Assignment<FileOptions>, "name" | "title"> {
  return {
    scheme: Object.fromEntries(file.tasks.flatMap((task) => Object.entries(kindOfTask(task).scheme(task)))),
    formula: USUAL_FORMULA,
    usesSeed: file.tasks.some(({ bot }) => bot?.generate),
    secretFiles: secretFilesOf(file),
    readOptions: ({ showHidden }) => ({ repeatFlags: showHidden ? ["--show-hidden"] : [] }),
    ...handoutIn(file),
    ...workOf(file),
    check: (runner, options, remarks) => checkTasks(file, { runner, options, remarks, otherRuns: [] }),
  };
}

async function checkTasks({ tasks, fields }: AssignmentFile, checking: Checking): Promise<Verdicts<string>> {
  const verdicts: Verdicts<string> = {};
  const groups = TASK_KINDS.map((kind) => ({ kind, own: tasks.filter((task) => kindOfTask(task) === kind) }));
  for (const { kind, own } of groups)
    if (own.length > 0) Object.assign(verdicts, await kind.check(own, checking, fields));
  if (!checking.options.skipHidden)
    for (const { kind, own } of groups) Object.assign(verdicts, await kind.checkHidden?.(own, checking));
  // Only now, because the runner learns from its first runs how the program reads its input.
  checking.runner.runs.push(...checking.otherRuns);
  return verdicts;
}
