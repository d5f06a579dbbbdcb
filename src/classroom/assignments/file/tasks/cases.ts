// The usual kind of task: a list of cases, each of which is one run of the program.
import { unmetNeed } from "../../../marking/causes.ts";
import { EnvironmentFault } from "../../../marking/remarks.ts";
import type { Run, Runner, Script } from "../../../marking/runner.ts";
import { blockedBy, failed, PASSED, type Verdicts } from "../../../marking/scheme.ts";
import { judgeRuns } from "../cases/judge.ts";
import { kindsOf } from "../cases/kinds.ts";
import { type Mistake, mistakeAtEnd } from "../differences.ts";
import { type Checking, hiddenFailure, type TaskKind } from "../kind.ts";
import { mistakesIn } from "../mistakes.ts";
import { questionsIn } from "../prompts.ts";
import type { Case, Task } from "../read.ts";
import { asSourceFiles } from "../values.ts";

const countHidden = ({ cases, judge, showJudge }: Task) =>
  cases.filter(({ hidden }) => hidden || (judge && !showJudge)).length;

export const CASES: TaskKind = {
  field: "cases",
  needsExpectations: true,
  countHidden,
  forStudents: (written, task) => (countHidden(task) < task.cases.length ? written : undefined),
  scheme: ({ cases }) =>
    Object.fromEntries(cases.map((one) => [checkOf(one), [one.task, one.marks, one.title] as const])),
  check: (tasks, checking) =>
    checkCases(
      tasks.flatMap(({ cases }) => cases).filter(({ hidden }) => !(hidden && checking.options.skipHidden)),
      checking,
    ),
};

/** Not the bare id: an object puts keys that are numbers first, and a scheme keeps its order. */
const checkOf = ({ id }: Case) => `case ${id}`;

export const usesFiles = (cases: readonly Case[]) =>
  cases.some(({ files, writes }) => files?.size || writes?.size);

/** With `passes`, a pause at the end of a run that passes is left out. */
export async function runCases(
  cases: readonly Case[],
  runner: Runner,
  ownFolder: boolean,
  passes?: (one: Case, run: Run) => boolean,
) {
  const common = (one: Case): Script => ({
    name: one.id,
    input: one.input ?? [],
    args: one.args ?? [],
    files: asSourceFiles(one.files),
    ownFolder,
    isHidden: one.hidden ?? false,
    isComplete: passes && ((run) => passes(one, run)),
  });
  const scriptOf = (one: Case): Script =>
    Object.assign(common(one), ...kindsOf(one).map((kind) => kind.script?.(one)));
  runner.isPatient = true;
  const runs = new Map<Case, Run>();
  // Hidden cases run last, so that a program cannot keep what it saw there and print it in another.
  for (const batch of [cases.filter(({ hidden }) => !hidden), cases.filter(({ hidden }) => hidden)]) {
    if (batch.length === 0) continue;
    for (const [index, run] of (await runner.runAll(batch.map(scriptOf))).entries())
      if (run) runs.set(batch[index], run);
  }
  return runs;
}

async function checkCases(all: readonly Case[], checking: Checking): Promise<Verdicts<string>> {
  const { runner, options, remarks } = checking;
  const cases = all.map((one) => ({
    ...one,
    hidden: one.hidden && !options.showHidden,
    comparison: options.looseSpace ? { ...one.comparison, ignoresSpace: true } : one.comparison,
  }));
  const passes = (one: Case, run: Run) => mistakesIn(one, run).length === 0;
  const runs = await runCases(cases, runner, usesFiles(cases), passes);
  const shown = [...runs].flatMap(([{ hidden }, run]) => (hidden ? [] : [run.output]));
  const verdicts: Verdicts<string> = {};
  const reported = new Map<string, { one: Case; mistake: Mistake }>();
  // It is a wrong answer, and no slip, if the program has those words right elsewhere or its own belong elsewhere.
  const holds = (texts: readonly string[], words: string) =>
    /\p{L}$/u.test(words) && texts.some((text) => text.includes(words));
  const expected = cases.flatMap(({ hidden, expect }) => (hidden ? [] : (expect ?? [])));
  const slipOf = ({ wording }: Mistake) =>
    wording && !holds(shown, wording.right) && !holds(expected, wording.wrong) ? JSON.stringify(wording) : "";

  // Only from open cases, so that the students' copy gives the same verdicts.
  const questions = questionsIn(
    [...runs].flatMap(([{ hidden, comparison }, run]) => (!hidden && comparison.ignoresPrompts ? [run] : [])),
    expected,
  );

  const toJudge = new Map<Case, Run>();
  for (const one of cases) {
    const run = runs.get(one);
    if (!run) {
      remarks.flag("The program timed out in several cases, so the later cases were not tried.");
      continue;
    }
    const need = unmetNeed(run);
    if (need && one.hidden)
      throw new EnvironmentFault(
        "In a hidden case the program needs a real terminal, a window or a library.",
      );
    if (need) throw new EnvironmentFault(need, run.output);
    const mistakes = mistakesIn({ ...one, comparison: { ...one.comparison, questions } }, run);
    if (mistakes.length > 0) for (const kind of kindsOf(one)) await kind.afterFailure?.(one, run, checking);
    if (mistakes.length === 0 && one.judge) toJudge.set(one, run);
    if (mistakes.length === 0 || one.hidden) {
      verdicts[checkOf(one)] = mistakes.length === 0 ? PASSED : hiddenFailure("case");
      continue;
    }
    const fresh = mistakes.find((mistake) => !reported.has(slipOf(mistake)));
    const known = fresh ? undefined : reported.get(slipOf(mistakes[0]));
    const mistake = fresh ?? mistakes[0];
    // A line with several wrong words is one mistake to its reader.
    const drawn = mistakes.filter(
      (other) => other === fresh || (other.line === fresh?.line && other.wording?.wrong.trim()),
    );
    for (const slip of drawn.map(slipOf))
      if (slip && !reported.has(slip)) reported.set(slip, { one, mistake });
    const { wording, line, ...finding } = mistake;
    verdicts[checkOf(one)] =
      known && known.one.task !== one.task
        ? blockedBy(checkOf(known.one))
        : failed({ ...finding, cause: known?.mistake.cause ?? finding.cause, hint: one.hint ?? undefined });
  }

  const judgements = await judgeRuns(toJudge, checking);
  for (const [one, run] of toJudge) {
    const { share = 1, message } = judgements.get(one) ?? {};
    if (share === 1) continue;
    const finding = {
      ...mistakeAtEnd(run, message || "The answer is not right."),
      hint: one.hint ?? undefined,
    };
    verdicts[checkOf(one)] = one.hidden ? hiddenFailure("case", share) : failed(finding, share);
  }
  return verdicts;
}
