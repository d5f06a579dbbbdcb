// TroveDriver.java calls the methods of a Java program's `Game`, and reports on standard error what it finds.
import type { JavaDriver } from "../../marking/assignment.ts";
import type { Run } from "../../marking/runner.ts";
import source from "./TroveDriver.java?raw";

export const STONES_DRIVER: JavaDriver = { drives: "Game", source };

/** With this argument the driver calls `play()`, and not the other methods. */
export const CALL_PLAY = "play";

export interface DriverReport {
  has(finding: string): boolean;
  /** What `new Game()` printed, on one line, if it returned. */
  readonly constructorOutput?: string;
  /** What `toString()` returned before the first move and after each `turn()`. */
  readonly states: readonly string[];
}

export function reportOf({ errorOutput }: Run): DriverReport {
  const lines = Array.from(errorOutput.matchAll(/Driver: (.*)\n/g), ([, line]) => line);
  const textsAfter = (word: string) =>
    lines.filter((line) => line.startsWith(`${word} `)).map((line) => line.slice(word.length).trim());
  return {
    has: (finding) => lines.includes(finding),
    constructorOutput: textsAfter("constructed").at(0),
    states: textsAfter("state"),
  };
}

export const wasDriven = (run: Run) => reportOf(run).has("started");

/** The driver's reports are no part of what a student should see. */
export const withoutReports = (run: Run): Run => ({
  ...run,
  errorOutput: run.errorOutput.replace(/Driver: .*\n/g, ""),
});
