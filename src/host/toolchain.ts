import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Language, titleOf } from "../classroom/languages.ts";
import type { JavaDriver } from "../classroom/marking/assignment.ts";
import type { CompileError } from "../classroom/marking/result.ts";
import type { Origin, Running, Setup } from "../classroom/program.ts";
import type { Review, ReviewPlan } from "../classroom/review/review.ts";
import type { Launch } from "./launch.ts";
import type { Source } from "./submission/sources.ts";

/** The folder in a submission's scratch copy that holds what is built. */
export const OUTPUT_FOLDER = ".trove-build";

/** What the marker needs in order to work with a language. Each file in `languages/` exports one, as `toolchain`. */
export interface Toolchain {
  readonly languages: readonly Language[];
  /** Every place where a program could start, among the sources in these languages. */
  entries(sources: readonly Source[], project: Project): Entry[];
  /** Changes a source as it has to be once it is saved as UTF-8. Every line keeps its number. */
  adapt?(text: string): string;
  /** The student's own files, and what the assignment's plan finds in them. */
  review?(
    entry: Entry,
    project: Project,
    plan: ReviewPlan,
  ): Promise<{ own: readonly Source[]; review: Review }>;
  /** The interpreter's command with a hook that says when it waits for input: see `waiting/hooks.ts`. */
  withHook?(what: Launch, tools: Tools): Promise<Launch | undefined>;
  /** The interpreter's command, made to behave as at a terminal, where it takes more than unbuffered output. */
  asAtTerminal?(what: Launch, tools: Tools): Launch;
  /** The interpreter's command with English formats, UTF-8 and UTC, where variables cannot set them on every system. */
  withFixedLocale?(what: Launch): Launch;
  /** The real path of a tool, since a version manager puts a stand-in on the PATH. `ask` runs it with those words. */
  locate?(name: string, ask: (...words: string[]) => string): string;
}

/** What a toolchain may do on this computer. All that it starts is in the sandbox, if there is one. */
export interface Tools {
  /** Runs a compiler or the like to its end, with its messages in English. It may also read the `readable` paths. */
  run(command: readonly string[], folder?: string, readable?: readonly string[]): Promise<ToolResult>;
  /** Starts a tool that is to stay running. */
  start(what: Launch, setup: Setup): Promise<Pick<Running, "type" | "wait" | "close">>;
  /** The action is done when all marking is over. */
  onClose(action: () => void): void;
  /**
   * The first of these tools that answers the question. Being on the PATH is not enough: Windows has a
   * `python3`, and macOS a `javac` and a `cc`, that only offer to install the real one.
   */
  find(
    names: readonly string[],
    question: readonly string[],
  ): Promise<(ToolResult & { name: string }) | undefined>;
  /** Makes a value once for all submissions. If nothing comes of it, the next call tries again. */
  remember<Value>(key: string, make: () => Promise<Value | undefined>): Promise<Value | undefined>;
  /** Saves a file once, where any program may read it, and gives its full path. */
  sharedFile(name: string, content: string | Uint8Array): string;
}

export interface ToolResult {
  readonly succeeded: boolean;
  readonly output: string;
  readonly errorOutput: string;
}

export interface Project {
  /** A scratch copy, if it is to be built. */
  readonly root: string;
  readonly files: readonly string[];
  readonly sources: readonly Source[];
  /** Source files that are not text, or are too large. */
  readonly unreadable: readonly string[];
  readonly driver?: JavaDriver;
  /** A test's code is to run in place of `main`, so a file with only definitions is a start too. */
  readonly startsAnywhere?: boolean;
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
  build(tools: Tools, home: string): Promise<BuildResult>;
}

export type BuildResult = Compiled | Failure;

export interface Compiled extends Pick<Origin, "driverArguments" | "toolVersion"> {
  readonly kind: "built";
  readonly command: readonly string[];
  readonly environment?: Readonly<Record<string, string>>;
  /** What was done to get it running, in sentences for the report. */
  readonly notes?: readonly string[];
}

export type Failure =
  /** An excuse says why it may build on another computer. The work is then flagged, and has no marks. */
  | { readonly kind: "compile-error"; readonly errors: readonly CompileError[]; readonly excuse?: string }
  | { readonly kind: "missing-tool"; readonly message: string }
  | { readonly kind: "unclear"; readonly reason: string; readonly isEnvironmentFault?: true };

export const unclear = (reason: string): Failure => ({ kind: "unclear", reason });
/** The same work may build once this computer has more: a library, a newer tool, time or memory. */
export const unclearHere = (reason: string): Failure => ({
  kind: "unclear",
  reason,
  isEnvironmentFault: true,
});

export function missingTool(language: Language, what: string): Failure {
  const message = `The program is in ${titleOf(language)}, and this computer has no ${what} on its PATH. Install one, and mark again.`;
  return { kind: "missing-tool", message };
}

const MOST_ERRORS = 10;

/** A tool that fails without naming a mistake in the source may have run out of time or memory. */
export function failureOf(errors: readonly CompileError[], { errorOutput }: ToolResult): Failure {
  if (errors.length > 0) return { kind: "compile-error", errors: errors.slice(0, MOST_ERRORS) };
  const said = errorOutput.trim().slice(0, 300);
  return unclearHere(`The build failed without naming a mistake in the source${said ? `: ${said}` : "."}`);
}

export const needsLibrary = (file: string, library: string, installed: string) =>
  unclearHere(`${file} needs ${library}, which is not in the submission or in this computer's ${installed}.`);

/** Saves a file among what is built, and gives its full path. */
export function writeOutput({ root }: Project, path: string, text: string): string {
  const file = join(root, OUTPUT_FOLDER, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}
