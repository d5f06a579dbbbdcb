// A javac that stays running, since starting one takes several times as long as compiling a student's work.
// It runs no student's code, and is confined to a folder of its own, which holds the sources of one build at a time.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { makeTemporaryFolder } from "../../temporary-folder.ts";
import type { ToolResult, Tools } from "../../toolchain.ts";
import { isTunable, type Jdk } from "./java-start.ts";
import SOURCE from "./TroveCompiler.java?raw";

/** It takes as long to start as one build, so a lone learner does without it. */
export const BUILDS_BEFORE_START = 3;
/** Other builds wait meanwhile, so a slow one is left to a javac of its own. */
const MOST_MILLISECONDS = 15_000;
const MOST_FAILURES_IN_A_ROW = 3;
/** A server between deadlines should not hold its memory. */
const IDLE_MILLISECONDS = 60_000;
/** Unlike a student's program, it runs for long enough to gain from compiled code. */
const JVM_OPTIONS = ["-XX:CompileThresholdScaling=1", "-Xms64m", "-Xmx256m"];
/** Any other exit code than these two means that javac itself has failed. */
const REPLY = /^([01]) ([\w+/=]*)\r?\n$/;

export interface Build {
  readonly jvmOptions: readonly string[];
  /** For javac. They name `sources` and the folder `classes` by relative paths, and no other file. */
  readonly args: readonly string[];
  readonly sources: readonly (readonly [path: string, text: string])[];
  /** Where the classes are put in the end. */
  readonly classes: string;
}

/** Gives `undefined` where the build is to be made by a javac of its own. */
export async function compileInDaemon(tools: Tools, jdk: Jdk, build: Build) {
  if (!isTunable(jdk)) return undefined;
  const compiler = await tools.remember(`javac of ${jdk.identity}`, async () => new Compiler(tools, jdk));
  return compiler?.compile(build);
}

class Compiler {
  private readonly inTurn = pLimit(1);
  private builds = 0;
  private failuresInARow = 0;
  private process?: Awaited<ReturnType<typeof startCompiler>>;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly tools: Tools,
    private readonly jdk: Jdk,
  ) {
    tools.onClose(() => this.stop());
  }

  async compile(build: Build): Promise<ToolResult | undefined> {
    if (this.builds++ < BUILDS_BEFORE_START) return undefined;
    return this.inTurn(async () => {
      if (this.failuresInARow >= MOST_FAILURES_IN_A_ROW) return undefined;
      clearTimeout(this.idleTimer);
      // Whatever went wrong, the other javac either succeeds or reports it.
      const result = await this.ask(build).catch(() => undefined);
      this.failuresInARow = result ? 0 : this.failuresInARow + 1;
      if (result) this.idleTimer = setTimeout(() => this.stop(), IDLE_MILLISECONDS);
      else this.stop();
      return result;
    });
  }

  private async ask({ jvmOptions, args, sources, classes }: Build): Promise<ToolResult | undefined> {
    this.process ??= await startCompiler(this.tools, [this.jdk.java, ...jvmOptions]);
    const { folder, running } = this.process;
    mkdirSync(join(folder.path, "classes"));
    for (const [path, text] of sources) {
      mkdirSync(dirname(join(folder.path, path)), { recursive: true });
      writeFileSync(join(folder.path, path), text);
    }
    running.type(Buffer.from(args.join("\0")).toString("base64"));
    const { output } = await running.wait({ until: "line", timeoutMilliseconds: MOST_MILLISECONDS });
    const [, code, messages] = REPLY.exec(output) ?? [];
    if (code === undefined) return undefined;
    cpSync(join(folder.path, "classes"), classes, { recursive: true });
    for (const name of readdirSync(folder.path)) rmSync(join(folder.path, name), { recursive: true });
    const errorOutput = Buffer.from(messages, "base64").toString().replaceAll("\r\n", "\n");
    return { succeeded: code === "0", output: "", errorOutput };
  }

  private stop(): void {
    clearTimeout(this.idleTimer);
    const { running, folder } = this.process ?? {};
    // Windows cannot delete a folder while a program runs in it.
    void running?.close(0).finally(folder?.close);
    this.process = undefined;
  }
}

async function startCompiler(tools: Tools, java: readonly string[]) {
  const command = [...java, ...JVM_OPTIONS, tools.sharedFile("TroveCompiler.java", SOURCE)];
  const folder = makeTemporaryFolder();
  const running = await tools.start(
    { command, folder: folder.path },
    { plainPipes: true, maxOutputBytes: 2 ** 20 },
  );
  return { folder, running };
}
