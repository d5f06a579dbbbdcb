// Reads the roster, and writes the tables that a teacher may have edited since.
import {
  constants,
  copyFileSync,
  existsSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { extname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { planGradebook } from "../../classroom/roster/gradebook.ts";
import { readRoster, unreadHeadings } from "../../classroom/roster/roster.ts";
import { parseDeadline } from "../../classroom/roster/time.ts";
import { unwrap } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { usageError } from "../io/arguments.ts";
import { readBytes } from "../io/files.ts";
import { warn } from "../io/output.ts";
import type { KeptResults } from "./kept.ts";
import type { MarkOptions } from "./options.ts";
import { reportFile } from "./report-file.ts";

const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;

/** All that can be refused is refused here, before anything is marked. */
export async function openRoster(options: MarkOptions, title: string) {
  const { roster: path, dates } = options;
  if (WORKBOOK.test(options.gradebook ?? ""))
    throw usageError(
      "--gradebook writes CSV, which a spreadsheet will not open by that name. End it in .csv.",
    );
  const due = options.due === undefined ? undefined : unwrap(parseDeadline(options.due, dates), "--due");
  if (path === undefined) return { due };
  const roster = unwrap(readRoster(await readBytes(path), { due, dates }), path);
  for (const heading of unreadHeadings(roster))
    warn(
      `warning: ${path}: The column ${quote(heading)} is not read. Those that count are headed submitted, extension, design, bonus and settled.`,
    );
  for (const output of [options.gradebook, options.csv, options.junit]) {
    if (output && existsSync(output) && existsSync(path) && realpathSync(output) === realpathSync(path))
      throw usageError(`${output} is the roster, which is never overwritten. Write to another file.`);
  }
  if (options.gradebook === undefined) return { due, roster };
  return { due, roster, gradebook: unwrap(planGradebook(roster, title, options.column), path) };
}

/** A way to write a table later, whole or not at all. A file there that the marker did not write is copied first. */
export function tableFile(path: string | undefined, results: KeptResults) {
  return reportFile(path, (target, content) => {
    const bytes = Buffer.from(content);
    const stats = statSync(target, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || target.startsWith("/dev/"))) return writeFileSync(target, bytes);
    const earlier = stats?.size ? readFileSync(target) : undefined;
    if (earlier && !earlier.equals(bytes) && !results.wrote(earlier)) {
      const copy = freeName(target);
      copyFileSync(target, copy, constants.COPYFILE_EXCL);
      warn(`${target} was not as the marker left it, so it is kept as ${copy}.`);
    }
    writeFileAtomic.sync(target, bytes);
    results.noteWritten(bytes);
  });
}

function freeName(path: string): string {
  const ending = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - ending.length)}.backup-${number}${ending}`;
    if (!existsSync(name)) return name;
  }
}
