import type { Runner } from "./runner.ts";
import type { Scheme, Verdicts } from "./scheme.ts";
import type { Policy } from "./totals.ts";

export interface Assignment {
  /** What names it after `trove mark`, and in the JSON report. */
  readonly name: string;
  readonly title: string;
  readonly scheme: Scheme<string>;
  readonly policy: Policy;
  /** Runs the program, and gives a verdict on each check of the scheme that it could try. */
  check(runner: Runner, options: CheckOptions): Promise<Verdicts<string>>;
}

/** An assignment heeds those that mean something to it. */
export interface CheckOptions {
  readonly seed: string;
  /** White space makes no difference. */
  readonly looseSpace?: boolean;
  /** Keys are typed in lower case. */
  readonly lowerCase?: boolean;
  /** Where in its folder the program expects its map. */
  readonly mapName?: string;
}

export const DEFAULT_TIMEOUT_SECONDS = 5;
