import { styleText } from "node:util";
import { prettyJson } from "../../core/json.ts";
import { describeProblem, type Problem } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";

export const EXIT = { ran: 0, negativeVerdict: 1, badInput: 2, interrupted: 130 } as const;

/** Prints lines of plain text. Whatever they hold, nothing in them acts on the terminal. */
export function print(...lines: readonly string[]): void {
  printStyled(lines.map(printable));
}

/** Prints lines that hold colours. Any text of the user's in them must have been through `printable`. */
export function printStyled(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(prettyJson(value));
}

/** Warnings, errors and progress. */
export function warn(...lines: readonly string[]): void {
  process.stderr.write(`${lines.map(printable).join("\n")}\n`);
}

/** Replaces the line of status on standard error, where that is a terminal. An empty one clears it. */
export function showStatus(status: string): void {
  if (isInteractive(process.stderr)) process.stderr.write(`\r${status}\u001b[K`);
}

export function warnOf(warnings: readonly Problem[], source: string): void {
  for (const warning of warnings) warn(`warning: ${describeProblem(warning, source)}`);
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit(EXIT.ran);
    warn(`error: Cannot write the output: ${error.message}`);
    process.exit(EXIT.badInput);
  });
  // With nowhere left to complain, the results are still worth finishing.
  process.stderr.on("error", () => {});
}

/** Aligned columns. One that holds only numbers below its heading is aligned to the right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const columns = cells[0].map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
    isNumeric: cells.slice(1).every((row) => /^[-+\d,.%*]*$/.test(row[column])),
  }));
  return cells.map((row) =>
    columns
      .map(({ width, isNumeric }, column) =>
        isNumeric ? row[column].padStart(width) : row[column].padEnd(width),
      )
      .join("  ")
      .trimEnd(),
  );
}

export type Style = Extract<Parameters<typeof styleText>[0], string>;

/** Whether standard output is a terminal that can move its cursor. */
export function isInteractive(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Styles text for standard output, or leaves it plain where colour is not wanted. */
export function paint(text: string, ...styles: readonly Style[]): string {
  // Node 20 does not check the stream itself.
  return isInteractive() && !process.env.NO_COLOR ? styleText([...styles], text) : text;
}

/** On a terminal, keeps one line of status on standard error while the work lasts. */
export function withStatus<Value>(first: string, work: () => Promise<Value>): Promise<Value> {
  showStatus(first);
  return work().finally(() => showStatus(""));
}
