import type { Outcome, Printed, Program, Running, Setup, SourceFile, Wait } from "../program.ts";

export interface Script extends Omit<Setup, "input" | "plainPipes" | "onErrorOutput" | "maxOutputBytes"> {
  readonly name: string;
  /** The lines to type. */
  readonly input: readonly string[];
  /** No report may show anything of its run. */
  readonly isHidden?: boolean;
  /** If it asks for more than these lines, it is stopped, and never sees the end of its input. */
  readonly stopsAfterInput?: boolean;
  /** Whether a run has done all that it should. A pause after that costs nothing. */
  readonly isComplete?: (run: Run) => boolean;
}

interface Traces {
  /** Like `typedAt`, for standard error. */
  readonly errorsAt?: readonly number[];
  /** Those of the script's `outputs` that it wrote. */
  readonly written?: readonly SourceFile[];
}

/** A script and what came of it, with LF for CRLF. */
export type Run = Script & Outcome & Traces & Pick<Program, "language">;

export const writtenBy = ({ written }: Run, path: string) =>
  written?.find((file) => file.path === path)?.text;

export type Plan = Omit<Script, "input" | "isComplete">;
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

async function readOutputs(running: Running, { outputs = [] }: Plan): Promise<Traces> {
  const written: SourceFile[] = [];
  for (const path of outputs) {
    // One that is too large to read cannot be right.
    const text = await running.readFile(path).catch(() => undefined);
    if (text !== undefined) written.push({ path, text: text.replaceAll("\r\n", "\n") });
  }
  return outputs.length > 0 ? { written } : {};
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
  const typedAt: number[] = [];
  const errorsAt: number[] = [];
  let [length, errorLength] = [0, 0];
  let hasEnded = false;

  async function wait(until: Wait["until"]): Promise<Printed> {
    const printed = await running.wait({ until, ...pace });
    all.output += printed.output;
    all.errorOutput += printed.errorOutput;
    hasEnded = printed.ending !== undefined;
    const tidy = withLineFeeds(printed);
    length += tidy.output.length;
    errorLength += tidy.errorOutput.length;
    return tidy;
  }
  function answer(line: string): Promise<Printed> {
    if (!hasEnded) {
      input.push(line);
      typedAt.push(length);
      errorsAt.push(errorLength);
      running.type(line);
    }
    return wait("input");
  }

  try {
    const { readFile, writeFile } = running;
    const value = await talk({ opening: await wait("input"), answer, readFile, writeFile });
    const isStopped = !hasEnded && plan.stopsAfterInput;
    if (!hasEnded && !isStopped) {
      running.endInput();
      await wait("end");
    }
    const traces = { typedAt, errorsAt, ...(await readOutputs(running, plan)) };
    // What it does once the dialogue is over counts for nothing.
    const outcome: Outcome = isStopped
      ? { ...(await running.close(0)), ending: { kind: "stopped" } }
      : await running.close();
    return { run: withLineFeeds({ ...plan, input, ...outcome, ...traces, ...all }), value };
  } catch (error) {
    await running.close(0);
    throw error;
  }
}

/** Types each line when the program asks for it. */
export async function typeAll(conversation: Conversation, { input }: Script): Promise<void> {
  let last = conversation.opening;
  for (const line of input) if (!last.ending) last = await conversation.answer(line);
}

export async function runAtOnce(program: Program, script: Script, pace: Pace): Promise<{ run: Run }> {
  const running = await program.start({ ...script, maxOutputBytes: MAX_OUTPUT_BYTES });
  const { output, errorOutput } = await running.wait({ until: "end", ...pace });
  const traces = await readOutputs(running, script);
  return { run: withLineFeeds({ ...script, ...traces, ...(await running.close()), output, errorOutput }) };
}
