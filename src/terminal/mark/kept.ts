// Keeps each result of a class as it finishes, under a key made of all that could change it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import writeFileAtomic from "write-file-atomic";
import { FULL_MARKS } from "../../classroom/marking/assignment.ts";
import type { Assessment, MarkingOptions } from "../../classroom/marking/marking.ts";
import { Remarks } from "../../classroom/marking/remarks.ts";
import { digestOf, fingerprintOf, markerFingerprint, toolStamps } from "../../host/intake/fingerprint.ts";
import type { HandIn } from "../../host/intake/hand-ins.ts";
import { assess, type MarkSettings } from "../../host/intake/mark.ts";
import { orElse } from "../../host/process-tree.ts";
import { fileError } from "../io/files.ts";
import { warn } from "../io/output.ts";
import { watchForChanges } from "./changes.ts";

/** The options that no run depends on. Any other is part of the key, so that a new one is safe by default. */
// biome-ignore format: several to a line
const NO_BEARING = new Set([
  "each", "jobs", "fresh", "settings", "settingsFile", "json", "csv", "junit", "reports", "sources", "gradebook",
  "column", "roster", "due", "dates", "design", "bonus", "daysLate", "suggested", "anyOrder",
]);
/** What a compiler or a program says of a full disk. Nothing else tells the marker why they failed. */
const DISK_FULL = /No space left on device|ENOSPC|not enough space on the disk|Disk quota exceeded/;
const KEPT_DAYS = 60;
const KEY = /^[\da-f]{64}$/;

interface Entry {
  readonly assessment: Assessment;
  readonly started: Pick<MarkingOptions, "program" | "from">;
  readonly tools?: string;
}

function cacheFolder(): string {
  const { TROVE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return TROVE_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "trovekit");
}

export class KeptResults {
  /** How many results came from an earlier run, and how many the next run will find. */
  reused = 0;
  kept = 0;
  private readonly folder = join(cacheFolder(), "marks");
  private readonly marker = markerFingerprint();
  private readonly tools = toolStamps();
  private hasWarned = false;

  constructor(readonly isFresh = false) {}

  /** Makes the work run again, even if this run is cut short and the next is not told to. */
  async forget(handIn: HandIn, settings: MarkSettings): Promise<void> {
    const key = await this.keyOf(handIn, settings);
    if (key) orElse(() => rmSync(join(this.folder, key)), undefined);
  }

  /** Marks the work unless that has been done, and gives a way to read the result, which stays on disk. */
  async assess(handIn: HandIn, settings: MarkSettings, isRetry = false): Promise<() => Assessment> {
    const before = await this.keyOf(handIn, settings);
    if (before && !this.isFresh && this.holds(before)) {
      this.reused++;
      return this.readerOf(before, settings);
    }
    const hasChanged = before ? await watchForChanges(handIn, settings.command) : undefined;
    const found = await assess(handIn, settings);
    // The result may be that of the old work, of the new, or of a mixture.
    const isStale = await hasChanged?.();
    if (isStale && !isRetry) return this.assess(handIn, settings, true);
    const { command, folder, isWindows } = found.options.program;
    const started = { program: { command, folder, isWindows }, from: found.options.from };
    const assessment = { ...found, options: undefined, runs: [] };
    const bytes = serialize({ assessment, started, tools: this.tools.get(found.remarks.detected.language) });
    // A command runs in the folder itself, and may leave there what it builds.
    const key = settings.command.length > 0 ? await this.keyOf(handIn, settings) : before;
    if (found.totals?.anyOrder !== FULL_MARKS && tellsOfFullDisk(assessment)) {
      const remarks = new Remarks();
      remarks.flag("The disk was full while this was marked. Make room, and mark again.");
      return () => ({ options: found.options, remarks });
    }
    if (key && !isStale && isOfTheWork(found) && this.write(key, bytes)) return this.readerOf(key, settings);
    return () => restored(deserialize(bytes), settings);
  }

  /** Whether the marker wrote a file with just this content, so that to replace it loses nothing. */
  wrote(content: Uint8Array): boolean {
    return existsSync(join(this.folder, digestOf(content)));
  }

  noteWritten(content: Uint8Array): void {
    this.write(digestOf(content), Buffer.alloc(0));
  }

  /** Results hold students' work, so they do not stay for ever. */
  forgetOld(): void {
    try {
      for (const path of readdirSync(this.folder)
        .filter((name) => KEY.test(name))
        .map((name) => join(this.folder, name)))
        if (Date.now() - statSync(path).mtimeMs > KEPT_DAYS * 86_400_000) rmSync(path);
    } catch {
      // There is no folder yet, or another run is tidying it.
    }
  }

  private async keyOf(handIn: HandIn, settings: MarkSettings): Promise<string | undefined> {
    const content = await fingerprintOf(handIn, settings.command);
    const bearing = Object.entries(settings).filter(([name]) => !NO_BEARING.has(name));
    bearing.sort(([one], [other]) => (one < other ? -1 : 1));
    return content && digestOf(JSON.stringify([this.marker, handIn.name, handIn.path, content, bearing]));
  }

  private holds(key: string): boolean {
    const path = join(this.folder, key);
    let entry: Entry;
    try {
      entry = deserialize(readFileSync(path));
      orElse(() => utimesSync(path, new Date(), new Date()), undefined);
      return entry.tools === this.tools.get(entry.assessment.remarks.detected.language);
    } catch {
      return false;
    }
  }

  private readerOf(key: string, settings: MarkSettings): () => Assessment {
    this.kept++;
    return () => {
      try {
        return restored(deserialize(readFileSync(join(this.folder, key))), settings);
      } catch (error) {
        throw fileError(error, this.folder, "A kept result was removed during this run, so mark again.");
      }
    };
  }

  private write(key: string, bytes: Buffer): boolean {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(join(this.folder, key), bytes, { mode: 0o600, fsync: false });
      return true;
    } catch (error) {
      if (!this.hasWarned)
        warn(`warning: ${fileError(error, this.folder, "Results cannot be kept for the next run.").message}`);
      this.hasWarned = true;
      return false;
    }
  }
}

/** The same words in the student's source mean nothing. */
const tellsOfFullDisk = (result: object) =>
  DISK_FULL.test(serialize({ ...result, sources: undefined }).toString("latin1"));

const isOfTheWork = ({ remarks }: Assessment) => !remarks.flags.some((flag) => flag.isEnvironmentFault);

/** Its totals are those of the first run, and its remarks plain data, until it is `adjusted`. */
function restored({ assessment, started }: Entry, settings: MarkSettings): Assessment {
  return { ...assessment, options: { ...settings, ...started } };
}
