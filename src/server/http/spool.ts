import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Most homework is smaller than this, and never touches the disk before it is committed. */
const MOST_IN_MEMORY = 128 * 1024;

/** Holds an upload until its turn at the database. A large one waits on the disk, so that a rush cannot fill the memory. */
export class Spool {
  size = 0;
  private readonly chunks: Buffer[] = [];
  private file?: number;

  constructor(private readonly folder: string) {}

  write(chunk: Buffer): void {
    this.size += chunk.length;
    this.chunks.push(chunk);
    if (this.size <= MOST_IN_MEMORY) return;
    if (this.file === undefined) {
      const path = join(this.folder, `upload-${randomUUID()}`);
      this.file = openSync(path, "wx+", 0o600);
      // It lasts while it is open, and so a killed server leaves nothing behind.
      rmSync(path);
    }
    writeFileSync(this.file, Buffer.concat(this.chunks.splice(0)));
  }

  read(): Buffer {
    if (this.file === undefined) return Buffer.concat(this.chunks);
    const bytes = Buffer.alloc(this.size);
    if (readSync(this.file, bytes, 0, this.size, 0) < this.size)
      throw new Error("An upload's file is cut short.");
    return bytes;
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}
