import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { LANGUAGES, languageOfFile } from "../classroom/languages.ts";
import { type Ending, endingOfExit } from "../classroom/program.ts";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";
import { environmentOf } from "./environment.ts";
import { IS_WINDOWS, ProcessTree } from "./process-tree.ts";
import type { Orphans } from "./windows-tree.ts";

export interface Launch {
  /** The program and its arguments. No shell sees them. */
  readonly command: readonly string[];
  /** Where it runs; by default, the current folder. */
  readonly folder?: string;
  /** A folder around `folder` that belongs to this run alone. It is also its home and its temporary folder. */
  readonly scratch?: string;
  /** Added to the few variables that every program gets. */
  readonly environment?: Readonly<Record<string, string>>;
  /** The user gave this command, so outside the sandbox it gets all of the user's variables. */
  readonly inheritsEnvironment?: boolean;
  /** A folder of commands that replace the system's. */
  readonly firstOnPath?: string;
  /** In the sandbox, it may write in its folder alone, and also read these full paths. */
  readonly readable?: readonly string[];
}

export interface Confinement {
  /** The command that runs this one confined, and the variables that replace this process's. */
  around(what: Launch): { command: string[]; environment: NodeJS.ProcessEnv };
  /** Tells when a confined process and its children use too much. Gives a way to stop, which checks once more. */
  watch(pid: number, what: Launch, onExcess: (limit: string) => void): () => void;
  endingOf(code: number): Ending;
  close(): void;
}

export interface Surroundings {
  readonly sandbox?: Confinement;
  readonly orphans: Orphans;
}

/** How long the output may stay open after the program's end before we take it that a child holds it. */
const DRAIN_MILLISECONDS = 250;

/** The exit codes with which Windows says that a program never ran. */
const WINDOWS_REFUSALS: Readonly<Record<number, string>> = {
  9009: "it is not installed, or is only the Microsoft Store's link to it.",
  3221225781: "a DLL that it needs is missing. Put its compiler's bin folder on the PATH.",
};

/** Every program starts here. It reads an open file or a pipe. Throws a `ProblemError` if it cannot. */
export async function launch(what: Launch, input: number | "pipe", { sandbox, orphans }: Surroundings) {
  const tree = new ProcessTree(orphans, sandbox !== undefined);
  try {
    const confined = sandbox?.around(what);
    const command = confined?.command ?? what.command;
    const child = spawn(command[0], command.slice(1), {
      cwd: what.folder,
      env: { ...environmentOf(what, confined?.environment), [tree.tag]: "1" },
      stdio: [input, "pipe", "pipe"],
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    tree.setRoot(child.pid);
    return supervise(what, child, tree, sandbox);
  } catch (error) {
    throw cannotStart(what, error as NodeJS.ErrnoException);
  }
}

function supervise(what: Launch, child: ChildProcess, tree: ProcessTree, sandbox?: Confinement) {
  let ownEnding: Ending | undefined;
  let reason: Ending | undefined;
  let refusal: ProblemError | undefined;
  let closed = false;
  let drainTimer: NodeJS.Timeout | undefined;

  /** Kills all that the program started too. The first reason given is the one that `ended` reports. */
  const stop = (why: Ending) => {
    if (closed || reason) return;
    reason = why;
    tree.kill();
    if (ownEnding) awaitDrain(letGo);
  };
  // A holder that we could not find must not keep us waiting.
  const letGo = () => {
    for (const stream of child.stdio) stream?.destroy();
  };
  const awaitDrain = (otherwise: () => void) => {
    clearTimeout(drainTimer);
    drainTimer = afterPendingInput(DRAIN_MILLISECONDS, otherwise);
  };

  // It runs in a session of its own, where the terminal's Ctrl-C does not reach it.
  const forgetExit = onExit(() => tree.kill());
  const stopWatching = sandbox?.watch(child.pid ?? 0, what, (limit) => stop({ kind: "over-limit", limit }));
  // A program is free to close its input, and how it ended says more than a failed write does.
  child.stdin?.on("error", () => {});
  // Windows looks for a program through cmd.exe, so that one is missing shows only when that ends.
  child.on("error", (error: NodeJS.ErrnoException) => {
    tree.rootEnded();
    if (error.code === "ENOENT") refusal = cannotStart(what, error);
    ownEnding ??= { kind: "exited", code: 1 };
  });
  child.on("exit", (code, signal) => {
    tree.rootEnded();
    const cause = WINDOWS_REFUSALS[code ?? 0];
    if (cause) refusal = refuse(what, cause);
    ownEnding = signal ? { kind: "killed", signal } : (sandbox?.endingOf ?? endingOfExit)(code ?? 1);
    awaitDrain(reason ? letGo : () => stop({ kind: "left-child" }));
  });
  /** Settles when all output has been delivered and no process is left. */
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", () => {
      stopWatching?.();
      closed = true;
      clearTimeout(drainTimer);
      if (!reason) tree.kill(true);
      forgetExit();
      resolve(reason ?? ownEnding ?? { kind: "stopped" });
    });
  });
  return { child, ended, stop, refusal: () => refusal };
}

/** A timer that lets waiting output be read first: when this process was the slow one, no program is blamed. */
function afterPendingInput(milliseconds: number, action: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(() => setImmediate(() => setImmediate(action))), milliseconds);
}

function cannotStart(what: Launch, error: NodeJS.ErrnoException): ProblemError {
  const { command, folder } = what;
  const name = command[0] ?? "";
  const language = languageOfFile(name);
  const interpreter = language && LANGUAGES[language].interpreters?.[0];
  let cause = `the system refused it (${error.code ?? error.message}).`;
  if (folder !== undefined && !existsSync(folder)) cause = `there is no folder ${quote(folder, 200)}.`;
  else if (name === "") cause = "the command is empty.";
  else if (language && existsSync(resolve(folder ?? ".", name)))
    cause = `it is source code. ${interpreter ? `Put ${interpreter} before it` : "Compile it first"}.`;
  else if (error.code === "EACCES") cause = "it is not an executable file.";
  else if (error.code === "ENOENT") {
    cause = "there is no such program.";
    if (/\s/.test(name)) cause += " Give the command as separate words, without quotes around it.";
    else if (!/[\\/]/.test(name) && existsSync(`${folder ?? "."}/${name}`)) {
      cause += ` For the file in this folder, write ${quote(`./${name}`, 200)}.`;
    }
  }
  return refuse(what, cause);
}

function refuse({ command }: Launch, cause: string): ProblemError {
  return new ProblemError({
    code: "cannot-start",
    message: `Cannot start ${quote(command[0] ?? "", 200)}: ${cause}`,
  });
}
