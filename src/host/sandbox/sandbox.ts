import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir, constants as system, totalmem } from "node:os";
import { delimiter, dirname, isAbsolute, resolve } from "node:path";
import { LANGUAGE_IDS, toolsOf } from "../../classroom/languages.ts";
import { type Ending, endingOfExit } from "../../classroom/program.ts";
import { ProblemError } from "../../core/problem.ts";
import type { Confinement, Launch } from "../launch.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { isExecutable, isWithin, locate, onPath, searchPath, systemPaths, type Tool } from "./tools.ts";
import { IN_MEMORY, MOST_MEMORY_MIB, watchUsage } from "./usage.ts";

/** A script or a Makefile may start any of these. */
const USUAL_TOOLS = [...LANGUAGE_IDS.flatMap(toolsOf), "make"];
const KEPT_VARIABLES = /^(LANG|LANGUAGE|LC_\w+|TZ|JAVA_HOME|LD_LIBRARY_PATH)$/;
const MOST_FILE_MIB = 256;
/** Runtimes set aside more than they use: Java a 64th of the computer's memory. */
const MOST_RESERVED_KIB = Math.round(2 * MOST_MEMORY_MIB * 1024 + totalmem() / 64 / 1024);
const WITH_LIMITS = `ulimit -c 0; ulimit -d ${MOST_RESERVED_KIB}; ulimit -f ${MOST_FILE_MIB * 2048}; exec "$@"`;
const CRASHES = ["SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGXFSZ"] as const;

/** Throws a `ProblemError` if it does not work. The private paths stay hidden even among the system's files. */
export function openSandbox(privatePaths: readonly string[]): Confinement {
  if (process.platform !== "linux") throw refusal("It works only on Linux.");
  const bubblewrap = onPath("bwrap");
  if (!bubblewrap) throw refusal('bubblewrap is not installed: its package is usually called "bubblewrap".');
  const sandbox = new Sandbox(bubblewrap, [homedir(), temporaryFolder(), ".", ...privatePaths]);
  const { command, environment } = sandbox.around({ command: ["/bin/sh", "-c", ":"] });
  const trial = spawnSync(command[0], command.slice(1), {
    env: environment,
    encoding: "utf8",
    timeout: 60_000,
  });
  if (trial.status !== 0) {
    const said = trial.stderr?.trim() || trial.error?.message || "it gave no reason";
    throw refusal(`bubblewrap does not work on this computer (${said}).`);
  }
  return sandbox;
}

function refusal(cause: string): ProblemError {
  const message = `Cannot use --sandbox, so nothing was run. ${cause} You can mark in a container instead: see "The sandbox" in docs/teaching.md.`;
  return new ProblemError({ code: "cannot-start", message });
}

class Sandbox implements Confinement {
  readonly watch = watchUsage;
  private readonly system = systemPaths();
  private readonly hidden: readonly string[];
  private readonly tools = new Map<string, Tool>();

  constructor(
    private readonly bubblewrap: string,
    privatePaths: readonly string[],
  ) {
    const real = privatePaths.filter(existsSync).map((path) => realpathSync(path));
    const shown = real.filter((path) => this.system.some((top) => path !== top && isWithin(path, top)));
    this.hidden = outermost(shown);
  }

  around({ command: [name, ...args], folder, readable = [], environment }: Launch) {
    const own = [...readable, ...(folder === undefined ? [] : [resolve(folder)])];
    const found = name.includes("/") ? resolve(folder ?? ".", name) : onPath(name);
    if (found === undefined || !isExecutable(found))
      throw Object.assign(new Error(name), { code: found && existsSync(found) ? "EACCES" : "ENOENT" });
    // A student's file could be a link to anywhere, so nothing is shown for its sake.
    const isTool = (isAbsolute(name) || !name.includes("/")) && !own.some((path) => isWithin(found, path));
    const tool = isTool ? this.tool(found) : undefined;
    const usual = USUAL_TOOLS.flatMap((one) => onPath(one) ?? []).map((path) => this.tool(path));
    const tools = [...usual, ...(tool ? [tool] : [])];
    const needed = tools.flatMap(({ paths }) => paths).filter((path) => !this.isSystem(path));
    const shown = outermost([...needed, ...readable]);
    const links = new Map(tools.map(({ found, program }) => [found, program]));
    const isShown = (path: string) => this.isSystem(path) || shown.some((top) => isWithin(path, top));
    const command = [
      ...[this.bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
      ...this.system.flatMap((path) => ["--ro-bind", path, path]),
      ...["--proc", "/proc", "--dev", "/dev", ...IN_MEMORY.flatMap((path) => ["--tmpfs", path])],
      ...this.hidden.flatMap((path) =>
        statSync(path).isFile() ? ["--ro-bind", "/dev/null", path] : ["--tmpfs", path],
      ),
      ...shown.flatMap((path) => ["--ro-bind", path, path]),
      ...[...links].flatMap(([link, program]) => (isShown(link) ? [] : ["--symlink", program, link])),
      ...(folder === undefined ? [] : ["--bind", resolve(folder), resolve(folder)]),
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", resolve(folder ?? "/tmp")],
      ...["/bin/sh", "-c", WITH_LIMITS, "sh", tool && !this.isSystem(found) ? tool.program : name, ...args],
    ];
    const kept = Object.entries(process.env).filter(([variable]) => KEPT_VARIABLES.test(variable));
    const path = searchPath().flatMap((entry) => [
      // Ahead of the link, through which Python would not find its virtual environment.
      ...tools.flatMap((one) =>
        dirname(one.found) === entry && !isShown(one.found) ? dirname(one.program) : [],
      ),
      entry,
    ]);
    const PATH = [...new Set(path)].join(delimiter);
    return { command, environment: { ...Object.fromEntries(kept), HOME: "/tmp", PATH, ...environment } };
  }

  /** bubblewrap tells of a signal as a shell does, by an exit code. */
  endingOf(code: number): Ending {
    const signal = CRASHES.find((name) => code === 128 + system.signals[name]);
    return signal ? { kind: "killed", signal } : endingOfExit(code);
  }

  private tool(found: string): Tool {
    const tool = this.tools.get(found) ?? locate(found);
    this.tools.set(found, tool);
    return tool;
  }

  private isSystem(path: string): boolean {
    const isBelow = (top: string) => isWithin(path, top);
    return this.system.some(isBelow) && !this.hidden.some(isBelow);
  }
}

const outermost = (paths: readonly string[]) =>
  [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
