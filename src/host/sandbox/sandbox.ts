import { spawnSync } from "node:child_process";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { homedir, constants as system, totalmem } from "node:os";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { LANGUAGE_IDS, languageOf, toolsOf } from "../../classroom/languages.ts";
import { type Ending, endingOfExit } from "../../classroom/program.ts";
import { cacheFolder, dataFolder } from "../cache-folder.ts";
import { USER_NAME } from "../environment.ts";
import { realPath } from "../files.ts";
import type { Confinement, Launch } from "../launch.ts";
import { makeTemporaryFolder, temporaryFolder } from "../temporary-folder.ts";
import { notInstalled, notLinux, notWorking } from "./refusal.ts";
import {
  isExecutable,
  isWithin,
  locate,
  onPath,
  searchPath,
  systemMounts,
  systemPaths,
  type Tool,
} from "./tools.ts";
import { IN_MEMORY, MOST_MEMORY_MIB, MOST_WRITTEN_MIB, watchUsage } from "./usage.ts";

/** A script or a Makefile may start any of these. */
const USUAL_TOOLS = [...LANGUAGE_IDS.flatMap(toolsOf), "make"];
const KEPT_VARIABLES = /^(JAVA_HOME|LD_LIBRARY_PATH)$/;
/** Runtimes set aside more than they use: Java a 64th of the computer's memory. */
const MOST_RESERVED_KIB = Math.round(2 * MOST_MEMORY_MIB * 1024 + totalmem() / 64 / 1024);
const WITH_LIMITS = `ulimit -c 0; ulimit -d ${MOST_RESERVED_KIB}; ulimit -f ${MOST_WRITTEN_MIB * 2048}; exec "$@"`;
const CRASHES = ["SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGXFSZ"] as const;

/** Throws a `ProblemError` if it does not work. The private paths stay hidden even among the system's files. */
export function openSandbox(privatePaths: readonly string[]): Confinement {
  if (process.platform !== "linux") throw notLinux(process.platform);
  const bubblewrap = onPath("bwrap");
  if (!bubblewrap) throw notInstalled();
  const ours = [homedir(), temporaryFolder(), cacheFolder(), dataFolder(), "."];
  const sandbox = new Sandbox(bubblewrap, [...ours, ...privatePaths].map(realPath));
  const { command, environment } = sandbox.around({ command: ["/bin/sh", "-c", ":"] });
  const trial = spawnSync(command[0], command.slice(1), {
    env: environment,
    encoding: "utf8",
    timeout: 60_000,
  });
  if (trial.status === 0) return sandbox;
  sandbox.close();
  throw notWorking(trial.stderr?.trim() || trial.error?.message || "it gave no reason");
}

class Sandbox implements Confinement {
  readonly watch = watchUsage;
  private readonly system = systemPaths();
  private readonly hiddenInSystem: readonly string[];
  private readonly tools = new Map<string, Tool>();
  private usual?: readonly Tool[];
  private readonly etc = makeTemporaryFolder("trove-sandbox-");
  private readonly systemMounts = systemMounts(this.etc.path);

  constructor(
    private readonly bubblewrap: string,
    private readonly privatePaths: readonly string[],
  ) {
    this.hiddenInSystem = below(privatePaths, this.system);
    // A program that asks for its user's name needs this file, and the real one names everyone on the computer.
    writeFileSync(
      join(this.etc.path, "passwd"),
      `${USER_NAME}:x:${process.getuid?.()}:${process.getgid?.()}::/tmp:/bin/sh\n`,
    );
  }

  around({ command: [name, ...args], folder, scratch = folder, readable = [], inheritsEnvironment }: Launch) {
    const own = [...readable, ...(scratch === undefined ? [] : [resolve(scratch)])];
    const found = name.includes("/") ? resolve(folder ?? ".", name) : onPath(name);
    if (found === undefined || !isExecutable(found))
      throw Object.assign(new Error(name), { code: found && existsSync(found) ? "EACCES" : "ENOENT" });
    // A student's file could be a link to anywhere, so nothing is shown for its sake.
    const isTool = (isAbsolute(name) || !name.includes("/")) && !own.some((path) => isWithin(found, path));
    const tool = isTool ? this.tool(found) : undefined;
    // A compiler, an interpreter or a built program needs no other tool, and each one shown slows its start.
    const mayStartTools = inheritsEnvironment || !(name.includes("/") || languageOf([name]));
    const tools = [...(mayStartTools ? this.usualTools() : []), ...(tool ? [tool] : [])];
    const needed = tools.flatMap(({ paths }) => paths).filter((path) => !this.isSystem(path));
    const shown = outermost([...needed, ...readable]);
    const links = new Map(tools.map(({ found, program }) => [found, program]));
    const isShown = (path: string) => this.isSystem(path) || shown.some((top) => isWithin(path, top));
    const command = [
      ...[this.bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
      ...this.systemMounts,
      ...["--proc", "/proc", "--dev", "/dev", ...IN_MEMORY.flatMap((path) => ["--tmpfs", path])],
      ...hide(this.hiddenInSystem),
      ...shown.flatMap((path) => ["--ro-bind", path, path]),
      ...hide(below(this.privatePaths, shown)),
      ...[...links].flatMap(([link, program]) => (isShown(link) ? [] : ["--symlink", program, link])),
      ...(scratch === undefined ? [] : ["--bind", resolve(scratch), resolve(scratch)]),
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
    return { command, environment: { ...Object.fromEntries(kept), HOME: "/tmp", PATH } };
  }

  close(): void {
    this.etc.close();
  }

  /** bubblewrap tells of a signal as a shell does, by an exit code. */
  endingOf(code: number): Ending {
    const signal = CRASHES.find((name) => code === 128 + system.signals[name]);
    return signal ? { kind: "killed", signal } : endingOfExit(code);
  }

  private usualTools(): readonly Tool[] {
    this.usual ??= USUAL_TOOLS.flatMap((name) => onPath(name) ?? []).map((path) => this.tool(path));
    return this.usual;
  }

  private tool(found: string): Tool {
    const tool = this.tools.get(found) ?? locate(found);
    this.tools.set(found, tool);
    return tool;
  }

  private isSystem(path: string): boolean {
    const isBelow = (top: string) => isWithin(path, top);
    return this.system.some(isBelow) && !this.hiddenInSystem.some(isBelow);
  }
}

/** Those of the paths that lie inside one of the folders. */
const below = (paths: readonly string[], folders: readonly string[]) =>
  outermost(paths.filter((path) => folders.some((top) => path !== top && isWithin(path, top))));

/** Asked at each run, since a folder such as the cache may be made later. */
const hide = (paths: readonly string[]) =>
  paths
    .filter(existsSync)
    .flatMap((path) => (statSync(path).isFile() ? ["--ro-bind", "/dev/null", path] : ["--tmpfs", path]));

const outermost = (paths: readonly string[]) =>
  [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
