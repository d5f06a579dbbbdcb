// Reads the files that an assignment file names, and none outside its folder.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Beside, MOST_CHARACTERS } from "../classroom/assignments/file/beside.ts";
import { decodeBytes, decodeText } from "../core/decode.ts";
import { ProblemError, unwrap } from "../core/problem.ts";
import { formatNumber } from "../core/text.ts";
import { withFileErrors } from "./files.ts";

const MOST_FILES = 1000;
/** What systems, editors and compilers leave in a folder. */
const LEFT_BEHIND =
  /^(\..*|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|a\.out|.*(\.(class|pyc|o|exe|bak)|~))$/i;

const refusal = (message: string) => new ProblemError({ code: "file-error", message });

/** Adds the path of each file that is read to `inputs`. */
export function folderOf(assignmentFile: string, inputs: string[] = []): Beside {
  function inside<Value>(path: string, use: (real: string) => Value): Value {
    return withFileErrors(path, "", () => {
      const root = realpathSync(dirname(assignmentFile));
      const real = realpathSync(join(root, path));
      const way = relative(root, real);
      if (way === "" || way.split(sep)[0] === ".." || isAbsolute(way))
        throw refusal("It is a link that leads out of the assignment's folder.");
      if (real === realpathSync(assignmentFile)) throw refusal("It is the assignment file itself.");
      return use(real);
    });
  }
  function read(real: string): string {
    inputs.push(real);
    return textIn(real);
  }
  return { list: (path) => inside(path, filesIn), read: (path) => inside(path, read) };
}

function filesIn(folder: string): string[] | undefined {
  if (!statSync(folder).isDirectory()) return undefined;
  const [files, folders]: string[][] = [[], [""]];
  for (const parent of folders) {
    for (const entry of readdirSync(join(folder, parent), { withFileTypes: true })) {
      if (LEFT_BEHIND.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${parent}${entry.name}/`);
      else files.push(parent + entry.name);
    }
    if (files.length + folders.length > MOST_FILES)
      throw refusal(`It holds more than ${formatNumber(MOST_FILES)} files.`);
  }
  return files.sort();
}

function textIn(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile())
    throw refusal(stats.isDirectory() ? "This is a folder, not a file." : "This is not a plain file.");
  // No character takes more than four bytes.
  if (stats.size > 4 * MOST_CHARACTERS)
    throw refusal(`An assignment may have at most ${formatNumber(MOST_CHARACTERS)} characters.`);
  const bytes = readFileSync(path);
  const text = decodeText(bytes);
  return !text.ok && text.problem.code === "empty-file" ? decodeBytes(bytes) : unwrap(text);
}
