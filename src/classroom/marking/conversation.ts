import type { Outcome, Printed, Program, Running, Setup, Wait } from "../program.ts";

export interface Script extends Pick<Setup, "args" | "files" | "ownFolder"> {
  readonly name: string;
  /** The lines to type. */
  readonly input: readonly string[];
}

/** A script and what came of it, with LF for CRLF. */
export type Run = Script & Outcome & Pick<Program, "language">;

export type Plan = Omit<Script, "input">;
export type Pace = Omit<Wait, "until">;

/** A run as a person at a terminal has it. What it prints comes with LF for CRLF. */
export interface Conversation extends Pick<Running, "readFile" | "writeFile"> {
  /** What it printed before it first waited for input. */
  readonly opening: Printed;
  /** Types a line, and gives what it prints until it waits again. Once it has ended, nothing is typed. */
  answer(line: string): Promise<Printed>;
}

const MAX_OUTPUT_BYTES = 512 * 1024;

function withLineFeeds<Text extends Printed>(printed: Text): Text {
  const [output, errorOutput] = [printed.output, printed.errorOutput].map((text) =>
    text.replaceAll("\r\n", "\n"),
  );
  return { ...printed, output, errorOutput };
}

/** Starts the program, lets `talk` use it, then ends the input and waits for its end. */
export async function holdConversation<Value>(
  program: Program,
  plan: Plan,
  pace: Pace,
  talk: (conversation: Conversation) => Promise<Value>,
): Promise<{ run: Run; value: Value }> {
  const running = await program.start({ ...plan, maxOutputBytes: MAX_OUTPUT_BYTES });
  const input: string[] = [];
  const all = { output: "", errorOutput: "" };
  let hasEnded = false;

  async function wait(until: Wait["until"]): Promise<Printed> {
    const printed = await running.wait({ until, ...pace });
    all.output += printed.output;
    all.errorOutput += printed.errorOutput;
    hasEnded = printed.ending !== undefined;
    return withLineFeeds(printed);
  }
  function answer(line: string): Promise<Printed> {
    if (!hasEnded) {
      input.push(line);
      running.type(line);
    }
    return wait("input");
  }

  try {
    const { readFile, writeFile } = running;
    const value = await talk({ opening: await wait("input"), answer, readFile, writeFile });
    if (!hasEnded) {
      running.endInput();
      await wait("end");
    }
    return { run: withLineFeeds({ ...plan, input, ...(await running.close()), ...all }), value };
  } catch (error) {
    await running.close(0);
    throw error;
  }
}

/** Types each line when the program asks for it. */
export async function typeAll(conversation: Conversation, lines: readonly string[]): Promise<void> {
  let last = conversation.opening;
  for (const line of lines) if (!last.ending) last = await conversation.answer(line);
}

export async function runAtOnce(program: Program, script: Script, pace: Pace): Promise<{ run: Run }> {
  const running = await program.start({ ...script, maxOutputBytes: MAX_OUTPUT_BYTES });
  const { output, errorOutput } = await running.wait({ until: "end", ...pace });
  return { run: withLineFeeds({ ...script, ...(await running.close()), output, errorOutput }) };
}
