import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGUAGES, languageOf, startsWithTool } from "../classroom/languages.ts";
import { Machine } from "../classroom/marking/machine.ts";
import type { Setup } from "../classroom/program.ts";
import { ProblemError } from "../core/problem.ts";
import type { Confinement, Launch } from "./launch.ts";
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

export interface HostSettings {
  readonly sandbox?: boolean;
  /** The sandbox hides these even where they lie among the system's files. */
  readonly privatePaths?: readonly string[];
}

/** Throws a `ProblemError` if the sandbox is asked for and does not work. */
export const openHost = ({ sandbox, privatePaths = [] }: HostSettings = {}) =>
  new Host(sandbox ? openSandbox(privatePaths) : undefined);

/**
 * This computer, as a place to build and run other people's programs. Every process starts through it, so none can
 * miss the sandbox. It cleans up when it is closed, or else when this process ends.
 */
export class Host implements Tools {
  readonly machine = new Machine();
  readonly orphans = new Orphans();
  private readonly remembered = new Map<string, Promise<unknown>>();
  private shared?: TemporaryFolder;

  constructor(readonly sandbox?: Confinement) {}

  async start(what: Launch, setup: Setup, habits?: Habits) {
    if (setup.input || setup.plainPipes) return startProcess(this.withShared(what), setup, this, habits);
    const language = languageOf(what.command);
    const isInterpreted = language && startsWithTool(what.command, LANGUAGES[language].interpreters);
    const toolchain = isInterpreted ? toolchainOf(language) : undefined;
    const hooked = canSeeThreads() ? undefined : await toolchain?.withHook?.(what, this);
    const ready = toolchain?.asAtTerminal?.(hooked ?? what, this) ?? unbuffered(hooked ?? what);
    return startProcess(this.withShared(ready), { ...setup, hasHook: hooked !== undefined }, this, habits);
  }

  private withShared(what: Launch): Launch {
    return this.shared ? { ...what, readable: [...(what.readable ?? []), this.shared.path] } : what;
  }

  async run(command: readonly string[], folder?: string): Promise<ToolResult> {
    const environment = { LC_MESSAGES: "C", LANGUAGE: "en" };
    const running = await this.start(
      { command, folder, environment },
      { input: [], maxOutputBytes: 2 ** 20 },
    );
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

  close(): void {
    this.orphans.kill();
    this.shared?.close();
    this.shared = undefined;
    this.remembered.clear();
  }
}
