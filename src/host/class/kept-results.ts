// Keeps each result of a class as it finishes, under a key made of all that could change it.

import * as fs from "node:fs";
import { join } from "node:path";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import writeFileAtomic from "write-file-atomic";
import { isComplete } from "../../classroom/marking/formula.ts";
import { type MarkerResult, withoutRuns } from "../../classroom/marking/result.ts";
import { cacheFolder } from "../cache-folder.ts";
import { fileError } from "../files.ts";
import type { Host } from "../host.ts";
import {
  digestOf,
  type Fingerprint,
  fingerprintOf,
  markerFingerprint,
  toolStamps,
} from "../intake/fingerprint.ts";
import type { HandIn } from "../intake/hand-ins.ts";
import { assess, type MarkSettings } from "../intake/mark.ts";
import { orElse } from "../process-tree.ts";

/** What a compiler or a program says of a full disk. Nothing else tells the marker why they failed. */
const DISK_FULL = /No space left on device|ENOSPC|not enough space on the disk|Disk quota exceeded/;
const KEPT_DAYS = 60;
const KEY = /^[\da-f]{64}$/;

export interface Job {
  readonly handIn: HandIn;
  readonly settings: MarkSettings;
  readonly files?: Fingerprint;
}

interface Entry {
  readonly result: MarkerResult;
  readonly tools?: string;
}

export async function jobOf(handIn: HandIn, settings: MarkSettings): Promise<Job> {
  return { handIn, settings, files: await fingerprintOf(handIn, settings.command) };
}

export class KeptResults {
  /** How many results came from an earlier run, and how many the next run will find. */
  reused = 0;
  kept = 0;
  /** Why results could not be kept, if they could not. */
  failure: string | undefined;
  private readonly folder = join(cacheFolder(), "marks");
  private readonly marker = markerFingerprint();
  private readonly tools = toolStamps();

  constructor(private readonly host: Host) {}

  /** Makes the work run again, even if this run is cut short and the next is not told to. */
  forget(job: Job): void {
    const key = this.keyOf(job);
    if (key) orElse(() => fs.rmSync(join(this.folder, key)), undefined);
  }

  /** Marks the work unless that has been done, and gives a way to read the result. */
  async assess(job: Job, isRetry = false): Promise<() => MarkerResult> {
    const { handIn, settings } = job;
    const before = this.keyOf(job);
    const earlier = before && this.read(before);
    if (earlier) {
      this.reused++;
      this.kept++;
      return readerOf(earlier);
    }
    const result = withFullDiskFlagged(withoutRuns(await assess(handIn, settings, this.host)));
    const after = await jobOf(handIn, settings);
    // The result may be that of the old work, of the new, or of a mixture.
    const isStale = hasChanged(job, after);
    if (isStale && !isRetry) return this.assess(after, true);
    const isLasting = !isStale && !result.remarks.flags.some((flag) => flag.isEnvironmentFault);
    const key = isLasting ? this.keyOf(after) : undefined;
    const entry: Entry = { result, tools: this.tools.get(result.remarks.detected.language) };
    const text = JSON.stringify(entry);
    if (key && this.write(key, text)) this.kept++;
    return readerOf(text);
  }

  /** Whether the marker wrote a file with just this content, so that to replace it loses nothing. */
  wrote(content: Uint8Array): boolean {
    return fs.existsSync(join(this.folder, digestOf(content)));
  }

  noteWritten(content: Uint8Array): void {
    this.write(digestOf(content), "");
  }

  /** Results hold students' work, so they do not stay for ever. Another run may be tidying too. */
  forgetOld(): void {
    for (const name of orElse(() => fs.readdirSync(this.folder), []).filter((name) => KEY.test(name))) {
      const path = join(this.folder, name);
      orElse(() => Date.now() - fs.statSync(path).mtimeMs > KEPT_DAYS * 86_400_000 && fs.rmSync(path), false);
    }
  }

  /** Every setting is part of it, so that a new one is safe by default. */
  private keyOf({ handIn, settings, files }: Job): string | undefined {
    const sorted = Object.entries(settings).sort(([one], [other]) => (one < other ? -1 : 1));
    const isConfined = this.host.sandbox !== undefined;
    return (
      files &&
      digestOf(JSON.stringify([this.marker, isConfined, handIn.name, handIn.path, [...files], sorted]))
    );
  }

  /** The text of an entry, unless it is missing, damaged or made with another compiler. */
  private read(key: string): string | undefined {
    return orElse(() => {
      const text = fs.readFileSync(join(this.folder, key), "utf8");
      const { result, tools }: Entry = JSON.parse(text);
      orElse(() => fs.utimesSync(join(this.folder, key), new Date(), new Date()), undefined);
      return tools === this.tools.get(result.remarks.detected.language) ? text : undefined;
    }, undefined);
  }

  private write(key: string, text: string): boolean {
    try {
      fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(join(this.folder, key), text, { mode: 0o600, fsync: false });
      return true;
    } catch (error) {
      this.failure ??= fileError(error, this.folder, "Results cannot be kept for the next run.").message;
      return false;
    }
  }
}

/** Another run may replace or remove the file, so each run holds its own results, packed to save memory. */
function readerOf(entry: string): () => MarkerResult {
  // A copy, since zlib's own buffer is far larger than a small result.
  const packed = new Uint8Array(deflateRawSync(entry, { level: 1 }));
  return () => (JSON.parse(inflateRawSync(packed).toString()) as Entry).result;
}

function hasChanged({ files: before }: Job, { files: after }: Job): boolean {
  if (!before) return false;
  const paths = [...before.keys(), ...(after?.keys() ?? [])];
  return paths.some((path) => before.get(path) !== after?.get(path));
}

function withFullDiskFlagged(result: MarkerResult): MarkerResult {
  const { version, options, tasks, sources, ...rest } = result;
  // The same words in the student's source mean nothing.
  if ((tasks && isComplete(tasks)) || !DISK_FULL.test(JSON.stringify([tasks, rest]))) return result;
  const reason = "The disk was full while this was marked. Free some space, and mark again.";
  return {
    version,
    options,
    remarks: { detected: {}, notes: [], flags: [{ reason, isEnvironmentFault: true }] },
  };
}
