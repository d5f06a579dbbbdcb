/// <reference path="./cross-spawn.d.ts" />
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Writable } from "node:stream";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { type Failure, fail, ok, type Result } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { Ending } from "./ending.ts";
import { IS_WINDOWS, ProcessTree } from "./process-tree.ts";

export interface Program {
  /** The program and its arguments. No shell sees them. */
  readonly command: readonly string[];
  /** Where it runs; by default, the current folder. */
  readonly folder?: string;
}

export interface Wiring {
  /** An open file to read, or a pipe that the caller writes to. */
  readonly input: number | "pipe";
  onOutput(bytes: Buffer): void;
  onErrorOutput(bytes: Buffer): void;
}

export interface Launched {
  readonly input: Writable | null;
  /** Settles when all output has been delivered and no process is left. */
  readonly ended: Promise<Ending>;
  /** Kills the program and all that it started. The first reason given is the one that `ended` reports. */
  stop(reason: Ending): void;
}

/** How long the output may stay open after the program's end before we take it that a child holds it. */
const DRAIN_MILLISECONDS = 250;

const living = new Set<() => void>();
let watchingExit = false;

/** Programs run in sessions of their own, where the terminal's Ctrl-C does not reach them. */
function killOnExit(kill: () => void): void {
  living.add(kill);
  if (watchingExit) return;
  watchingExit = true;
  onExit(() => {
    for (const killOne of living) killOne();
  });
}

/** Starts a program. The only failure is `cannot-start`. */
export async function launch(program: Program, wiring: Wiring): Promise<Result<Launched>> {
  const tree = new ProcessTree();
  try {
    const child = spawn(program.command[0], program.command.slice(1), {
      cwd: program.folder,
      env: { ...process.env, PYTHONUNBUFFERED: "1", [tree.tag]: "1" },
      stdio: [wiring.input, "pipe", "pipe"],
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    tree.plant(child.pid);
    return ok(supervise(child, tree, wiring));
  } catch (error) {
    return cannotStart(program, error as NodeJS.ErrnoException);
  }
}

function supervise(child: ChildProcess, tree: ProcessTree, wiring: Wiring): Launched {
  let ownEnding: Ending | undefined;
  let reason: Ending | undefined;
  let closed = false;
  let drainTimer: NodeJS.Timeout | undefined;

  const kill = (endedWell = false) => tree.kill({ rootIsAlive: ownEnding === undefined, endedWell });
  const stop = (why: Ending) => {
    if (closed || reason) return;
    reason = why;
    kill();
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

  killOnExit(kill);
  child.stdout?.on("data", wiring.onOutput);
  child.stderr?.on("data", wiring.onErrorOutput);
  // A program is free to close its input, and how it ended says more than a failed write does.
  child.stdin?.on("error", () => {});
  child.on("error", () => {
    ownEnding ??= { kind: "exited", code: 1 };
  });
  child.on("exit", (code, signal) => {
    ownEnding = signal ? { kind: "killed", signal } : { kind: "exited", code: code ?? 1 };
    awaitDrain(reason ? letGo : () => stop({ kind: "left-child" }));
  });
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", () => {
      closed = true;
      clearTimeout(drainTimer);
      if (!reason) kill(true);
      living.delete(kill);
      resolve(reason ?? ownEnding ?? { kind: "stopped" });
    });
  });
  return { input: child.stdin, ended, stop };
}

/** A timer that lets waiting output be read first: when this process was the slow one, no program is blamed. */
export function afterPendingInput(milliseconds: number, action: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(() => setImmediate(() => setImmediate(action))), milliseconds);
}

function cannotStart({ command, folder }: Program, error: NodeJS.ErrnoException): Failure {
  const name = command[0] ?? "";
  let cause = `the system refused it (${error.code ?? error.message}).`;
  if (folder !== undefined && !existsSync(folder)) cause = `there is no folder ${quote(folder, 200)}.`;
  else if (name === "") cause = "the command is empty.";
  else if (error.code === "EACCES") cause = "it is not an executable file.";
  else if (error.code === "ENOENT") {
    cause = "there is no such program.";
    if (/\s/.test(name)) cause += " Give the command as separate words, without quotes around it.";
    else if (!/[\\/]/.test(name) && existsSync(`${folder ?? "."}/${name}`)) {
      cause += ` For the file in this folder, write ${quote(`./${name}`, 200)}.`;
    }
  }
  return fail("cannot-start", `Cannot start ${quote(name, 200)}: ${cause}`);
}
