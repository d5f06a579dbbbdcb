import { ProblemError, unwrap } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { runBatch } from "../runner/batch.ts";
import type { Ending } from "../runner/ending.ts";
import { severalAtATime } from "./several-at-a-time.ts";
import type { Workspace } from "./workspace.ts";

/** In a command or in a script's input, this stands for the path of the map. */
export const MAP_PLACEHOLDER = "{map}";

export interface Script {
  readonly name: string;
  /** The lines to type. */
  readonly input: readonly string[];
  readonly map?: string;
}

export interface Run extends Script {
  /** With LF for CRLF. */
  readonly output: string;
  readonly errorOutput: string;
  readonly ending: Ending;
  readonly readInput: boolean;
  readonly milliseconds: number;
}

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

/** The program being marked. It keeps every run, and stops running a program that keeps hanging. */
export class Examinee {
  readonly runs: Run[] = [];

  constructor(
    readonly command: readonly string[],
    private readonly workspace: Workspace,
    private readonly limits: RunLimits,
  ) {}

  /** The runs in the scripts' order, with `undefined` for those given up. */
  async runAll(scripts: readonly Script[]): Promise<(Run | undefined)[]> {
    // The very first run goes alone: a command such as `make run` builds the program then.
    const first = this.runs.length === 0 ? [await this.run(scripts[0])] : [];
    const others = await severalAtATime(scripts.slice(first.length), this.limits.jobs, async (script) =>
      this.isHopeless() ? undefined : this.run(script),
    );
    return [...first, ...others];
  }

  private isHopeless(): boolean {
    const inFull = this.runs.filter(({ ending }) => ending.kind === "timed-out" && !ending.ofSilence);
    // The first run that times out may have been a slow start, the others not.
    if (this.runs.every(({ output }) => output === "")) return inFull.length >= 2;
    return inFull.length >= 4;
  }

  private async run(script: Script): Promise<Run> {
    const { timeoutMilliseconds } = this.limits;
    const hasHung = this.runs.some(({ ending }) => ending.kind === "timed-out");
    const result = await this.workspace.use(script.map, ({ folder, mapPath }) => {
      const withMap = (text: string) => (script.map ? text.split(MAP_PLACEHOLDER).join(mapPath) : text);
      return runBatch(
        { command: this.command.map(withMap), folder },
        {
          input: script.input.map((line) => `${withMap(line)}\n`).join(""),
          timeoutMilliseconds,
          silenceMilliseconds: hasHung ? Math.min(SILENCE_MILLISECONDS, timeoutMilliseconds / 2) : undefined,
          maxOutputBytes: MAX_OUTPUT_BYTES,
        },
      );
    });
    const { output, errorOutput, ...facts } = unwrap(result);
    const { name, input, map } = script;
    const run = { name, input, map, ...facts, output: textOf(output), errorOutput: textOf(errorOutput) };
    if (this.runs.length === 0) this.refuseIfNotStarted(run);
    this.runs.push(run);
    return run;
  }

  private refuseIfNotStarted({ output, errorOutput, ending }: Run): void {
    if (output !== "" || ending.kind !== "exited" || ending.code === 0) return;
    const complaint = NOTHING_TO_START.exec(errorOutput.slice(0, 2000))?.[0];
    if (complaint === undefined) return;
    const message = `Cannot start ${quote(this.command.join(" "), 200)}: it says ${quote(complaint, 300)}.`;
    throw new ProblemError({ code: "cannot-start", message });
  }
}

function textOf(bytes: Buffer): string {
  return bytes.toString("utf8").replaceAll("\r\n", "\n");
}
