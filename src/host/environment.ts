// The variables that a program gets: none of the teacher's private ones, and the same settings on every computer.
import { delimiter } from "node:path";
import type { Launch } from "./launch.ts";

/** What compilers, interpreters and their version managers need in order to start. */
// biome-ignore format: several to a line
const NEEDED_BY_TOOLS = new Set([
  "PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR",
  "SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "TEMP", "TMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA",
  "JAVA_HOME", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "VIRTUAL_ENV", "CONDA_PREFIX", "CPATH", "LIBRARY_PATH",
  "PYENV_ROOT", "PYENV_VERSION", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
]);

const LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
const SAME_EVERYWHERE = {
  ...{ LC_ALL: LOCALE, LANG: LOCALE, LANGUAGE: "en", TZ: "UTC", TERM: "xterm" },
  // On a pipe Python would hold its output back, and on Windows use a code page that has no emoji.
  ...{ PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8", PYTHONUTF8: "1" },
};

export const USER_NAME = "student";
const USER = { USER: USER_NAME, LOGNAME: USER_NAME, USERNAME: USER_NAME };

/** `confined` is what the sandbox gives, in place of this process's variables. */
export function environmentOf(what: Launch, confined?: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const inherited = !confined && what.inheritsEnvironment;
  const base = inherited ? process.env : { ...(confined ?? neededByTools(what)), ...USER };
  const all: NodeJS.ProcessEnv = { ...base, ...SAME_EVERYWHERE, ...what.environment };
  return what.firstOnPath ? { ...all, PATH: `${what.firstOnPath}${delimiter}${all.PATH ?? ""}` } : all;
}

function neededByTools({ scratch }: Launch): NodeJS.ProcessEnv {
  // Windows ignores letter case in these names.
  const all = Object.entries(process.env).map(([name, value]) => [name.toUpperCase(), value] as const);
  const own = scratch ? ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map((name) => [name, scratch]) : [];
  return Object.fromEntries([...all.filter(([name]) => NEEDED_BY_TOOLS.has(name)), ...own]);
}
