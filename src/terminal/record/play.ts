import { hasUncaughtError } from "../../classroom/assignments/file/mistakes.ts";
import { dialogueOf } from "../../classroom/assignments/file/record.ts";
import { causeOfStop, endedBadly } from "../../classroom/marking/causes.ts";
import type { Plan } from "../../classroom/marking/conversation.ts";
import type { Runner } from "../../classroom/marking/runner.ts";
import { ProblemError } from "../../core/problem.ts";
import { converse } from "../io/input.ts";
import { warn } from "../io/output.ts";

/** Lets the teacher type into the program until it ends, or the input does. Gives the new case's fields. */
export async function play(runner: Runner, plan: Plan) {
  const endKey = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
  warn(`Type into the program. ${endKey} ends its input, and Ctrl-C leaves the file as it is.`, "");
  const { run, value: stoppedAt } = await converse({ echo: true }, (prompter) =>
    runner.converse(plan, async (talk) => {
      let printed = talk.opening;
      const shown = { output: "", errorOutput: "" };
      for (;;) {
        shown.output += printed.output;
        shown.errorOutput += printed.errorOutput;
        const lines = (printed.errorOutput + printed.output).replaceAll("\t", " ").split("\n");
        const prompt = lines.pop() ?? "";
        if (lines.length > 0) prompter.print(...lines);
        if (printed.ending) {
          prompter.print(prompt);
          return undefined;
        }
        const line = await prompter.askOrEnd(prompt);
        // A Windows console may pass its end-of-input key on as a character.
        if (line === undefined || line === "\x1a") return shown;
        printed = await talk.answer(line);
      }
    }),
  );
  if (!plan.stopsAfterInput && !endedBadly(run)) return { input: run.input };
  const { ending } = run;
  if (
    plan.stopsAfterInput &&
    (ending.kind === "stopped" || (ending.kind === "exited" && !hasUncaughtError(run)))
  )
    return { dialogue: dialogueOf(run) };
  // The teacher stopped at a question, which only a dialogue can do.
  if (stoppedAt) return { dialogue: dialogueOf({ ...run, ...stoppedAt, ending: { kind: "stopped" } }) };
  const message = `${causeOfStop(run)} Nothing is recorded. You typed: ${JSON.stringify(run.input)}`;
  throw new ProblemError({ code: "crashed", message });
}
