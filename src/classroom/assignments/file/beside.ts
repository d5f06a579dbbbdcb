// Long texts may be kept in files beside the assignment. This puts each in its place, before the schema sees the data.
import { isRecord } from "../../../core/json.ts";
import { caught, type ProblemCode, ProblemError, type Result } from "../../../core/problem.ts";
import { formatNumber, quote, splitLines } from "../../../core/text.ts";
import type { Path, Yaml } from "../../../core/yaml.ts";
import type { SourceFile } from "../../program.ts";

/** Of an assignment file, with the texts that it names. */
export const MOST_CHARACTERS = 1_000_000;

/** The folder that an assignment file is in. Paths have `/` and no `..`. Each method may throw a `ProblemError`. */
export interface Beside {
  /** The paths of all files inside, or nothing if the path is a file's. */
  list(path: string): readonly string[] | undefined;
  read(path: string): string;
}

/** A file that was read, and the field that named it or its folder. */
export interface Included {
  readonly path: string;
  readonly at: Path;
  readonly isInFolder: boolean;
}

/** Fields that hold files by name. A path, or a list of paths, may stand for such a table. */
const TABLES: ReadonlySet<unknown> = new Set([
  "starter",
  "supplied",
  "model",
  "files",
  "judge",
  "tests",
  "hiddenTests",
]);
/** Fields whose keys are the teacher's own words, so that `file` is one more name there. */
const NAMED: ReadonlySet<unknown> = new Set([...TABLES, "writes", "rubric", "testMarks"]);
/** No task sheet is one word that ends so. */
const SHEET_NAME = /^\S+\.(md|markdown|txt)$/i;
const LEVELS: ReadonlySet<unknown> = new Set(["levels", "hiddenLevels"]);
/** Nor is a level. */
const LEVEL_NAME = /^\S+\.(txt|json|lay|map)$/i;

export function withTextsInPlace(
  yaml: Yaml,
  beside?: Beside,
): Result<{ data: unknown; included: Included[] }> {
  const included: Included[] = [];
  let characters = yaml.text.length;

  function refuse(at: Path, message: string, code: ProblemCode = "file-error"): never {
    throw new ProblemError({ code, message, line: yaml.lineOf(at), field: at.join(".") });
  }

  function open<Value>(path: string, at: Path, use: (folder: Beside) => Value): Value {
    const name = quote(path, 200);
    if (!beside)
      refuse(
        at,
        `This assignment needs ${name} from its folder, but only the assignment file is here. First put everything into one file: trove assignment bundle FILE NEW-FILE`,
      );
    const opened = caught(() => use(beside));
    return opened.ok
      ? opened.value
      : refuse(at, `Cannot read ${name}. ${opened.problem.message}`, opened.problem.code);
  }

  function pathOf(written: string, at: Path): string {
    const parts = written.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
    if (parts.length === 0 || parts.includes("..") || /^[\\/~]|[:\p{Cc}]/u.test(written))
      refuse(
        at,
        `${quote(written, 200)} must name a file or a folder inside the assignment's own folder.`,
        "bad-field",
      );
    return parts.join("/");
  }

  function textOf(path: string, at: Path, isInFolder = false): string {
    const text = splitLines(open(path, at, (folder) => folder.read(path))).join("\n");
    included.push({ path, at, isInFolder });
    characters += path.length + text.length;
    if (characters > MOST_CHARACTERS)
      refuse(
        at,
        `With ${quote(path, 200)}, the assignment is over the limit of ${formatNumber(MOST_CHARACTERS)} characters.`,
        "file-too-large",
      );
    return text;
  }

  /** A file goes by its own name, and a folder's files by their paths inside it. */
  function filesOf(written: string, at: Path): SourceFile[] {
    const path = pathOf(written, at);
    const inside = open(path, at, (folder) => folder.list(path));
    if (!inside) return [{ path: path.replace(/.*\//, ""), text: textOf(path, at) }];
    if (inside.length === 0) refuse(at, `The folder ${quote(path, 200)} has no files.`);
    return inside.map((name) => ({ path: name, text: textOf(`${path}/${name}`, at, true) }));
  }

  function tableOf(paths: readonly string[], at: Path): Record<string, string> {
    const table = new Map<string, string>();
    for (const { path, text } of paths.flatMap((written) => filesOf(written, at))) {
      if (table.has(path)) refuse(at, `Two of these files are named ${quote(path, 200)}.`, "bad-field");
      table.set(path, text);
    }
    return Object.fromEntries(table);
  }

  function resolve(value: unknown, at: Path): unknown {
    const field = NAMED.has(at.at(-2)) ? undefined : at.at(-1);
    const items = [value].flat();
    if (TABLES.has(field) && items.every((item) => typeof item === "string")) return tableOf(items, at);
    if (field === "sheet" && typeof value === "string" && SHEET_NAME.test(value))
      return textOf(pathOf(value, at), at);
    const isLevel = at[2] === "bot" && LEVELS.has(at[3]);
    if (isLevel && typeof value === "string" && LEVEL_NAME.test(value)) return textOf(pathOf(value, at), at);
    if (Array.isArray(value)) return value.map((item, index) => resolve(item, [...at, index]));
    if (!isRecord(value)) return value;
    if (!NAMED.has(field) && Object.keys(value).length === 1 && typeof value.file === "string")
      return textOf(pathOf(value.file, at), at);
    return Object.fromEntries(
      Object.entries(value).map(([name, own]) => [name, resolve(own, [...at, name])]),
    );
  }

  return caught(() => ({ data: resolve(yaml.data, []), included }));
}
