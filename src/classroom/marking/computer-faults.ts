// Marks that may have been lost to this computer, and not to a mistake. Such work is flagged.
import { quote } from "../../core/text.ts";
import { isSource } from "../languages.ts";
import type { Program } from "../program.ts";
import { errorLine } from "./causes.ts";
import { foreignPath } from "./foreign-path.ts";
import { mayNeedNewerVersion } from "./newer-version.ts";
import type { Remarks } from "./remarks.ts";
import type { Run } from "./runner.ts";

const MOST_FILES_READ = 100;

/** These behave differently without a real terminal, often with no error message. */
const NEEDS_TERMINAL =
  /\bSystem\.console\(|\bisatty\b|\bisTTY\b|\bsetRawMode\b|\/dev\/tty\b|\bos\.(get_terminal_size|getlogin)\b|\bstty\b|\binitscr\b|\bcurses\.wrapper\b|\bTIOCGWINSZ\b|\bstdout\.(cursorTo|moveCursor|clearLine|clearScreenDown)\b/;

/** What a program may need from its author's computer, and what it says when a run does not have that. */
const LACKS: readonly (readonly [string, RegExp])[] = [
  ["a real terminal", /Inappropriate ioctl/],
  ["its author's language settings", /^locale\.Error|using the 'C' locale|locale::facet::/m],
  ["another encoding than UTF-8", /^UnicodeDecodeError: 'utf-8'/m],
  ["an environment variable", /(<frozen os>|\bos\.py)", line \d+, in __getitem__/],
  ["the network", /\b(gaierror|UnknownHostException|EAI_AGAIN|ENOTFOUND|Network is unreachable)\b/],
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

  const given = runs.flatMap(({ files = [] }) => files.map(({ path }) => path));
  const files = sources.length > 0 ? [...new Set([...(await program.listFiles()), ...given])] : [];
  for (const source of sources) {
    const path = foreignPath(source, files, program.isWindows);
    if (!path) continue;
    remarks.flag(
      `${source.path} uses the path ${quote(path, 160)}, which may work only on its author's computer. Check its folders, slashes and letter case.`,
    );
    break;
  }

  function flagCrash(need: string, shows: (errorOutput: string) => boolean): void {
    const run = runs.find(({ errorOutput }) => shows(errorOutput));
    if (!run) return;
    const said = run.isHidden ? "" : `: ${quote(errorLine(run.errorOutput) ?? "", 160)}`;
    flag(`The program may need ${need}${said}.`);
  }
  const hasFailed = runs.some(({ ending }) => ending.kind !== "exited" || ending.code !== 0);
  for (const [need, sign] of hasFailed ? LACKS : []) flagCrash(need, (errors) => sign.test(errors));
  flagCrash(`a newer version than this computer's ${program.toolVersion ?? "interpreter"}`, (errors) =>
    mayNeedNewerVersion(errors, sources),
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
