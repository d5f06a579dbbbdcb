// Tries an assignment file on its model answer, on an empty program and on its starter.
import { posix } from "node:path";
import { assignmentOf } from "../../classroom/assignments/file/assignment.ts";
import { type AssignmentFile, type Case, refuseUnrecorded } from "../../classroom/assignments/file/read.ts";
import { asSourceFiles, isInside } from "../../classroom/assignments/file/values.ts";
import { adviceOnFailure, warningsAbout } from "../../classroom/assignments/file/warnings.ts";
import { modelOf } from "../../classroom/assignments/models.ts";
import { isSource, LANGUAGES, type Language, languageOfFile } from "../../classroom/languages.ts";
import { finalMark } from "../../classroom/marking/final-mark.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import type { SourceFile } from "../../classroom/program.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import { describeProblem, ok, unwrap } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import type { Path } from "../../core/yaml.ts";
import { EXIT, print, withStatus } from "../io/output.ts";
import { assessFiles, assessModel, hasModel, type ModelOptions, NO_MODEL } from "../record/model.ts";
import { loadFile } from "./load.ts";

interface Remark {
  readonly level: "error" | "warning";
  readonly message: string;
  readonly at?: Path;
}

export async function run(path: string, command: readonly string[], options: ModelOptions): Promise<void> {
  const opened = await loadFile(path);
  const file = unwrap(refuseUnrecorded(opened, path) ?? ok(opened), path);
  const assignment = assignmentOf(file, path);
  const remarks: Remark[] = [];

  async function mark(name: string, marking: () => Promise<MarkerResult>): Promise<MarkerResult> {
    const result = await withStatus("Marking…", marking);
    const correctness = correctnessOf(result);
    const outcome = correctness === undefined ? "cannot be marked" : `gets ${correctness}`;
    print(`${name} ${outcome}${result.compileErrors ? ", because it does not build" : ""}.`);
    return result;
  }

  if (file.fields.base && !hasModel(file, command, options)) {
    // This shows whether the new rules can be kept. The starter and the checks are the built-in ones.
    const files = (await modelOf(assignment))?.files ?? [];
    const result = await mark("The built-in model answer", () => assessFiles(assignment, files, options));
    const found = aboutModel(file, result).map((remark) => ({ ...remark, level: "warning" as const }));
    return report(file, path, found);
  }
  const model = hasModel(file, command, options)
    ? await mark("The model answer", () => assessModel(file, assignment, command, options))
    : undefined;
  remarks.push(...(model ? aboutModel(file, model) : [{ level: "error", message: NO_MODEL } as const]));

  if (file.fields.base) return report(file, path, remarks);

  const language = file.fields.language ?? model?.runs?.[0]?.language ?? "javascript";
  const starter = asSourceFiles(file.fields.starter);
  const unsolved = [
    ["An empty program", emptyProgram(file, language)],
    ...(starter.some(({ path }) => isSource(path)) ? [["The starter", starter] as const] : []),
  ] as const;
  for (const [name, files] of unsolved) {
    const result = await mark(name, () => assessFiles(assignment, files, options));
    remarks.push(...aboutUnsolved(file, name, result));
  }
  const unjudged = { ...file, cases: file.cases.filter(({ judge }) => !judge) };
  for (const { one, message, others } of warningsAbout(unjudged, model?.runs ?? [])) {
    const more = others > 0 ? ` The same holds for ${counted(others, "more case")}.` : "";
    remarks.push({ level: "warning", message: message + more, at: one.path });
  }
  report(file, path, remarks);
}

const correctnessOf = (result: MarkerResult) => finalMark(result).totals?.correctness;
const nameOf = ({ task, title }: Pick<Case, "task" | "title">) => quote(`${task}: ${title}`, 200);

/** Each check with its place in the file, and its case if it has one. */
const checksIn = ({ tasks }: AssignmentFile, result: MarkerResult) =>
  (result.tasks ?? []).flatMap(({ name, checks }) => {
    const task = tasks.find((task) => task.name === name);
    return checks.map((check, index) => {
      const one: Case | undefined = task?.cases[index];
      return { check, one, at: (one ?? task)?.path, name: nameOf({ task: name, title: check.title }) };
    });
  });

function aboutModel(file: AssignmentFile, result: MarkerResult): Remark[] {
  const error = (message: string, at?: Path): Remark => ({ level: "error", message, at });
  const remarks = [
    ...(result.compileErrors ?? [])
      .slice(0, 1)
      .map((one) => error(`The model answer does not build: ${describeCompileError(one).split("\n")[0]}`)),
    ...result.remarks.flags.map(({ reason }) => error(`The model answer is flagged. ${reason}`)),
    ...checksIn(file, result).flatMap(({ check, one, at, name }) => {
      if (check.status !== "failed") return [];
      const { cause, run } = check.finding;
      return error(`The model answer fails ${name}. ${cause}${one ? adviceOnFailure(one, run) : ""}`, at);
    }),
  ];
  const correctness = correctnessOf(result);
  const isShort = remarks.length === 0 && correctness !== undefined && correctness < 100;
  return isShort ? [error("The model answer does not get full marks.")] : remarks;
}

function aboutUnsolved(file: AssignmentFile, name: string, result: MarkerResult): Remark[] {
  // A judge that fails on a wrong answer would flag many students.
  const ofJudge = result.remarks.flags.filter(({ reason }) => reason.startsWith("The judge of"));
  if (ofJudge.length > 0)
    return ofJudge.map(({ reason }) => ({ level: "error", message: `${name} is flagged. ${reason}` }));
  if (correctnessOf(result) === 100)
    return [
      { level: "error", message: `${name} gets full marks. Add a case that only a right answer passes.` },
    ];
  if (!result.tasks)
    return result.remarks.flags.map(({ reason }) => ({
      level: "warning",
      message: `${name} cannot be marked. ${reason}`,
    }));
  return checksIn(file, result).flatMap(({ check, at, name: title }) =>
    check.status === "passed"
      ? {
          level: "warning",
          message: `${name} passes ${title}, so students get those marks without any work.`,
          at,
        }
      : [],
  );
}

/** A program that does nothing, under each name that the tasks start. */
function emptyProgram({ tasks }: AssignmentFile, usual: Language): SourceFile[] {
  const names = new Set(tasks.flatMap(({ main }) => main ?? []));
  return [...(names.size > 0 ? names : ["Main"])].map((name) => {
    const language = languageOfFile(name) ?? usual;
    const { extensions, lineComment, emptyProgram } = LANGUAGES[language];
    const path = isSource(name) ? name : `${name.replaceAll(".", "/")}.${extensions[0]}`;
    const text = emptyProgram?.(posix.parse(path).name) ?? `${lineComment} empty`;
    return { path: isInside(path) ? path : `Main.${extensions[0]}`, text: `${text}\n` };
  });
}

function report({ yaml }: AssignmentFile, path: string, remarks: readonly Remark[]): void {
  const [errors, warnings] = ["error", "warning"].map((wanted) =>
    remarks.filter(({ level }) => level === wanted),
  );
  for (const { level, message, at } of [...errors, ...warnings])
    print(
      "",
      `${level}: ${describeProblem({ code: "bad-field", message, line: at && yaml.lineOf(at) }, path)}`,
    );
  const counts = `${counted(errors.length, "error")} and ${counted(warnings.length, "warning")}`;
  print("", remarks.length === 0 ? `${path} is ready to hand out.` : `${path} has ${counts}.`);
  if (errors.length > 0) process.exitCode = EXIT.negativeVerdict;
}
