import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { openHost } from "../../src/host/host.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { makeTemporaryFolder } from "../../src/host/temporary-folder.ts";
import { hasJdk17 } from "../support/installed.ts";

const main = (statement) =>
  `public class Main {\n  public static void main(String[] args) {\n    ${statement}\n  }\n}\n`;
const BROKEN = { "Main.java": main("System.out.print(Größe.of(1));") };
const WHOLE = { ...BROKEN, "Größe.java": 'class Größe { static String of(int n) { return n + " m²"; } }' };

describe.runIf(hasJdk17())("the javac that stays running", () => {
  const folders = [];
  const daemons = [];
  const host = openHost({ sandbox: "if-possible" });
  let javacStarts = 0;
  let ownErrors = [];

  async function build(files) {
    const folder = makeTemporaryFolder();
    folders.push(folder);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder.path, name), content);
    const before = javacStarts;
    const built = await buildProgram(resolveSubmission(folder.path, { assignment: { title: "Main" } }), host);
    return { ...built, readable: [folder.path], hasOwnJavac: javacStarts > before };
  }

  const outputOf = (built) =>
    withProgram(built, host, async (program) => {
      const running = await program.start({ input: [], maxOutputBytes: 999 });
      return (await running.wait({ until: "end", timeoutMilliseconds: 60_000 }).finally(running.close))
        .output;
    });

  beforeAll(async () => {
    // Making the archive of classes is another test's work.
    const remember = host.remember.bind(host);
    host.remember = (key, make) => (key.endsWith(".jsa") ? undefined : remember(key, make));
    const start = host.start.bind(host);
    host.start = async (what, ...rest) => {
      const running = await start(what, ...rest);
      if (what.command.includes("-proc:none")) javacStarts++;
      if (what.command.at(-1).endsWith("TroveCompiler.java")) daemons.push({ ...what, running });
      return running;
    };
    const first = await Promise.all([BROKEN, BROKEN, BROKEN].map(build));
    ownErrors = first[0].errors;
    expect([javacStarts, daemons]).toEqual([3, []]);
  });
  afterAll(async () => {
    host.close();
    for (const folder of folders) folder.close();
    await vi.waitFor(() => expect(daemons.filter(({ folder }) => existsSync(folder))).toEqual([]), 30_000);
  });

  test("builds side by side get their own classes and errors, and leave nothing for the next", async () => {
    const other = { "Main.java": main('System.out.print("other");') };
    const [whole, broken, last] = await Promise.all([WHOLE, BROKEN, other].map(build));
    expect([whole, broken, last].map(({ hasOwnJavac }) => hasOwnJavac)).toEqual([false, false, false]);
    expect([await outputOf(whole), await outputOf(last)]).toEqual(["1 m²", "other"]);
    expect(broken.errors).toEqual([
      { file: "Main.java", line: 3, message: "cannot find symbol: variable Größe" },
    ]);
    expect(broken.errors).toEqual(ownErrors);
    const { folder, readable } = daemons.at(-1);
    expect([readdirSync(folder), readable]).toEqual([[], undefined]);
  });

  test("work with a library gets a javac of its own", async () => {
    const jar = zipSync({ "org/library/Unused.class": new Uint8Array(1) });
    expect(await build({ ...WHOLE, "library.jar": jar })).toMatchObject({ kind: "built", hasOwnJavac: true });
  });

  test("if it ends, the build is still made, and the next one starts it again", async () => {
    await build(WHOLE);
    await daemons.at(-1).running.close(0);
    expect(await build(WHOLE)).toMatchObject({ kind: "built", hasOwnJavac: true });
    expect(await build(WHOLE)).toMatchObject({ kind: "built", hasOwnJavac: false });
  });
});
