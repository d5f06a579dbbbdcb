import { causeOfStop, endedBadly } from "../../classroom/marking/causes.ts";
import type { Runner } from "../../classroom/marking/runner.ts";
import { ProblemError } from "../../core/problem.ts";
import { converse } from "../io/input.ts";
import { warn } from "../io/output.ts";

/** Lets the teacher type into the program until it ends, or the input does. Gives the lines typed. */
export async function play(runner: Runner, ownFolder: boolean): Promise<readonly string[]> {
  const endKey = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
  warn(`Type into the program. ${endKey} ends its input, and Ctrl-C leaves the file as it is.`, "");
  const { run } = await converse({ echo: true }, (prompter) =>
    runner.converse({ name: "played", ownFolder }, async (talk) => {
      let printed = talk.opening;
      for (;;) {
        const lines = (printed.errorOutput + printed.output).replaceAll("\t", " ").split("\n");
        const prompt = lines.pop() ?? "";
        if (lines.length > 0) prompter.print(...lines);
        if (printed.ending) return prompter.print(prompt);
        const line = await prompter.askOrEnd(prompt);
        // A Windows console may pass its end-of-input key on as a character.
        if (line === undefined || line === "\x1a") return;
        printed = await talk.answer(line);
      }
    }),
  );
  if (!endedBadly(run)) return run.input;
  const message = `${causeOfStop(run)} Nothing is recorded. You typed: ${JSON.stringify(run.input)}`;
  throw new ProblemError({ code: "crashed", message });
}
