import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { LANGUAGES, languageOf, startsWithTool } from "../classroom/languages.ts";
import { Machine } from "../classroom/marking/machine.ts";
import type { Setup } from "../classroom/program.ts";
import { ProblemError } from "../core/problem.ts";
import { InputPipes } from "./input.ts";
import type { Confinement, Launch } from "./launch.ts";
import { IS_WINDOWS } from "./process-tree.ts";
import { startProcess } from "./running-process.ts";
import { openSandbox } from "./sandbox/sandbox.ts";
import { makeTemporaryFolder, type TemporaryFolder } from "./temporary-folder.ts";
import type { ToolResult, Tools } from "./toolchain.ts";
import { toolchainOf } from "./toolchains.ts";
import { unbuffered } from "./waiting/hooks.ts";
import { canSeeThreads } from "./waiting/threads.ts";
import type { Habits } from "./waiting/watcher.ts";
import { Orphans } from "./windows-tree.ts";

const TOOL_MILLISECONDS = 120_000;

const MOST_JOBS_BY_DEFAULT = 8;

/**
 * How many programs to mark at once, unless the user says otherwise. A run often waits for the marker, so more runs
 * than cores are faster. That is fair only where a time limit leaves out the time spent waiting for a core.
 */
export const defaultJobs = () =>
  Math.min(Math.floor(availableParallelism() * (canSeeThreads() ? 1.5 : 1)), MOST_JOBS_BY_DEFAULT);

export interface HostSettings {
  /** With `true` it is required. With `"if-possible"`, the host has none where it does not work. */
  readonly sandbox?: boolean | "if-possible";
  /** The sandbox shows only tools. It hides these, and Trovekit's cache, even where they lie among those. */
  readonly privatePaths?: readonly string[];
}

/** Throws a `ProblemError` if the sandbox is required and does not work. */
export function openHost({ sandbox, privatePaths = [] }: HostSettings = {}): Host {
  try {
    return new Host(sandbox ? openSandbox(privatePaths) : undefined);
  } catch (error) {
    if (sandbox === "if-possible" && error instanceof ProblemError) return new Host();
    throw error;
  }
}

/**
 * This computer, as a place to build and run other people's programs. Every process starts through it, so none can
 * miss the sandbox. It cleans up when it is closed, or else when this process ends.
 */
export class Host implements Tools {
  readonly machine = new Machine();
  readonly orphans = new Orphans();
  readonly pipes = new InputPipes();
  private readonly remembered = new Map<string, Promise<unknown>>();
  private readonly closingActions: (() => void)[] = [];
  private shared?: TemporaryFolder;

  constructor(readonly sandbox?: Confinement) {}

  async start(given: Launch, setup: Setup, habits?: Habits) {
    const language = languageOf(given.command);
    const isInterpreted = language && startsWithTool(given.command, LANGUAGES[language].interpreters);
    const toolchain = isInterpreted ? toolchainOf(language) : undefined;
    const what = toolchain?.withFixedLocale?.(given) ?? given;
    if (setup.input || setup.plainPipes) return startProcess(this.withShared(what), setup, this, habits);
    const hooked = canSeeThreads() ? undefined : await toolchain?.withHook?.(what, this);
    const ready = toolchain?.asAtTerminal?.(hooked ?? what, this) ?? unbuffered(hooked ?? what);
    return startProcess(this.withShared(ready), { ...setup, hasHook: hooked !== undefined }, this, habits);
  }

  private withShared(what: Launch): Launch {
    return this.shared ? { ...what, readable: [...(what.readable ?? []), this.shared.path] } : what;
  }

  async run(command: readonly string[], folder?: string, readable?: readonly string[]): Promise<ToolResult> {
    const running = await this.start({ command, folder, readable }, { input: [], maxOutputBytes: 2 ** 20 });
    const { output, errorOutput } = await running.wait({
      until: "end",
      timeoutMilliseconds: TOOL_MILLISECONDS,
    });
    const { ending } = await running.close();
    const succeeded = ending.kind === "exited" && ending.code === 0;
    return { succeeded, output, errorOutput: errorOutput.replaceAll("\r\n", "\n") };
  }

  find(names: readonly string[], question: readonly string[]) {
    return this.remember(JSON.stringify([names, question, process.env.PATH]), async () => {
      for (const name of names) {
        const answer = await this.run([name, ...question]).catch((error) => {
          if (!(error instanceof ProblemError)) throw error;
        });
        if (answer?.succeeded) return { name, ...answer };
      }
      return undefined;
    });
  }

  async remember<Value>(key: string, make: () => Promise<Value | undefined>): Promise<Value | undefined> {
    const making = (this.remembered.get(key) as Promise<Value | undefined> | undefined) ?? make();
    this.remembered.set(key, making);
    if ((await making.catch(() => undefined)) === undefined) this.remembered.delete(key);
    return making;
  }

  sharedFile(name: string, content: string | Uint8Array): string {
    this.shared ??= makeTemporaryFolder("trove-shared-");
    const path = join(this.shared.path, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, content);
    return path;
  }

  /** A folder in which `clear` and `cls` do nothing. What the real ones print depends on the system. */
  consoleCommands(): string | undefined {
    if (IS_WINDOWS) return undefined;
    const files = ["clear", "cls"].map((name) => this.sharedFile(`commands/${name}`, "#!/bin/sh\n"));
    for (const file of files) chmodSync(file, 0o755);
    return dirname(files[0]);
  }

  onClose(action: () => void): void {
    this.closingActions.push(action);
  }

  close(): void {
    for (const action of this.closingActions.splice(0)) action();
    this.orphans.kill();
    this.pipes.close();
    this.sandbox?.close();
    this.shared?.close();
    this.shared = undefined;
    this.remembered.clear();
  }
}
