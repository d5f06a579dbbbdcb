import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeEach } from "vitest";
import { openHost } from "../../src/host/host.ts";
import { findJdk, quickStartOptions } from "../../src/host/languages/support/java-start.ts";

const SHARED = resolve("node_modules/.cache/trove-java");
const MADE = join(SHARED, "made");

/** The marker makes its archive once it has had a few builds. */
async function makeArchive() {
  const host = openHost();
  const jdk = await findJdk(host);
  for (let builds = 0; jdk && builds < 5; builds++) await quickStartOptions(host, jdk);
  host.close();
  mkdirSync(MADE, { recursive: true });
}

/**
 * Puts Java's archive of classes in each test's cache, as on a computer that has marked a class before. It is made
 * once for all test files. Those that do not call this start Java as a lone learner does.
 */
export function shareJavaArchive() {
  beforeEach(async () => {
    for (const folder of [SHARED, process.env.TROVE_CACHE]) mkdirSync(folder, { recursive: true });
    symlinkSync(SHARED, join(process.env.TROVE_CACHE, "java"), "junction");
    if (!existsSync(MADE)) await makeArchive();
  });
}
