import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { JavaDriver } from "../../classroom/marking/assignment.ts";
import type { Language, Origin } from "../../classroom/program.ts";
import { ProblemError } from "../../core/problem.ts";
import { startProcess } from "../running-process.ts";
import type { Source } from "./sources.ts";

/** The folder in a submission's scratch copy that holds what is built. */
export const OUTPUT_FOLDER = ".trove-build";

export interface Project {
  /** The scratch copy. */
  readonly root: string;
  readonly files: readonly string[];
  readonly sources: readonly Source[];
  readonly driver?: JavaDriver;
}

/** A place where the program could start. */
export interface Entry {
  readonly source: Source;
  /** In Java, the class with its package. */
  readonly className?: string;
  /** Its source, and all that it uses. */
  readonly parts: readonly Source[];
  /** The folder that its author most likely ran it in, unless the files that it opens say otherwise. */
  readonly home: string;
  /** A manifest or the like names it as the start. */
  readonly isDeclared?: boolean;
  /** It has no `main`, and only the assignment's driver can start it. */
  readonly needsDriver?: boolean;
  /** Builds it, to be run in that folder of the project. */
  build(home: string): Promise<Compiled | Failure>;
}

export interface Compiled extends Pick<Origin, "driverArguments"> {
  readonly kind: "built";
  readonly command: readonly string[];
  readonly environment?: Readonly<Record<string, string>>;
  /** What was done to get it running, in sentences for the report. */
  readonly notes?: readonly string[];
}

export interface CompileError {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

export type Failure =
  | { readonly kind: "compile-error"; readonly errors: readonly CompileError[] }
  | { readonly kind: "missing-tool"; readonly message: string }
  | { readonly kind: "unclear"; readonly reason: string; readonly isEnvironmentFault?: true };

export const unclear = (reason: string): Failure => ({ kind: "unclear", reason });
/** The same work may build once this computer has more: a library, a newer tool, time or memory. */
export const unclearHere = (reason: string): Failure => ({
  kind: "unclear",
  reason,
  isEnvironmentFault: true,
});

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  java: "Java",
  python: "Python",
  c: "C",
  "c++": "C++",
  javascript: "JavaScript",
};

export function missingTool(language: Language, what: string): Failure {
  const message = `The program is in ${LANGUAGE_NAMES[language]}, and this computer has no ${what} on its PATH. Install one, and mark again.`;
  return { kind: "missing-tool", message };
}

const BUILD_MILLISECONDS = 120_000;
const MOST_ERRORS = 10;

export interface ToolResult {
  readonly succeeded: boolean;
  readonly output: string;
  readonly errorOutput: string;
}

/** Runs a compiler or the like to its end, with its messages in English. */
export async function runTool(command: readonly string[], folder?: string): Promise<ToolResult> {
  const environment = { LC_MESSAGES: "C", LANGUAGE: "en" };
  const running = await startProcess(
    { command, folder, environment },
    { input: [], maxOutputBytes: 2 ** 20 },
  );
  const { output, errorOutput } = await running.wait({
    until: "end",
    timeoutMilliseconds: BUILD_MILLISECONDS,
  });
  const { ending } = await running.close();
  return {
    succeeded: ending.kind === "exited" && ending.code === 0,
    output,
    errorOutput: errorOutput.replaceAll("\r\n", "\n"),
  };
}

const probes = new Map<string, Promise<ToolResult | undefined>>();

/**
 * The first of these tools that answers the question. Being on the PATH is not enough: Windows has a
 * `python3`, and macOS a `javac` and a `cc`, that only offer to install the real one.
 */
export async function findTool(names: readonly string[], question: readonly string[]) {
  for (const name of names) {
    const key = `${name} ${process.env.PATH}`;
    if (!probes.has(key)) probes.set(key, runTool([name, ...question]).catch(unlessNotStarted));
    const answer = await probes.get(key);
    if (answer?.succeeded) return { name, ...answer };
  }
  return undefined;
}

function unlessNotStarted(error: unknown): undefined {
  if (!(error instanceof ProblemError)) throw error;
  return undefined;
}

/** A tool that fails without naming a mistake in the source may have run out of time or memory. */
export function failureOf(errors: readonly CompileError[], { errorOutput }: ToolResult): Failure {
  if (errors.length > 0) return { kind: "compile-error", errors: errors.slice(0, MOST_ERRORS) };
  const said = errorOutput.trim().slice(0, 300);
  return unclearHere(`The build failed without naming a mistake in the source${said ? `: ${said}` : "."}`);
}

export const needsLibrary = (file: string, library: string) =>
  unclearHere(`${file} needs ${library}, which is neither in the submission nor on this computer.`);

/** Saves a file among what is built, and gives its full path. */
export function writeOutput({ root }: Project, path: string, text: string): string {
  const file = join(root, OUTPUT_FOLDER, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}
