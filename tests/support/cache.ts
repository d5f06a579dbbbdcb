// Each test has a cache of its own, so that none finds another's marks, or the user's.
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach } from "vitest";

beforeEach(() => {
  const folder = join(tmpdir(), `trove-cache-${randomUUID()}`);
  process.env.TROVE_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
});
