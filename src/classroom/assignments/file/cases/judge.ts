// Cases that the teacher's own program decides. It finds the run in files, and prints a share of the marks and a message.
import { quote, splitLines } from "../../../../core/text.ts";
import { isSource } from "../../../languages.ts";
import { errorLine } from "../../../marking/causes.ts";
import { runAtOnce } from "../../../marking/conversation.ts";
import { Machine } from "../../../marking/machine.ts";
import { CannotTell } from "../../../marking/remarks.ts";
import type { Run } from "../../../marking/runner.ts";
import { describeEnding, type Program, type SourceFile } from "../../../program.ts";
import type { CaseKind, Checking, Fault } from "../kind.ts";
import type { Case, Task } from "../read.ts";
import { asSourceFiles, givenFiles, optional, yesOrNo } from "../values.ts";
import { asExpected } from "./output.ts";

const LEAST_MILLISECONDS = 20_000;
const LONGEST_MESSAGE = 1000;

export const JUDGE_FIELDS = {
  judge: optional(
    "Your own program, which judges each case of the task. It prints a score from 0 to 1, and a message.",
    givenFiles,
  ),
  showJudge: optional(
    "Puts the judge in the students' copy. Otherwise the copy leaves the task out.",
    yesOrNo,
  ),
};

export const JUDGE: CaseKind = { has: ({ judge }) => judge !== undefined, expectsSomething: () => true };

export function faultOfJudge({ judge, showJudge }: Task): Fault | undefined {
  if (showJudge && !judge) return { at: ["showJudge"], message: 'This task has no "judge" to show.' };
  if (!judge || [...judge.keys()].some(isSource)) return undefined;
  return {
    at: ["judge"],
    message: "A judge must be a source file, such as judge.py. None of these files is a source file.",
  };
}

export interface Judgement {
  /** From 0 to 1. */
  readonly share: number;
  readonly message: string;
}

/** The judge's failure must cost the student nothing. */
const BENEFIT_OF_DOUBT: Judgement = { share: 1, message: "" };

/** Call it once the student's program has ended for good, so that it never runs beside the judge's files. */
export async function judgeRuns(runs: ReadonlyMap<Case, Run>, { runner, options, remarks }: Checking) {
  const judgements = new Map<Case, Judgement>();
  const { program, limits } = runner;
  const machine = program.machine ?? new Machine();
  const pace = { timeoutMilliseconds: Math.max(limits.timeoutMilliseconds, LEAST_MILLISECONDS) };

  for (const files of new Set([...runs.keys()].flatMap(({ judge }) => judge ?? []))) {
    const own = [...runs].filter(([{ judge }]) => judge === files);
    /** The details may quote the judge's source or a hidden case, so only the teacher gets them. */
    function flag(details: string): Judgement {
      const more = options.showHidden ? details : "The teacher can see why with --show-hidden.";
      const reason = `The judge of ${quote(own[0][0].task, 200)} failed, so the cases that it could not judge count as passed. ${more}`;
      remarks.addFlag({ reason, isEnvironmentFault: true });
      return BENEFIT_OF_DOUBT;
    }
    async function judgeAll(judge: Program): Promise<void> {
      for (const [one, run] of own) {
        const script = { name: one.id, input: [], files: filesFor(one, run), ownFolder: true };
        const answer = judgementIn((await machine.shared(() => runAtOnce(judge, script, pace))).run);
        judgements.set(one, typeof answer === "string" ? flag(answer) : answer);
      }
    }
    try {
      if (!program.withOther) throw new CannotTell("No judge can run here.");
      await program.withOther(asSourceFiles(files), judgeAll);
    } catch (error) {
      if (!(error instanceof CannotTell)) throw error;
      for (const [one] of own) if (!judgements.has(one)) judgements.set(one, flag(error.reason));
    }
  }
  return judgements;
}

function filesFor(one: Case, run: Run): SourceFile[] {
  const asLines = (lines: readonly string[] = []) => lines.map((line) => `${line}\n`).join("");
  const under = (folder: string, files: readonly SourceFile[] = []) =>
    files.map(({ path, text }) => ({ path: `${folder}/${path}`, text }));
  const expected = [...(one.writes ?? [])].flatMap(([path, text]) => (text === null ? [] : { path, text }));
  return [
    { path: "input.txt", text: asLines(run.input) },
    { path: "args.txt", text: asLines(run.args) },
    { path: "output.txt", text: asExpected(one, run).output },
    { path: "errors.txt", text: run.errorOutput },
    { path: "expected.txt", text: one.expect ?? "" },
    ...under("given", asSourceFiles(one.files)),
    ...under("written", run.written),
    ...under("expected", expected),
  ];
}

/** Or what is wrong with the judge's run. */
function judgementIn({ ending, output, errorOutput }: Run): Judgement | string {
  if (ending.kind !== "exited" || ending.code !== 0) {
    const said = errorLine(errorOutput);
    return `It ${describeEnding(ending)}${said ? `: ${quote(said, 200)}` : ""}.`;
  }
  const [, word = "", rest = ""] = /^(\S+)(.*)$/s.exec(output.trim()) ?? [];
  const share = /^(\d+\.?\d*|\.\d+)(e-?\d+)?%?$/i.test(word)
    ? Number.parseFloat(word) / (word.endsWith("%") ? 100 : 1)
    : undefined;
  if (share === undefined || share > 1)
    return `It must first print a number from 0 to 1, but it printed ${word ? quote(word) : "nothing"}.`;
  return { share, message: splitLines(rest.trim()).join(" ").slice(0, LONGEST_MESSAGE) };
}
