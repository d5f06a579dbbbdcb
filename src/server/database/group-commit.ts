import { sql } from "kysely";
import type { Database } from "./tables.ts";

const MOST_AT_ONCE = 50;

interface Write {
  work(trx: Database): Promise<void>;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Commits the writes that arrive together in one transaction. Each commit waits for the disk, so one for each
 * hand-in would let a slow disk set the pace of a rush. This way, the busier the server is, the more share a wait.
 */
export class GroupCommit {
  private readonly waiting: Write[] = [];

  constructor(private readonly db: Database) {}

  /** Resolves once the work is on the disk. Work that throws is undone, and does not affect the rest. */
  write(work: Write["work"]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ work, resolve, reject }) === 1) this.commitSoon();
    });
  }

  private commitSoon(): void {
    setImmediate(() => {
      void this.commit(this.waiting.splice(0, MOST_AT_ONCE));
      if (this.waiting.length > 0) this.commitSoon();
    });
  }

  private async commit(group: readonly Write[]): Promise<void> {
    try {
      await this.db.transaction().execute(async (trx) => {
        for (const { work, reject } of group) {
          await sql`savepoint one`.execute(trx);
          await work(trx).catch(async (error) => {
            // After some errors, such as a full disk, SQLite has undone the whole transaction.
            await sql`rollback to one`.execute(trx).catch(() => Promise.reject(error));
            reject(error);
          });
          await sql`release one`.execute(trx);
        }
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
