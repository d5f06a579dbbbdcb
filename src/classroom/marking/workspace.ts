import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { ProblemError } from "../../core/problem.ts";
import { formatNumber, quote } from "../../core/text.ts";

export interface Setting {
  /** The learner's folder; by default, the current one. */
  readonly folder?: string;
  /** Runs the program in a scratch copy of that folder. */
  readonly copy?: boolean;
  /** Where in the copy the program expects its map. */
  readonly mapName?: string;
}

/** A place for one run at a time. */
interface Desk {
  readonly folder: string | undefined;
  readonly mapPath: string;
}

const MOST_FILES = 5000;
const MOST_BYTES = 200 * 2 ** 20;
/** Large, and only ever read. */
const LINKED = new Set(["node_modules", ".venv", "venv"]);

/** Scratch folders, made as runs need them and used again, so that no run sees another's map. */
export class Workspace {
  private readonly free: Desk[] = [];
  private readonly made: string[] = [];
  private readonly contents: readonly string[];
  private readonly forgetExit: () => void;

  constructor(private readonly setting: Setting) {
    this.contents = setting.copy ? listContents(setting.folder ?? ".") : [];
    this.forgetExit = onExit(() => this.removeFolders());
  }

  async use<Value>(map: string | undefined, work: (desk: Desk) => Promise<Value>): Promise<Value> {
    const { folder, copy } = this.setting;
    if (map === undefined && !copy) return work({ folder, mapPath: "" });
    const desk = this.free.pop() ?? this.makeDesk();
    if (map !== undefined) {
      fs.rmSync(desk.mapPath, { recursive: true, force: true });
      fs.mkdirSync(dirname(desk.mapPath), { recursive: true });
      fs.writeFileSync(desk.mapPath, map);
    }
    try {
      return await work(desk);
    } finally {
      this.free.push(desk);
    }
  }

  close(): void {
    this.forgetExit();
    this.removeFolders();
  }

  private makeDesk(): Desk {
    const { folder, copy, mapName = "trove-map.txt" } = this.setting;
    const scratch = fs.mkdtempSync(join(resolve(tmpdir()), "trove-mark-"));
    this.made.push(scratch);
    for (const path of this.contents) copyEntry(resolve(folder ?? ".", path), join(scratch, path));
    return { folder: copy ? scratch : folder, mapPath: join(scratch, mapName) };
  }

  private removeFolders(): void {
    for (const scratch of this.made) {
      try {
        fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // A program can lock its own files away, and that must not cost the teacher the report.
      }
    }
  }
}

/** Links are followed, so that nothing written in the copy reaches the original. */
function listContents(root: string): string[] {
  const paths = ["."];
  const folders = new Set<string>();
  let bytes = 0;
  for (const path of paths) {
    const source = join(root, path);
    const entry = fs.statSync(source);
    bytes += entry.size;
    if (paths.length > MOST_FILES || bytes > MOST_BYTES) {
      const limit = `${formatNumber(MOST_FILES)} files or ${MOST_BYTES / 2 ** 20} MiB`;
      const message = `${quote(resolve(root), 200)} is too large to copy: the limit is ${limit}.`;
      throw new ProblemError({ code: "folder-too-large", message });
    }
    if (!entry.isDirectory() || LINKED.has(basename(path)) || folders.has(fs.realpathSync(source))) continue;
    folders.add(fs.realpathSync(source));
    const names = fs
      .readdirSync(source)
      .filter((name) => name !== ".git" && fs.existsSync(join(source, name)));
    for (const name of names) paths.push(join(path, name));
  }
  return paths.slice(1);
}

function copyEntry(source: string, target: string): void {
  const entry = fs.statSync(source);
  if (entry.isFile()) {
    fs.copyFileSync(source, target);
    // Or `make` would take a stale program for a fresh one.
    fs.utimesSync(target, entry.atime, entry.mtime);
  } else if (LINKED.has(basename(source))) fs.symlinkSync(source, target, "junction");
  else if (entry.isDirectory()) fs.mkdirSync(target);
}
