import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openHost } from "../../src/host/host.ts";
import { findJdk, quickStartOptions } from "../../src/host/languages/support/java-start.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { hasJdk17 } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";

const sandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

function newHost() {
  const host = openHost({ sandbox });
  onTestFinished(() => host.close());
  return host;
}

const archiveIn = (options) => options.find((one) => one.includes("SharedArchiveFile"))?.split("=")[1];

/** The options for each of so many builds, one after another. */
async function optionsFor(builds, host, jdk) {
  const options = [];
  while (options.length < builds) options.push(await quickStartOptions(host, jdk));
  return options;
}

const ASKS_OF_ITS_JVM = `public class Main {
  public static void main(String[] args) {
    System.out.print(System.getProperty("java.vm.info").contains("sharing") + " " + new java.io.File(args[0]).canWrite());
  }
}`;

test.runIf(hasJdk17())("a class makes the archive once, and later programs start from it", async () => {
  const folder = join(process.env.TROVE_CACHE, "java");
  const first = newHost();
  const jdk = await findJdk(first);
  expect((await optionsFor(4, first, jdk)).filter(archiveIn)).toEqual([]);
  expect(existsSync(folder)).toBe(false);
  expect(archiveIn(await quickStartOptions(first, jdk))).toBeDefined();
  const [name, ...others] = readdirSync(folder);
  expect(others).toEqual([]);

  const later = newHost();
  const work = scratchFolder();
  writeFileSync(join(work, "Main.java"), ASKS_OF_ITS_JVM);
  const built = await buildProgram(resolveSubmission(work, { assignment: { title: "Main" } }), later);
  const { output } = await withProgram({ ...built, readable: [work] }, later, async (program) => {
    const running = await program.start({ args: [archiveIn(built.command)], input: [], maxOutputBytes: 999 });
    return running.wait({ until: "end", timeoutMilliseconds: 60_000 }).finally(() => running.close());
  });
  expect(output).toBe(`true ${!sandbox}`);

  expect(archiveIn(await quickStartOptions(newHost(), { ...jdk, identity: "another JDK" }))).toBeUndefined();
  const kept = readFileSync(join(folder, name));
  for (const damaged of [kept.subarray(0, 2 ** 20), Buffer.from(kept).fill(7, 2 ** 20, 2 ** 21)]) {
    writeFileSync(join(folder, name), damaged);
    expect(archiveIn(await quickStartOptions(newHost(), jdk))).toBeUndefined();
  }
});

test("where no archive can be made, builds go on without one, and it is not tried again", async () => {
  const host = newHost();
  const run = vi.spyOn(host, "run");
  // Node refuses the JVM's options, as a JDK might.
  const jdk = { java: process.execPath, version: 17, isHotSpot: true, identity: "refuses" };
  await optionsFor(5, host, jdk);
  expect(run).toHaveBeenCalled();
  run.mockClear();
  expect((await optionsFor(6, host, jdk)).filter(archiveIn)).toEqual([]);
  expect(run).not.toHaveBeenCalled();
  expect(existsSync(process.env.TROVE_CACHE)).toBe(false);
});

test.each([
  { version: 8, isHotSpot: true },
  { version: 11, isHotSpot: true },
  { version: 21, isHotSpot: false },
])("%o is given only options that every JVM knows", async (jdk) => {
  const options = await optionsFor(6, newHost(), { ...jdk, java: "java", identity: "" });
  expect(options.at(-1)).toEqual(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]);
});
