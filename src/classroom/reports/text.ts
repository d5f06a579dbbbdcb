import { capitalised, listed } from "../../core/text.ts";
import { type Assessment, designAndBonus, type Marking } from "../marking/final-mark.ts";
import { type Criterion, FULL_MARKS, percentOf } from "../marking/formula.ts";
import type { CompileError } from "../marking/result.ts";
import type { Run } from "../marking/runner.ts";
import { hasFailed } from "../marking/scheme.ts";
import { inOneLine, stepsOf } from "../marking/steps.ts";
import { describeEnding } from "../program.ts";
import { clipped, NO_PAINT, type Paint, visible } from "./display.ts";
import {
  asWords,
  blockedNote,
  commandLine,
  FLAG_SCREEN_LINES,
  screenLines,
  taskFeedback,
} from "./feedback.ts";
import { mapLines, reviewLines, suggestionLines } from "./review.ts";

/** The mistakes come first and the marks last, where they stay on the screen. */
export function textReport(assessment: Assessment, paint: Paint = NO_PAINT, withRepeat = true): string[] {
  const { options, remarks } = assessment;
  const subject = commandLine(options.program) || (options.from === "." ? "this folder" : options.from);
  const title = [options.assignment.title, subject].filter(Boolean).join(": ");
  const seed = options.assignment.usesSeed ? ` ${paint.faint(`(seed ${visible(options.seed)})`)}` : "";
  const parts = [
    [
      paint.strong(visible(clipped(title))) + seed,
      ...Object.entries(remarks.detected).map(([what, value]) =>
        paint.faint(visible(`${capitalised(what)}: ${value}`)),
      ),
    ],
    ...(assessment.totals
      ? markedParts(assessment, paint, withRepeat)
      : [reviewLines(assessment, paint), mapLines(assessment, paint), noteLines(assessment)]),
    flagLines(assessment, paint),
  ];
  return parts
    .filter((part) => part.length > 0)
    .flatMap((part, index) => (index === 0 ? part : ["", ...part]));
}

function markedParts(marking: Marking, paint: Paint, withRepeat: boolean): string[][] {
  const { options, tasks, compileErrors } = marking;
  const mistakes = tasks
    .filter(hasFailed)
    .map((task) => [
      paint.strong(`── ${task.name} `.padEnd(60, "─")),
      ...taskFeedback(task, options, paint, withRepeat),
    ]);
  const results = compileErrors ? buildLines(marking, paint) : table(marking, paint);
  return [
    ...mistakes,
    reviewLines(marking, paint),
    noteLines(marking),
    results,
    rubricLines(marking, paint),
    suggestionLines(marking, paint),
    mapLines(marking, paint),
    totalLines(marking, paint),
  ];
}

export const noteLines = ({ remarks }: Assessment) => remarks.notes.map((note) => `Note: ${visible(note)}`);

export const describeCompileError = ({ file, line, message }: CompileError) =>
  `${file}${line === undefined ? "" : `, line ${line}`}: ${message}`;

export function buildLines({ compileErrors }: Marking, paint: Paint = NO_PAINT): string[] {
  if (!compileErrors) return [];
  const errors = compileErrors.flatMap((error) => describeCompileError(error).split("\n"));
  const heading = `${paint.bad("✗")} ${paint.strong("The program does not build")}`;
  return [heading, ...errors.map((line) => `  ${visible(clipped(line, 400))}`)];
}

export function flagLines(assessment: Assessment, paint: Paint = NO_PAINT): string[] {
  const { reason, screen = "" } = assessment;
  if (reason === undefined) return [];
  const heading = assessment.totals ? "Needs review:" : "Needs review, and has no marks yet:";
  return [...screenLines(screen, FLAG_SCREEN_LINES, paint), `${paint.held(heading)} ${visible(reason)}`];
}

function table({ tasks, totals }: Marking, paint: Paint): string[] {
  const width = Math.max(...tasks.map(({ name }) => name.length));
  const widthOf = (figure: "score" | "max") => Math.max(2, ...tasks.map((task) => `${task[figure]}`.length));
  return tasks.map((task, index) => {
    const { name, score, max } = task;
    const sign = score === max ? paint.good("✓") : hasFailed(task) ? paint.bad("✗") : paint.held("–");
    const waits = index >= totals.countedTasks && score > 0 ? paint.faint("not counted yet") : "";
    const notes = [blockedNote(task) && paint.held(blockedNote(task)), waits].filter(Boolean).join(", ");
    return `${sign} ${name.padEnd(width)}  ${`${score}`.padStart(widthOf("score"))}/${`${max}`.padEnd(widthOf("max"))}  ${notes}`.trimEnd();
  });
}

export function rubricLines({ totals }: Marking, paint: Paint = NO_PAINT): string[] {
  return (totals.rubric?.criteria ?? []).map(({ task, name, marks, most }) => {
    const outcome = marks === undefined ? paint.held(`not marked yet, out of ${most}`) : `${marks}/${most}`;
    return `${paint.faint("•")} ${visible(titleOfCriterion({ task, name }))}  ${outcome}`;
  });
}

export const titleOfCriterion = ({ task, name }: Pick<Criterion, "task" | "name">) =>
  task === name ? name : `${task}: ${name}`;

export function totalLines(marking: Marking, paint: Paint = NO_PAINT): string[] {
  const { options, tasks, totals, teacher, daysLate } = marking;
  const { inOrder, anyOrder, correctness, mark, countedTasks } = totals;
  const { design, bonus } = designAndBonus(teacher, marking);
  const { formula } = options.assignment;
  const brush = correctness === FULL_MARKS ? paint.good : paint.bad;
  const both = formula.inOrder ? ` (in order ${inOrder}, in any order ${anyOrder})` : "";
  const lines = [`${paint.strong(`Correctness: ${brush(`${correctness}/${FULL_MARKS}`)}`)}${both}`];
  if (correctness < anyOrder) {
    const first = tasks[countedTasks - 1];
    const next = tasks.findIndex((task, index) => index >= countedTasks && task.score < task.max);
    const upTo = tasks.slice(countedTasks, next < 0 ? undefined : next + 1);
    const unlocked = percentOf(
      [...tasks.slice(0, countedTasks).map(({ max }) => max), ...upTo.map(({ score }) => score)],
      tasks,
    );
    const atFault = new Set(
      first.checks.flatMap((check) => {
        if (check.status === "passed") return [];
        return check.status === "blocked" ? check.by : first.name;
      }),
    );
    lines.push(
      `A task counts only when all earlier tasks are complete, so fixing ${listed([...atFault])} brings the total to at least ${unlocked}.`,
    );
  }
  const steps = stepsOf(marking);
  const hasFigures = [design, bonus, daysLate, teacher.adjustment, totals.rubric].some(
    (one) => one !== undefined,
  );
  if (steps.length > 0 && hasFigures) {
    const how = steps.length > 1 || totals.rubric ? ` (${inOneLine(steps)})` : "";
    lines.push(paint.strong(`Mark: ${mark}/${FULL_MARKS}`) + how);
  }
  if (mark === undefined) {
    const open =
      totals.rubric?.criteria.flatMap(({ name, marks }) => (marks === undefined ? name : [])) ?? [];
    lines.push(`There is no mark yet, because your teacher still has to mark ${listed(open)}.`);
  }
  return lines;
}

/** One run in full, for `--run`. */
export function runReport(run: Run, paint: Paint): string[] {
  const part = (title: string, text = "") =>
    text === "" ? [] : [paint.strong(title), ...text.replace(/\n$/, "").split("\n").map(visible), ""];
  return [
    ...(run.files ?? []).flatMap(({ title, path, text }) => part(visible(title ?? path), text)),
    ...part("Arguments", asWords(run.args ?? [])),
    ...part("Input", asWords(run.input)),
    ...part("Output", run.output),
    ...(run.written ?? []).flatMap(({ path, text }) => part(`Written to ${visible(path)}`, text)),
    ...part("Standard error", run.errorOutput),
    `The program ${describeEnding(run.ending)}.`,
  ];
}
