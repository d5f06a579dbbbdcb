import { counted, listed } from "../../core/text.ts";
import { FULL_MARKS, MOST_FOR_DESIGN } from "../marking/assignment.ts";
import type { Marking } from "../marking/marking.ts";
import type { Run } from "../marking/runner.ts";
import { describeEnding } from "../program.ts";
import { clipped, NO_PAINT, type Paint, visible } from "./display.ts";
import { blockedNote, commandLine, taskFeedback } from "./feedback.ts";

/** The mistakes come first and the marks last, where they stay on the screen. */
export function textReport(marking: Marking, paint: Paint = NO_PAINT): string[] {
  const { options, tasks } = marking;
  const title = `${options.assignment.title}: ${commandLine(options.program)}`;
  const mistakes = tasks
    .filter(({ checks }) => checks.some(({ status }) => status === "failed"))
    .flatMap((task) => [
      paint.strong(`── ${task.name} `.padEnd(60, "─")),
      ...taskFeedback(task, options, paint),
      "",
    ]);
  return [
    `${paint.strong(visible(clipped(title)))} ${paint.faint(`(seed ${visible(options.seed)})`)}`,
    "",
    ...mistakes,
    ...table(marking, paint),
    "",
    ...totalLines(marking, paint),
  ];
}

function table({ tasks, totals }: Marking, paint: Paint): string[] {
  const width = Math.max(...tasks.map(({ name }) => name.length));
  return tasks.map((task, index) => {
    const { name, score, max, checks } = task;
    const hasFailed = checks.some(({ status }) => status === "failed");
    const sign = score === max ? paint.good("✓") : hasFailed ? paint.bad("✗") : paint.held("–");
    const waits = index >= totals.countedTasks && score > 0 ? paint.faint("not counted yet") : "";
    const notes = [blockedNote(task) && paint.held(blockedNote(task)), waits].filter(Boolean).join(", ");
    return `${sign} ${name.padEnd(width)}  ${`${score}`.padStart(2)}/${`${max}`.padEnd(2)}  ${notes}`.trimEnd();
  });
}

export function totalLines({ options, tasks, totals }: Marking, paint: Paint = NO_PAINT): string[] {
  const { inOrder, anyOrder, correctness, mark, countedTasks } = totals;
  const { design, bonus, daysLate } = options;
  const { policy } = options.assignment;
  const brush = correctness === FULL_MARKS ? paint.good : paint.bad;
  const both = policy.inOrder ? ` (in order ${inOrder}, in any order ${anyOrder})` : "";
  const lines = [`${paint.strong(`Correctness: ${brush(`${correctness}/${FULL_MARKS}`)}`)}${both}`];
  if (correctness < anyOrder) {
    const first = tasks[countedTasks - 1];
    const next = tasks.findIndex((task, index) => index >= countedTasks && task.score < task.max);
    const upTo = tasks.slice(countedTasks, next < 0 ? undefined : next + 1);
    const unlocked = upTo.reduce((sum, { score }) => sum + score, correctness + first.max - first.score);
    const atFault = new Set(
      first.checks.flatMap((check) => {
        if (check.status === "passed") return [];
        return check.status === "blocked" ? check.by : first.name;
      }),
    );
    lines.push(
      `A task counts once all earlier ones are complete: fixing ${listed([...atFault])} brings the total to at least ${unlocked}.`,
    );
  }
  if ([design, bonus, daysLate].some((given) => given !== undefined)) {
    const terms = [
      `${correctness} × (50 + design ${design ?? MOST_FOR_DESIGN}) / 100`,
      bonus ? ` + bonus ${bonus}, at most ${FULL_MARKS}` : "",
      daysLate
        ? `, less ${Math.min(100, daysLate * policy.percentOffADay)}% for ${counted(daysLate, "day")} late`
        : "",
    ];
    lines.push(`${paint.strong(`Mark: ${mark}/${FULL_MARKS}`)} (${terms.join("")})`);
  }
  return lines;
}

/** One run in full, for `--run`. */
export function runReport(run: Run, paint: Paint): string[] {
  const part = (title: string, text = "") =>
    text === "" ? [] : [paint.strong(title), ...text.replace(/\n$/, "").split("\n").map(visible), ""];
  return [
    ...(run.files ?? []).flatMap(({ title, path, text }) => part(visible(title ?? path), text)),
    ...part("Input", run.input.join(" ")),
    ...part("Output", run.output),
    ...part("Standard error", run.errorOutput),
    `The program ${describeEnding(run.ending)}.`,
  ];
}
