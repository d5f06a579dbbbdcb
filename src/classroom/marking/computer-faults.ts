// Marks that may have been lost to this computer, and not to a mistake. Such work is flagged.
import { quote } from "../../core/text.ts";
import { isSource } from "../languages.ts";
import type { Program } from "../program.ts";
import { errorLine } from "./causes.ts";
import type { Remarks } from "./remarks.ts";
import type { Run } from "./runner.ts";

const MOST_FILES_READ = 100;

/** These behave differently without a real terminal, often with no error message. */
const NEEDS_TERMINAL =
  /\bSystem\.console\(|\bisatty\b|\bisTTY\b|\bsetRawMode\b|\/dev\/tty\b|\bos\.(get_terminal_size|getlogin)\b|\bstty\b|\binitscr\b|\bcurses\.wrapper\b|\bTIOCGWINSZ\b/;

/** What an interpreter says when its own library lacks something. The group is the module or the type. */
const LACKS_NAME = [
  /^ImportError: cannot import name '\w+' from '(\w+)/,
  /^AttributeError: (?:module|type object) '(\w+)[\w.]*' has no attribute/,
  /^AttributeError: '(str|int|float|bytes|\w*Path)' object has no attribute/,
  /^TypeError: unsupported operand type\(s\) for \|: '(type)'/,
  /^TypeError: '(type)' object is not subscriptable/,
  /^TypeError: (Object|Array|Map|Promise|Iterator|RegExp)\.\w+ is not a function/,
];

/** Call it for work that has lost marks. No reason quotes a hidden run. */
export async function flagComputerFaults(program: Program, runs: readonly Run[], remarks: Remarks) {
  const flag = (reason: string) => remarks.addFlag({ reason, isEnvironmentFault: true });
  if (
    runs.length > 0 &&
    runs.every(({ ending }) => ending.kind === "timed-out") &&
    remarks.flags.length === 0
  )
    flag(
      "Every run timed out. If the program is only slow on this computer, mark again with a longer --timeout.",
    );

  const sources = await sourcesOf(program);
  for (const { path, text } of sources) {
    const call = NEEDS_TERMINAL.exec(text)?.[0].replace(/\($/, "");
    if (!call) continue;
    remarks.flag(`${path} uses ${call}, so it may need a real terminal. Run it yourself to check the mark.`);
    break;
  }

  const isOwn = (name: string) =>
    sources.some(({ path, text }) => path.split(/[/.]/).includes(name) || text.includes(`class ${name}`));
  function lacksName({ errorOutput }: Run): boolean {
    const error = errorLine(errorOutput) ?? "";
    const owner = LACKS_NAME.map((pattern) => pattern.exec(error)?.[1]).find(Boolean);
    // The interpreter itself recognises a misspelling.
    return owner !== undefined && !isOwn(owner) && !error.includes("Did you mean");
  }
  const crashed = runs.find(lacksName);
  if (!crashed) return;
  const said = crashed.isHidden ? "." : `: ${quote(errorLine(crashed.errorOutput) ?? "", 160)}.`;
  flag(
    `The program may need a newer version than this computer's ${program.toolVersion ?? "interpreter"}${said}`,
  );
}

/** What cannot be read is left out, since that must not cost the marks. */
export async function sourcesOf(program: Program) {
  // The files in a folder where a command happens to be typed need not be the program's.
  const paths = program.folder === undefined ? [] : await program.listFiles().catch(() => []);
  const own = paths.filter((path) => isSource(path) && !/(^|\/)\.|^trove_/.test(path));
  const read = async (path: string) => ({ path, text: (await program.readFile(path).catch(() => "")) ?? "" });
  return Promise.all(own.slice(0, MOST_FILES_READ).map(read));
}
