import { spawnSync } from "node:child_process";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Runner } from "../../src/classroom/marking/runner.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { noticeFilter } from "../../src/host/waiting/hooks.ts";
import { host } from "../support/host.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { posix, script } from "./processes.ts";

const LINES = ["a", "é", "c"];

/** Each asks three times, and sleeps in the middle of its second answer for longer than a short pause. */
const FILES = {
  "ask.py": `import time
for turn in range(3):
    line = input("Next? ")
    print("got", end=" ")
    if turn == 1: time.sleep(0.7)
    print(line)`,
  "readline.cjs": `const lines = require("readline/promises").createInterface({ input: process.stdin, output: process.stdout });
    (async () => { for (let turn = 0; turn < 3; turn++) {
      const line = await lines.question("Next? ");
      process.stdout.write("got ");
      if (turn === 1) await new Promise((done) => setTimeout(done, 700));
      console.log(line);
    } lines.close(); })();`,
  "sync.mjs": `import { readSync, writeSync } from "node:fs";
    for (let turn = 0; turn < 3; turn++) {
      writeSync(1, "Next? ");
      const bytes = Buffer.alloc(99);
      const line = bytes.toString("utf8", 0, readSync(0, bytes));
      writeSync(1, "got ");
      if (turn === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
      writeSync(1, line);
    }`,
  "Ask.java": `public class Ask { public static void main(String[] args) throws Exception {
    for (int turn = 0; turn < 3; turn++) {
      System.out.print("Next? ");
      String line = new java.util.Scanner(System.in, "UTF-8").nextLine();
      System.out.print("got ");
      if (turn == 1) Thread.sleep(700);
      System.out.write((line + "\\n").getBytes("UTF-8"));
    } } }`,
  "ask.c": `#include <stdio.h>
    #include <stdio_ext.h>
    int main(void) { char line[99]; for (int turn = 0; turn < 3; turn++) {
      printf("Next? "); scanf("%98s", line); __fpurge(stdin); printf("got %s\\n", line); } }`,
};
const SCREENS = ["Next? ", "got a\nNext? ", "got é\nNext? ", "got c\n"];

const withRunner = (command, folder, work, timeoutMilliseconds = 30_000) =>
  withProgram({ command, folder }, host, (program) =>
    work(new Runner(program, { timeoutMilliseconds, jobs: 1 })),
  );

async function screensOf(command, folder) {
  const { value } = await withRunner(command, folder, (runner) =>
    runner.converse({ name: "ask" }, async ({ opening, answer }) => {
      const screens = [opening.output];
      for (const line of LINES) screens.push((await answer(line)).output);
      return screens;
    }),
  );
  return value;
}

const runOf = async (command, timeout = undefined) =>
  (
    await withRunner(command, undefined, (runner) => runner.runAll([{ name: "one", input: LINES }]), timeout)
  )[0];

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ["on this system", ""],
  ["by the portable means", "1"],
])("%s", (_, portable) => {
  const commands = [
    ["python3", "ask.py"],
    ["node", "readline.cjs"],
    ["node", "sync.mjs"],
    ["java", "Ask.java"],
  ];
  test.each(commands.filter(([tool]) => isInstalled(tool)))(
    "%s %s is answered at each prompt",
    async (...command) => {
      vi.stubEnv("TROVE_PORTABLE", portable);
      expect(await screensOf(command, scratchFolder(FILES))).toEqual(SCREENS);
    },
  );

  test("Node ends when it has closed its last reader, as at a terminal", async () => {
    vi.stubEnv("TROVE_PORTABLE", portable);
    const source = `const ask = (then) => {
      const reader = readline.createInterface(process.stdin, process.stdout);
      reader.question("Next? ", () => { reader.close(); then?.(); });
    };
    ask(() => setTimeout(ask, 20));`;
    const { value } = await withRunner(script(source), undefined, (runner) =>
      runner.converse({ name: "ask" }, async ({ answer }) => [await answer("a"), await answer("b")]),
    );
    expect(value.map(({ ending }) => ending)).toEqual([undefined, { kind: "exited", code: 0 }]);
  });

  test("a program that reads all of its input first is given it", async () => {
    vi.stubEnv("TROVE_PORTABLE", portable);
    const run = await runOf(
      script("console.log('Hi'); console.log(fs.readFileSync(0, 'utf8').toUpperCase())"),
    );
    expect(run).toMatchObject({ output: "Hi\nA\nÉ\nC\n\n", ending: { kind: "exited", code: 0 } });
  });

  test.runIf(isInstalled("python3"))("an endless loop is not taken for waiting", async () => {
    vi.stubEnv("TROVE_PORTABLE", portable);
    const command = ["python3", "-c", "input('Next? ')\nwhile True: pass"];
    const running = await host.start({ command }, { maxOutputBytes: 1000 });
    expect((await running.wait({ until: "input", timeoutMilliseconds: 60_000 })).output).toBe("Next? ");
    running.type("a");
    const { ending } = await running.wait({ until: "input", timeoutMilliseconds: 400 });
    await running.close();
    expect(ending).toMatchObject({ kind: "timed-out" });
  });
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test.runIf(isInstalled("cc"))("C that never flushes and purges its input shows each prompt", async () => {
    const folder = scratchFolder(FILES);
    spawnSync("cc", ["-w", "-o", "ask", "ask.c"], { cwd: folder });
    expect(await screensOf(["sh", "-c", "./ask; true"], folder)).toEqual(SCREENS);
  });

  test("a program may open /dev/stdin", async () => {
    expect((await runOf(["cat", "/dev/stdin"])).output).toBe("a\né\nc\n");
  });
});

test.runIf(posix)("a program with no hook is paced by its prompts", async () => {
  vi.stubEnv("TROVE_PORTABLE", "1");
  const source = 'sleep 1; for turn in 1 2 3; do printf "Next? "; read line; echo "got $line"; done';
  expect(await screensOf(["sh", "-c", source])).toEqual(SCREENS);
});

test.runIf(posix && isInstalled("python3"))(
  "a program that polls for its input gets it typed ahead",
  async () => {
    const source = "import select\nwhile not select.select([0], [], [], 0)[0]: pass\nprint(input())";
    expect((await runOf(["python3", "-c", source], 2000)).output).toBe("a\n");
  },
);

test("a notice is taken out wherever the output is cut, and other codes stay", () => {
  const printed = "a\x1b]trove;\x07\x1b[2Jb\x1b]trove;12\x07c\x1b";
  for (let cut = 0; cut <= printed.length; cut++) {
    let seen = "";
    const filter = noticeFilter(
      (text) => (seen += text),
      (bytes) => (seen += `<${bytes}>`),
    );
    filter(printed.slice(0, cut));
    filter(printed.slice(cut), true);
    expect(seen).toBe("a<undefined>\x1b[2Jb<12>c\x1b");
  }
});

describe("a timeout on a busy machine", () => {
  const SCRIPTS = ["a", "b", "c"].map((name) => ({ name, input: [] }));

  /** Two submissions at once, whose runs time out as `timesOut` says of the number then under way. */
  async function markTwo(timesOut) {
    const machine = { underWay: 0, starts: 0 };
    async function start() {
      machine.starts++;
      let most = ++machine.underWay;
      await new Promise((done) => setTimeout(done, 2));
      most = Math.max(most, machine.underWay--);
      const ending = timesOut(most) ? { kind: "timed-out", wasBusy: true } : { kind: "exited", code: 0 };
      const outcome = { output: "x", errorOutput: "", ending };
      return { wait: async () => outcome, close: async () => outcome };
    }
    const program = { command: ["x"], takesInputAtOnce: true, start, machine: host.machine };
    const mark = () => new Runner(program, { timeoutMilliseconds: 1, jobs: 2 }).runAll(SCRIPTS);
    const runs = (await Promise.all([mark(), mark()])).flat();
    return { endings: runs.map(({ ending }) => ending.kind), starts: machine.starts };
  }

  test("is tried again with nothing else running", async () => {
    expect((await markTwo((underWay) => underWay > 1)).endings).toEqual(Array(6).fill("exited"));
  });

  test("is tried again only once for a program that hangs alone too", async () => {
    expect(await markTwo(() => true)).toEqual({ endings: Array(6).fill("timed-out"), starts: 8 });
  });
});
