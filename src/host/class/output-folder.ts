import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { makeFolder, realPath, withFileErrors } from "../files.ts";
import { digestOf } from "../intake/fingerprint.ts";
import { isFileInside } from "../local-program.ts";
import { orElse } from "../process-tree.ts";
import { withLock } from "./lock.ts";

/** A line for each file that was written here: the digest of its content, and its path. */
const RECORD = ".trove-written";
const UNFINISHED = ".trove-unfinished";

const readRecord = (folder: string) =>
  new Set(orElse(() => fs.readFileSync(join(folder, RECORD), "utf8").match(/.+/g), null));
const nameIn = (line: string) => line.slice(line.indexOf(" ") + 1);

/** The paths of the files that earlier runs wrote in the folder. */
export const filesWrittenTo = (folder: string | undefined) =>
  folder ? [...new Set(Array.from(readRecord(folder), (line) => join(folder, nameIn(line))))] : [];

/** Fills the folders while no other run writes in them. All runs lock them in one order, so none waits for ever. */
export function fillAlone<Value>(folders: readonly (OutputFolder | undefined)[], fill: () => Value): Value {
  const [first, ...others] = folders
    .filter((folder) => folder !== undefined)
    .sort((one, other) => (realPath(one.path) < realPath(other.path) ? -1 : 1));
  return first ? first.whileLocked(() => fillAlone(others, fill)) : fill();
}

/** A folder that is filled again on every run. Only what was written here, and is unchanged, is replaced or removed. */
export class OutputFolder {
  private recorded: Set<string>;
  private renewLock = () => {};
  private readonly written = new Map<string, string>();
  private readonly leftAlone: string[] = [];

  /** A wrong path is refused now, before a whole class has been run. */
  constructor(readonly path: string) {
    if (path === "" || orElse(() => fs.statSync(path).isFile(), false))
      throw usageError(`${quote(path, 200)} is not the name of a folder.`);
    this.attempt(() => {
      makeFolder(path);
      fs.accessSync(path, fs.constants.W_OK);
    });
    this.recorded = readRecord(path);
  }

  /** Another run may have filled the folder since it was opened, so its record is read again. */
  whileLocked<Value>(work: () => Value): Value {
    return this.attempt(() =>
      withLock(this.path, (renew) => {
        this.recorded = readRecord(this.path);
        this.renewLock = renew;
        return work();
      }),
    );
  }

  isNewToUs(): boolean {
    return this.recorded.size === 0 && fs.readdirSync(this.path).some((name) => !name.startsWith("."));
  }

  holdsAnothers(name: string): boolean {
    const line = this.lineOf(name);
    return line !== undefined && !this.recorded.has(line);
  }

  write(name: string, text: string | Uint8Array): void {
    this.renewLock();
    const [before, line] = [this.lineOf(name), `${digestOf(text)} ${name}`];
    if (before === line) this.written.set(name, line);
    else if (before !== undefined && !this.recorded.has(before)) this.leftAlone.push(name);
    else {
      // In this order, a run that is cut short leaves no file that the next would take for someone else's.
      this.attempt(() => {
        fs.appendFileSync(join(this.path, RECORD), `\n${line}`);
        this.replace(name, text);
      });
      this.written.set(name, line);
    }
  }

  /** Removes what an earlier run wrote and this one did not, such as the page of a student who has left. */
  removeOutdated(): void {
    this.attempt(() => {
      for (const line of this.recorded) {
        const name = nameIn(line);
        if (this.written.has(name) || !isFileInside(name) || this.lineOf(name) !== line) continue;
        fs.rmSync(join(this.path, name));
        for (
          let above = dirname(name);
          above !== "." && fs.readdirSync(join(this.path, above)).length === 0;
          above = dirname(above)
        )
          fs.rmdirSync(join(this.path, above));
      }
      this.replace(RECORD, [...this.written.values()].join("\n"));
    });
  }

  /** What to tell the teacher about the files that were not replaced. */
  warnings(): string[] {
    const names = listed(this.leftAlone.map((name) => quote(join(this.path, name), 200)));
    const warning = `These files were not updated, because someone else wrote or changed them: ${names}. Move them away, and mark again.`;
    return this.leftAlone.length > 0 ? [warning] : [];
  }

  private lineOf(name: string): string | undefined {
    const file = join(this.path, name);
    return fs.existsSync(file) ? `${orElse(() => digestOf(fs.readFileSync(file)), "")} ${name}` : undefined;
  }

  private replace(name: string, text: string | Uint8Array): void {
    makeFolder(dirname(join(this.path, name)));
    fs.writeFileSync(join(this.path, UNFINISHED), text);
    fs.renameSync(join(this.path, UNFINISHED), join(this.path, name));
  }

  private attempt<Value>(action: () => Value): Value {
    return withFileErrors(this.path, "Cannot write in the folder.", action);
  }
}

/** A name that every system takes for a plain file, and that neither a shell nor a spreadsheet takes for more. */
export function fileName(text: string): string {
  const plain = text.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "-");
  const name =
    [...plain.replace(/^[-.]+/, "")]
      .slice(-60)
      .join("")
      .replace(/^[-.]+|[-.]+$/g, "") || "unnamed";
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

/** What a student's files are called. The id tells namesakes apart. */
export const stemOf = (name: string, id?: string | null) =>
  fileName(id && !name.includes(id) ? `${name}-${id}` : name);

/** Makes each name that it is given differ from the earlier ones, also where letter case is ignored. */
export function distinctNames(...reserved: string[]) {
  const taken = new Set(reserved);
  return (stem: string, extension = ""): string => {
    let name = stem + extension;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}${extension}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
