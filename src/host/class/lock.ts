import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { isSystemError } from "../intake/items.ts";

const LOCK = ".trove-lock";
/** A lock that has not been renewed for this long was left by a run that was killed. */
const ABANDONED_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = 50;

/** Does the work while no other process does any in this folder. Long work calls `renew` as it goes. */
export function withLock<Value>(folder: string, work: (renew: () => void) => Value): Value {
  const lock = join(folder, LOCK);
  const release = () => rmSync(lock, { recursive: true, force: true });
  while (!take(lock)) {
    const renewed = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - renewed) > ABANDONED_MILLISECONDS) release();
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
  }
  const renew = () => utimesSync(lock, new Date(), new Date());
  try {
    return work(renew);
  } finally {
    release();
  }
}

/** Making a folder succeeds for one process only, on every file system. */
function take(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (isSystemError(error) && error.code === "EEXIST") return false;
    throw error;
  }
}
