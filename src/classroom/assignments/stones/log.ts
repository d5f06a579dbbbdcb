import { causeOfDifference } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import { blockedBy, type Finding, failed, PASSED, type Verdict } from "../../marking/scheme.ts";
import { type Check, SAME_CAUSE } from "./scheme.ts";
import type { Play } from "./scripts.ts";
import { quirksOf, readTranscript, screenUpTo, type Transcript } from "./transcript.ts";

/** What one game says about one check. */
export interface Observation {
  readonly check: Check;
  readonly verdict: Verdict<Check>;
  /** An unusual move that came first. If the check is sound in other games, that move did the damage. */
  readonly suspect?: Check;
  /** A failure that is no mistake of its own if one of these checks fails too. */
  readonly sameCause?: readonly Check[];
  /** A pass that means something only if this other check passes. */
  readonly needs?: Check;
  /** A failure in what the program does, not only in how it says so. */
  readonly leavesScript?: boolean;
}

/** The record of judging one game. */
export class GameLog {
  readonly observations: Observation[] = [];
  readonly transcript: Transcript;
  /** The mistake that took the game off its script. Nothing after it is a mistake of its own. */
  offScriptBy: Check | undefined;
  suspect: Check | undefined;
  /** The questions and their answers. */
  openingScreen = "";
  private readonly quirks = new Set<string>();

  constructor(
    readonly play: Play,
    readonly run: Run,
    /** Leaves out what makes no difference: with `--loose-space`, all white space. */
    readonly tidy: (text: string) => string,
  ) {
    this.transcript = readTranscript(run.output, play.level.name, play.input.length);
  }

  pass(check: Check, needs?: Check): void {
    this.observations.push({ check, verdict: PASSED, needs });
  }

  block(check: Check, by: Check): void {
    this.observations.push({ check, verdict: blockedBy(by) });
  }

  /** A mistake after which the game no longer follows its script. */
  failOffScript(check: Check, finding: Finding, related: readonly Check[] = []): void {
    this.fail(check, finding, related, true);
    this.offScriptBy ??= check;
  }

  /** By default, a mistake that leaves the game on its script, as one of wording does. */
  fail(check: Check, finding: Finding, related: readonly Check[] = [], leavesScript = false): void {
    const { suspect, offScriptBy } = this;
    const sameCause = [...related, ...((suspect && SAME_CAUSE[check]) ?? [])];
    if (offScriptBy) this.block(check, offScriptBy);
    else this.observations.push({ check, verdict: failed(finding), suspect, sameCause, leavesScript });
  }

  same(expected: string, actual: string): boolean {
    return this.tidy(expected) === this.tidy(actual);
  }

  /** Whether the text departs from the right one in a way not yet seen in this game. */
  hasNewQuirk(expected: string, actual: string): boolean {
    const known = this.quirks.size;
    for (const quirk of quirksOf(this.tidy(expected), this.tidy(actual), this.play.level.name)) {
      this.quirks.add(quirk);
    }
    return this.quirks.size > known;
  }

  /** The screen just before a frame's state line. Past the last frame, just before the closing line. */
  screenAt(frame: number): string {
    const moves = this.play.input.slice(this.play.refused.length + 3);
    return this.openingScreen + screenUpTo(this.transcript.frames, moves, frame);
  }

  screenAfter(frame: number): string {
    return this.screenAt(frame) + (this.transcript.frames.at(frame)?.state ?? "");
  }

  /** A finding with a cause that the caller knows. */
  because(cause: string, screen: string, expected: string, actual: string): Finding {
    return { run: this.run, cause, screen, difference: { kind: "text", expected, actual } };
  }

  /** A finding whose cause is read from the difference. */
  wording(what: string, screen: string, expected: string, actual: string): Finding {
    return this.because(causeOfDifference(what, expected, actual, this.run), screen, expected, actual);
  }
}
