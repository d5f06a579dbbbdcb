// The arguments and options that several commands share.

import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import { ProblemError, type Result, usageError } from "../../core/problem.ts";
import { formatNumber, parseWholeNumber } from "../../core/text.ts";
import { warn } from "./output.ts";

/** A day. Timers overflow at 25 days. */
const MOST_SECONDS = 86_400;

export function examples(rows: readonly (readonly [command: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([command]) => command.length));
  return `\nExamples:\n${rows.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`).join("\n")}`;
}

/** A command's action, whose code is loaded only when the command is chosen. */
export function onDemand<Given extends unknown[]>(
  load: () => Promise<{ run(...given: Given): Promise<void> }>,
) {
  return async (...given: Given) => (await load()).run(...given);
}

/** An option's parser. Without a range, the code that takes the number checks it. */
export function wholeNumber(range?: { least: number; most: number }): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value !== undefined && (!range || (value >= range.least && value <= range.most))) return value;
    const limits = range ? ` from ${formatNumber(range.least)} to ${formatNumber(range.most)}` : "";
    throw new InvalidArgumentError(`It must be a whole number${limits}.`);
  };
}

export function seconds(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(
    `It must be a number of seconds above 0, up to ${formatNumber(MOST_SECONDS)}.`,
  );
}

/** The words after `--`, which are another program's. They also end the command's own operands. */
export function wordsAfterDashes(): string[] {
  const dashes = process.argv.indexOf("--", 2);
  return dashes < 0 ? [] : process.argv.slice(dashes + 1);
}

export interface SavingOptions {
  readonly save?: string;
  readonly load?: string;
}

export function withSaving(command: Command): Command {
  return command
    .option("--save <file>", "write the game to this file after every move")
    .option("--load <file>", "continue a saved game");
}

export interface PlayOptions extends SavingOptions {
  readonly echo?: boolean;
  readonly keys?: boolean;
}

export const ECHO_HELP = "when the input is piped, print each line after its prompt";

export function withPlayOptions(command: Command): Command {
  return withSaving(
    command.option("--keys", "play full-screen with single keys").option("--echo", ECHO_HELP),
  );
}

/** The one file that a game starts from, if any. */
export function levelSource(file: string | undefined, { load }: SavingOptions): string | undefined {
  if (file !== undefined && load !== undefined) {
    throw usageError("Give a level or --load, not both: a saved game holds its own level.");
  }
  return file ?? load;
}

/** Generates with the user's seed, or else with a new one, which is printed so that the run can be repeated. */
export function withSeed<Value>(
  chosen: string | undefined,
  generate: (seed: string) => Result<Value>,
): Value {
  const seed = chosen ?? crypto.randomUUID().slice(0, 8);
  const result = generate(seed);
  if (!result.ok) {
    // The generator names its fields, and here they are options.
    throw new ProblemError({
      ...result.problem,
      message: result.problem.message.replace(/^"(\w+)"/, "--$1"),
    });
  }
  if (chosen === undefined) warn(`Seed: ${seed}`);
  return result.value;
}

/** For the commands that run a learner's program or a model answer. */
export const timeoutOption = () =>
  new Option("--timeout <seconds>", "how long the program may take for each answer")
    .argParser(seconds)
    .default(DEFAULT_TIMEOUT_SECONDS);
