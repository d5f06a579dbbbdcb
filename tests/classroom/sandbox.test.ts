import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { describeEnding } from "../../src/classroom/program.ts";
import { openHost } from "../../src/host/host.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { locate, onPath } from "../../src/host/sandbox/tools.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { canSeeThreads } from "../../src/host/waiting/threads.ts";
import { host as unconfined } from "../support/host.ts";
import { isInstalled } from "../support/installed.ts";
import { hasSandbox, scratchFolder, trove } from "../support/trove.ts";
import { learner } from "./marking.ts";
import { script } from "./processes.ts";

const isSkipped = !hasSandbox && !process.env.CI;
if (isSkipped) console.warn("The sandbox's tests are skipped: bubblewrap is missing or does not work here.");

let host = unconfined;
function confine(...privatePaths) {
  host = openHost({ sandbox: true, privatePaths });
  onTestFinished(() => {
    host.close();
    host = unconfined;
  });
}
const sh = (line) => ["sh", "-c", line];
const ASKS =
  'require("readline").createInterface(process.stdin, process.stdout).question("Name? ", () => {});';
const SETUP = { maxOutputBytes: 10_000 };
const until = (what) => ({ until: what, timeoutMilliseconds: 60_000 });

const run = (command, folder = scratchFolder(), on = host) =>
  withProgram({ command, folder, inheritsEnvironment: true }, on, async (program) => {
    const running = await program.start({ ...SETUP, input: [] });
    const { output } = await running.wait(until("end"));
    return { output, ending: describeEnding((await running.close()).ending) };
  });

afterEach(() => vi.unstubAllEnvs());

test.runIf(process.platform === "linux").each([
  ["missing", {}, /not installed/],
  ["broken", { bwrap: "#!/bin/sh\necho No permissions >&2; exit 1" }, /does not work .*No permissions/],
])("with bubblewrap %s, nothing is run", (_, tools, message) => {
  const PATH = scratchFolder(tools);
  for (const name of Object.keys(tools)) fs.chmodSync(join(PATH, name), 0o755);
  const trace = join(PATH, "ran");
  const command = script(`fs.writeFileSync(${JSON.stringify(trace)}, "")`);
  const { status, stderr } = trove(["mark", "stones", "--sandbox", "--", ...command], { env: { PATH } });
  expect(stderr).toMatch(message);
  expect([status, fs.existsSync(trace)]).toEqual([2, false]);
});

describe.skipIf(isSkipped)("in the sandbox", () => {
  test("a run has a copy of its own files, and no other file or secret variable", async () => {
    const others = scratchFolder({ "marks.csv": "marks " });
    const own = scratchFolder({ "own.txt": "own " });
    fs.symlinkSync(join(others, "marks.csv"), join(own, "link.txt"));
    fs.symlinkSync(others, join(own, "node_modules"));
    vi.stubEnv("SCHOOL_TOKEN", "token");
    const reads = sh(
      `cat own.txt link.txt node_modules/marks.csv ${others}/marks.csv; printf "$SCHOOL_TOKEN"`,
    );
    expect((await run(reads, own)).output).toBe("own marks marks marks token");
    confine();
    expect((await run(reads, own)).output).toBe("own ");
    const changes = sh(`echo new > own.txt; cat own.txt; echo 100 > ${others}/marks.csv`);
    expect((await run(changes, own)).output).toBe("new\n");
    expect(fs.readFileSync(join(own, "own.txt"), "utf8")).toBe("own ");
    expect(fs.readFileSync(join(others, "marks.csv"), "utf8")).toBe("marks ");
  });

  test("a private folder among the system's is hidden, and the rest cannot be changed", async () => {
    confine("/usr/share");
    expect(fs.readdirSync("/usr/share")).not.toEqual([]);
    expect((await run(sh("ls /usr/share; test -w /usr/bin || echo fixed"))).output).toBe("fixed\n");
  });

  test("jobs in one process each keep their own sandbox, whichever ends first", async () => {
    const hosts = [["/usr/share"], ["/usr/sbin"]].map((privatePaths) =>
      openHost({ sandbox: true, privatePaths }),
    );
    const shown = sh('for folder in share sbin; do [ -z "$(ls /usr/$folder)" ] || echo $folder; done');
    const shownOn = async (one) => (await run(shown, scratchFolder(), one)).output;
    expect(await Promise.all([...hosts, unconfined].map(shownOn))).toEqual([
      "sbin\n",
      "share\n",
      "share\nsbin\n",
    ]);
    hosts[0].close();
    expect(await shownOn(hosts[1])).toBe("share\n");
    hosts[1].close();
  });

  test("the marker follows no link that a run leaves in its folder", async () => {
    const others = scratchFolder({ "map.txt": "kept" });
    confine();
    await withProgram(
      { command: sh(`ln -s ${others} maps`), folder: scratchFolder() },
      host,
      async (program) => {
        const running = await program.start({ ...SETUP, input: [] });
        await running.wait(until("end"));
        await expect(running.writeFile("maps/map.txt", "changed")).rejects.toThrow(/ENOTDIR|ELOOP/);
        expect(await running.readFile("maps/map.txt")).toBeUndefined();
        await running.writeFile("other/map.txt", "written");
        expect(await running.readFile("other/map.txt")).toBe("written");
        await running.close();
      },
    );
    expect(fs.readFileSync(join(others, "map.txt"), "utf8")).toBe("kept");
  });

  test("a server on this computer cannot be reached", async () => {
    const server = createServer((socket) => socket.end("reached")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const call = script(
      `net.connect(${server.address().port}, "127.0.0.1").on("error", (e) => console.log(e.code)).pipe(process.stdout)`,
    );
    expect((await run(call)).output).toBe("reached");
    confine();
    expect((await run(call)).output).toBe("ECONNREFUSED\n");
  });

  test("no process survives, even in a session of its own with no environment", async () => {
    confine();
    const sleeper = `sleep 30.${process.pid}`;
    const isListed = () =>
      execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n").includes(sleeper);
    const command = sh(`(setsid env -i ${sleeper} >/dev/null 2>&1 &); read line`);
    await withProgram({ command, folder: scratchFolder() }, host, async (program) => {
      const running = await program.start(SETUP);
      await expect.poll(isListed, { timeout: 20_000 }).toBe(true);
      await running.close();
    });
    await expect.poll(isListed, { timeout: 10_000 }).toBe(false);
  });

  test("memory is capped for all processes together, and a crash keeps its name", async () => {
    confine();
    const hold = `"${process.execPath}" -e "b = Buffer.alloc(600e6, 1); setTimeout(() => {}, 30000)"`;
    expect((await run(sh(`${hold} & ${hold}`))).ending).toMatch(/more than 1 GiB of memory/);
    expect((await run(sh("kill -SEGV $$"))).ending).toMatch(/segmentation fault/);
    await expect(run(["no-such-tool"])).rejects.toThrow(/no such program/);
  });

  test("what a run writes is capped in sum, in its folder, in /tmp and in deleted files", async () => {
    confine();
    const write = (file) => `fallocate -l 150M ${file}`;
    const endingOf = async (...lines) => (await run(sh(lines.join("; ")))).ending;
    const stopped = /more than 256 MiB of files/;
    expect(await endingOf(write("a"))).toBe("ended");
    expect(await endingOf(write("a"), write("../b"))).toMatch(stopped);
    expect(await endingOf(write("a"), write("/tmp/b"), "sleep 30")).toMatch(stopped);
    expect(await endingOf(write("a"), "exec 3<a", "rm a", write("b"), "sleep 30")).toMatch(stopped);
  });

  test("a private file stays hidden inside a folder that a run may read", async () => {
    const shown = scratchFolder({ "open.txt": "open", "cases.yaml": "hidden", "cache/mark": "100" });
    vi.stubEnv("TROVE_CACHE", join(shown, "cache"));
    confine(join(shown, "cases.yaml"));
    const reads = sh(`cd ${shown}; cat open.txt cases.yaml cache/mark`);
    expect((await host.run(reads, undefined, [shown])).output).toBe("open");
  });

  test.runIf(isInstalled("python3"))(
    "a tool behind a stand-in in the home folder works, and shows nothing else",
    async () => {
      const home = scratchFolder({ "diary.txt": "private" });
      const python = locate(onPath("python3")).program;
      execFileSync(python, ["-m", "venv", "--without-pip", join(home, "python")]);
      fs.writeFileSync(join(home, "python/notes.txt"), "private");
      fs.mkdirSync(join(home, "bin"));
      fs.writeFileSync(join(home, "bin/python3"), `#!/bin/sh\nexec ${home}/python/bin/python3 "$@"`, {
        mode: 0o755,
      });
      vi.stubEnv("HOME", home);
      vi.stubEnv("PATH", `${home}/bin:/usr/bin:/bin`);
      confine();
      const line = `python3 -c "import sys; print(sys.prefix)"; cat ${home}/diary.txt ${home}/python/notes.txt`;
      expect((await run(sh(line))).output).toBe(`${home}/python\n`);
    },
  );

  test.runIf(canSeeThreads())("a program that is slow to ask is not taken to be waiting", async () => {
    confine();
    const command = sh("printf 'One? '; sleep 2.2; printf 'Two? '; read line");
    await withProgram({ command, folder: scratchFolder() }, host, async (program) => {
      const running = await program.start(SETUP);
      expect((await running.wait(until("input"))).output).toBe("One? Two? ");
      await running.close();
    });
  });

  test.for([
    ["Stones.java", "javac"],
    ["stones.py", "python3"],
    ["stones.c", "gcc"],
    ["ask.js", "node"],
  ])("%s builds, and is seen to wait with /proc and without", async ([file, tool], { skip }) => {
    skip(!isInstalled(tool));
    confine();
    const scratch = scratchFolder({ [file]: tool === "node" ? ASKS : fs.readFileSync(learner(file)) });
    const build = await buildProgram(resolveSubmission(scratch), host);
    expect(build.kind).toBe("built");
    for (const portable of ["", "1"]) {
      vi.stubEnv("TROVE_PORTABLE", portable);
      await withProgram({ ...build, readable: [scratch] }, host, async (program) => {
        const running = await program.start(SETUP);
        const { output, ending } = await running.wait(until("input"));
        expect([output, ending]).toEqual([expect.stringMatching(/\w/), undefined]);
        await running.close();
      });
    }
  });

  test.runIf(isInstalled("gcc"))("a build cannot read another submission", async () => {
    const other = scratchFolder({ "other.inc": "int main(void) { return 0; }" });
    const kind = async () =>
      (
        await buildProgram(
          resolveSubmission(
            scratchFolder({ "main.c": `#include "${other}/other.inc"\n#if 0\nint main() {}\n#endif\n` }),
          ),
          host,
        )
      ).kind;
    expect(await kind()).toBe("built");
    confine();
    expect(await kind()).toBe("compile-error");
  });
});
