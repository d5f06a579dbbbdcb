import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { zipSync } from "fflate";
import { onExit } from "signal-exit";
import { languageOf } from "../../classroom/program.ts";
import { type Launch, launch } from "../launch.ts";
import { orElse } from "../process-tree.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import NODE_HOOK from "./hook.cjs?raw";
import PYTHON_HOOK from "./hook.py?raw";
import PAUSED_INPUT from "./paused-input.cjs?raw";
import JAVA_HOOK from "./TroveHook.java?raw";

// A hook is loaded into a program where the system does not tell when it waits. It prints a notice among the
// program's output: once with nothing in it, and then with the number of bytes read whenever more are wanted.

// biome-ignore lint/suspicious/noControlCharactersInRegex: they keep a notice apart from any program's text
const [NOTICE, UNFINISHED_NOTICE] = [/\x1b\]trove;(\d*)\x07/, /\x1b(\][trove;\d]*)?$/];
const COMPILE_MILLISECONDS = 60_000;

/** Takes the notices out of a program's output, piece by piece. */
export function noticeFilter(onText: (text: string) => void, onNotice: (bytesRead?: number) => void) {
  let held = "";
  return (piece: string, isLast = false): void => {
    const text = held + piece;
    held = (!isLast && UNFINISHED_NOTICE.exec(text.slice(-32))?.[0]) || "";
    for (const [index, part] of text
      .slice(0, text.length - held.length)
      .split(NOTICE)
      .entries()) {
      if (index % 2 === 0) onText(part);
      else onNotice(part === "" ? undefined : Number(part));
    }
  };
}

let folder: string | undefined;
let javaAgent: Promise<string | undefined> | undefined;

function hookFile(name: string, content: string | Uint8Array): string {
  if (folder === undefined) {
    const made = mkdtempSync(join(temporaryFolder(), "trove-hooks-"));
    onExit(() => orElse(() => rmSync(made, { recursive: true }), undefined));
    folder = made;
  }
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, content);
  return path;
}

/** Lets a program in the sandbox read the hooks that it has been given. */
export const withHooksReadable = (what: Launch): Launch =>
  folder === undefined ? what : { ...what, readable: [...(what.readable ?? []), folder] };

/** The same program with its language's hook, if there is one. */
export async function withHook(what: Launch): Promise<Launch> {
  const [name, ...args] = what.command;
  const language = languageOf(what.command);
  if (language === "javascript")
    return { ...what, command: [name, "--require", hookFile("hook.cjs", NODE_HOOK), ...args] };
  if (language === "python") {
    const hooks = dirname(hookFile("python/sitecustomize.py", PYTHON_HOOK));
    return withVariables(what, { TROVE_HOOK: "1", PYTHONPATH: addTo(what, "PYTHONPATH", hooks) });
  }
  if (language !== "java") return what;
  javaAgent ??= makeJavaAgent(basename(name) === name ? "javac" : join(dirname(name), "javac"));
  const agent = await javaAgent;
  return agent ? { ...what, command: [name, `-javaagent:${agent}`, ...args] } : what;
}

async function makeJavaAgent(javac: string): Promise<string | undefined> {
  const source = hookFile("TroveHook.java", JAVA_HOOK);
  const command = [javac, "-nowarn", "-source", "8", "-target", "8", source];
  const compiler = await launch({ command, folder }, "pipe").catch(() => undefined);
  const limit = setTimeout(() => compiler?.stop({ kind: "stopped" }), COMPILE_MILLISECONDS);
  await compiler?.ended;
  clearTimeout(limit);
  const compiled = source.replace(/java$/, "class");
  if (!existsSync(compiled)) return undefined;
  const manifest = Buffer.from("Premain-Class: TroveHook\n");
  const jar = zipSync({ "META-INF/MANIFEST.MF": manifest, "TroveHook.class": readFileSync(compiled) });
  return hookFile("hook.jar", jar);
}

/** GNU's `stdbuf` works by loading this library. */
const STDBUF = ["/usr/libexec/coreutils/libstdbuf.so", "/usr/lib/coreutils/libstdbuf.so"];

/** Has Node end, and C show each prompt where the system has the means, as they would at a terminal. */
export function asAtTerminal(what: Launch): Launch {
  const [name, ...args] = what.command;
  if (languageOf(what.command) !== "javascript") return unbuffered(what);
  return { ...what, command: [name, "--require", hookFile("paused-input.cjs", PAUSED_INPUT), ...args] };
}

function unbuffered(what: Launch): Launch {
  const library = STDBUF.find(existsSync);
  if (!library || process.env.TROVE_PORTABLE) return what;
  return withVariables(what, {
    LD_PRELOAD: addTo(what, "LD_PRELOAD", library),
    _STDBUF_O: "0",
    // A program built with AddressSanitizer would refuse to start after another library.
    ASAN_OPTIONS: addTo(what, "ASAN_OPTIONS", "verify_asan_link_order=0"),
  });
}

const addTo = ({ environment }: Launch, list: string, first: string) =>
  [first, environment?.[list] ?? process.env[list]].filter(Boolean).join(delimiter);

function withVariables(what: Launch, variables: Record<string, string>): Launch {
  return { ...what, environment: { ...what.environment, ...variables } };
}
