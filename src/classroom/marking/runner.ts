import pMap from "p-map";
import { ProblemError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { Program } from "../program.ts";
import {
  type Conversation,
  holdConversation,
  type Pace,
  type Plan,
  type Run,
  runAtOnce,
  type Script,
  typeAll,
} from "./conversation.ts";
import { Machine } from "./machine.ts";
import { mayBePaused, withoutPause } from "./pause.ts";

export type { Conversation, Run, Script };

export interface RunLimits {
  readonly timeoutMilliseconds: number;
  /** How many runs may be under way at once. */
  readonly jobs: number;
}

/** A program that has hung once gets only this long to break a silence. */
const SILENCE_MILLISECONDS = 1000;
const MOST_HANGS_IN_A_ROW = 10;
/** What Java, Python, Node, shells and a system's stand-ins for them say when the program that they were to start is not there. */
const NOTHING_TO_START =
  /^Error: (Could not find or load main class|Unable to access jarfile).*|^.*: can't open file .*|^Error: Cannot find module .*(?=[\s\S]*requireStack: \[\])|^\w*sh: .*(not found|No such file).*|^.* is not recognized as an internal or external command|^.*Unable to locate a Java Runtime.*|^xcode-select: .*|^Python was not found.*/m;

/** Runs scripts on the program being marked. It keeps every run, and gives up on a program that keeps hanging. */
export class Runner {
  readonly runs: Run[] = [];
  /** After that, a busy machine is no excuse. */
  private hasHungAlone = false;
  private needsInputAhead = false;
  /** Its first run was made both in turns and at once, and timed out each time. */
  private hasHungTwiceAtStart = false;
  /** Where a hang in one run says nothing about the next, each gets its whole time. */
  isPatient = false;
  /** It has waited for Enter at the end of a run. */
  hasPaused = false;
  /** How many runs `repeat` has made. */
  repeats = 0;
  private hangsAtPause = false;
  private readonly machine: Machine;

  constructor(
    readonly program: Program,
    readonly limits: RunLimits,
  ) {
    this.machine = program.machine ?? new Machine();
  }

  /** The runs in the scripts' order, with `undefined` for those given up. */
  async runAll(scripts: readonly Script[]): Promise<(Run | undefined)[]> {
    // The very first run goes alone: a command such as `make run` builds the program then.
    const first = this.runs.length === 0 ? [await this.run(scripts[0])] : [];
    const unlessHopeless = (script: Script) => (this.isHopeless() ? undefined : this.run(script));
    const others = await pMap(scripts.slice(first.length), unlessHopeless, { concurrency: this.limits.jobs });
    return [...first, ...others];
  }

  /** Makes a run again, to compare the two. The second is not kept. */
  async repeat(run: Run): Promise<Run> {
    const again = await this.runOnce({ ...run, repetition: ++this.repeats });
    this.runs.splice(this.runs.indexOf(again), 1);
    return again;
  }

  /** Whether it has hung so often that more runs would only cost time. */
  isHopeless(): boolean {
    const inFull = this.runs.filter(({ ending }) => ending.kind === "timed-out" && !ending.ofSilence);
    if (this.isPatient) return inFull.length === this.runs.length && inFull.length >= MOST_HANGS_IN_A_ROW;
    // The first run that times out may have been a slow start, the others not.
    if (this.runs.every(({ output }) => output === "")) return this.hasHungTwiceAtStart || inFull.length >= 2;
    return inFull.length >= 4;
  }

  /**
   * One run, in which `talk` chooses each line when it has seen the screen. It is called anew if the run has to be
   * tried again.
   */
  converse<Value>(plan: Plan, talk: (conversation: Conversation) => Promise<Value>) {
    return this.record((pace) => holdConversation(this.program, plan, pace, talk));
  }

  /** A run that seems to have stopped at a final pause is made again with one more Enter. */
  private async run(script: Script): Promise<Run> {
    const { input, isComplete } = script;
    if (!isComplete) return this.runOnce(script);
    const plain = this.hangsAtPause ? undefined : await this.runOnce(script);
    if (plain && (isComplete(plain) || !mayBePaused(plain, isComplete))) return plain;
    const again = await this.runOnce({ ...script, input: [...input, ""] });
    const beforeEnter = plain?.output ?? again.output.slice(0, again.typedAt?.[input.length]);
    const passing = again.output.trimEnd() === beforeEnter.trimEnd() && withoutPause(again, isComplete);
    const dropped = passing ? plain : again;
    if (dropped) this.runs.splice(this.runs.indexOf(dropped), 1);
    if (!passing) return plain ?? this.runOnce(script);
    this.hasPaused = true;
    this.hangsAtPause ||= plain?.ending.kind === "timed-out";
    return passing;
  }

  private async runOnce(script: Script): Promise<Run> {
    const { input, isComplete, ...plan } = script;
    const atOnce = (pace: Pace) => runAtOnce(this.program, { ...plan, input }, pace);
    const inTurns = async (pace: Pace, isAlone: boolean) => {
      const typed = await holdConversation(this.program, plan, pace, (talk) => typeAll(talk, script));
      // One that polls for its input never waits for it, and so seems to hang at its first question.
      const { ending } = typed.run;
      if (ending.kind !== "timed-out" || typed.run.input.length > 0 || this.runs.length > 0) return typed;
      // It is about to be tried again alone, and that is the time to find out.
      if (ending.wasBusy && !isAlone) return typed;
      const ahead = await atOnce(pace);
      this.hasHungTwiceAtStart = ahead.run.ending.kind === "timed-out" && ahead.run.output === "";
      this.needsInputAhead = ahead.run.readInput && ahead.run.ending.kind !== "timed-out";
      return this.needsInputAhead ? ahead : typed;
    };
    const isAtOnce = this.needsInputAhead || (this.program.takesInputAtOnce && !script.stopsAfterInput);
    const { run } = await this.record(isAtOnce ? atOnce : inTurns);
    return Object.assign(run, { input });
  }

  private async record<Result extends { run: Run }>(
    attempt: (pace: Pace, isAlone: boolean) => Promise<Result>,
  ): Promise<Result> {
    let result = await this.machine.shared(() => attempt(this.pace(), false));
    const { ending } = result.run;
    if (ending.kind === "timed-out" && ending.wasBusy && !this.hasHungAlone) {
      const first = result;
      result = await this.machine.alone(async () => {
        if (this.hasHungAlone) return first;
        const second = await attempt({ timeoutMilliseconds: this.limits.timeoutMilliseconds }, true);
        this.hasHungAlone = second.run.ending.kind === "timed-out";
        return second;
      });
    }
    if (this.runs.length === 0) this.refuseIfNotStarted(result.run);
    this.runs.push(Object.assign(result.run, { language: this.program.language }));
    return result;
  }

  private pace(): Pace {
    const { timeoutMilliseconds } = this.limits;
    const hasHung = !this.isPatient && this.runs.some(({ ending }) => ending.kind === "timed-out");
    const silenceMilliseconds = hasHung ? Math.min(SILENCE_MILLISECONDS, timeoutMilliseconds / 2) : undefined;
    return { timeoutMilliseconds, silenceMilliseconds };
  }

  private refuseIfNotStarted({ output, errorOutput, ending, isHidden }: Run): void {
    if (output !== "" || ending.kind !== "exited" || ending.code === 0) return;
    const complaint = NOTHING_TO_START.exec(errorOutput.slice(0, 2000))?.[0];
    if (complaint === undefined) return;
    const cause = isHidden ? "it finds nothing to run" : `it says ${quote(complaint, 300)}`;
    const message = `Cannot start ${quote(this.program.command.join(" "), 200)}: ${cause}.`;
    throw new ProblemError({ code: "cannot-start", message });
  }
}
