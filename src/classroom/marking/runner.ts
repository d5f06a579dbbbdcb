import pMap from "p-map";
import { ProblemError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { Outcome, Program, Setup } from "../program.ts";

export interface Script extends Pick<Setup, "args" | "files" | "ownFolder"> {
  readonly name: string;
  /** The lines to type. */
  readonly input: readonly string[];
}

/** A script and what came of it, with LF for CRLF. */
export type Run = Script & Outcome;

export interface RunLimits {
  readonly timeoutMilliseconds: number;
  /** How many runs may be under way at once. */
  readonly jobs: number;
}

const MAX_OUTPUT_BYTES = 512 * 1024;
/** A program that has hung once gets only this long to break a silence. */
const SILENCE_MILLISECONDS = 1000;
/** What Java, Python, Node and shells say when the program that they were to start is not there. */
const NOTHING_TO_START =
  /^Error: (Could not find or load main class|Unable to access jarfile).*|^.*: can't open file .*|^Error: Cannot find module .*(?=[\s\S]*requireStack: \[\])|^\w*sh: .*(not found|No such file).*/m;

/** Runs scripts on the program being marked. It keeps every run, and gives up on a program that keeps hanging. */
export class Runner {
  readonly runs: Run[] = [];

  constructor(
    readonly program: Program,
    private readonly limits: RunLimits,
  ) {}

  /** The runs in the scripts' order, with `undefined` for those given up. */
  async runAll(scripts: readonly Script[]): Promise<(Run | undefined)[]> {
    // The very first run goes alone: a command such as `make run` builds the program then.
    const first = this.runs.length === 0 ? [await this.run(scripts[0])] : [];
    const unlessHopeless = (script: Script) => (this.isHopeless() ? undefined : this.run(script));
    const others = await pMap(scripts.slice(first.length), unlessHopeless, { concurrency: this.limits.jobs });
    return [...first, ...others];
  }

  private isHopeless(): boolean {
    const inFull = this.runs.filter(({ ending }) => ending.kind === "timed-out" && !ending.ofSilence);
    // The first run that times out may have been a slow start, the others not.
    if (this.runs.every(({ output }) => output === "")) return inFull.length >= 2;
    return inFull.length >= 4;
  }

  private async run({ name, input, args, files, ownFolder }: Script): Promise<Run> {
    const { timeoutMilliseconds } = this.limits;
    const hasHung = this.runs.some(({ ending }) => ending.kind === "timed-out");
    const silenceMilliseconds = hasHung ? Math.min(SILENCE_MILLISECONDS, timeoutMilliseconds / 2) : undefined;
    const script = { name, input, args, files, ownFolder };
    const running = await this.program.start({ ...script, maxOutputBytes: MAX_OUTPUT_BYTES });
    const printed = await running.wait({ until: "end", timeoutMilliseconds, silenceMilliseconds });
    const [output, errorOutput] = [printed.output, printed.errorOutput].map((text) =>
      text.replaceAll("\r\n", "\n"),
    );
    const run = { ...script, ...(await running.close()), output, errorOutput };
    if (this.runs.length === 0) this.refuseIfNotStarted(run);
    this.runs.push(run);
    return run;
  }

  private refuseIfNotStarted({ output, errorOutput, ending }: Run): void {
    if (output !== "" || ending.kind !== "exited" || ending.code === 0) return;
    const complaint = NOTHING_TO_START.exec(errorOutput.slice(0, 2000))?.[0];
    if (complaint === undefined) return;
    const message = `Cannot start ${quote(this.program.command.join(" "), 200)}: it says ${quote(complaint, 300)}.`;
    throw new ProblemError({ code: "cannot-start", message });
  }
}
