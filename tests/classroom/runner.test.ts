import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/classroom/bots/program.ts";
import { describeEnding } from "../../src/classroom/program.ts";
import { withProgram } from "../../src/host/local-program.ts";
import { host } from "../support/host.ts";
import { scratchFolder } from "../support/trove.ts";
import { expectGone, posix, script } from "./processes.ts";

const LIMITS = { input: ["one", "two"], timeoutMilliseconds: 60_000, maxOutputBytes: 65_536 };

async function run(command, options = {}) {
  const running = await host.start({ command }, LIMITS);
  const printed = await running.wait({ until: "end", ...LIMITS, ...options });
  return { ...(await running.close()), ...printed };
}

async function talk(source, { timeoutMilliseconds = 60_000, onErrorOutput = undefined } = {}) {
  const running = await host.start(
    { command: script(source) },
    { maxOutputBytes: 2 ** 22, plainPipes: true, onErrorOutput },
  );
  const close = async (grace) => (await running.close(grace)).ending;
  return { ask: (text) => ask(running, text, timeoutMilliseconds), close };
}

const FOR_EVER = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)";
const flooding = (fd) => `for (;;) try { require('fs').writeSync(${fd}, 'x'.repeat(9999)) } catch {}`;

describe("a batch run", () => {
  test("gives the input and collects both outputs and the exit code", async () => {
    const result = await run(
      script("process.stdin.pipe(process.stdout); console.error('e'); process.exitCode = 3"),
    );
    expect(String(result.output)).toBe("one\ntwo\n");
    expect(String(result.errorOutput)).toBe("e\n");
    expect(result.readInput).toBe(true);
    expect(describeEnding(result.ending)).toBe("crashed with exit code 3");
  });

  test.runIf(posix)("lets a program open /dev/stdin", async () => {
    const result = await run(script("process.stdout.write(require('fs').readFileSync('/dev/stdin'))"));
    expect(String(result.output)).toBe("one\ntwo\n");
  });

  test("times out a program that falls silent, when asked to", async () => {
    const result = await run(script(`console.log('hello'); ${FOR_EVER}`), { silenceMilliseconds: 50 });
    expect(result.ending).toEqual({ kind: "timed-out", milliseconds: 50, ofSilence: true });
    expect(String(result.output)).toBe("hello\n");
  });

  test("passes arguments untouched by any shell", async () => {
    const result = await run([...script("console.log(process.argv[1])"), "$(echo no); * %PATH%"]);
    expect(String(result.output)).toBe("$(echo no); * %PATH%\n");
  });

  test.each([
    [{ command: ["no-such-program-anywhere"] }, /no such program/],
    [{ command: ["java Main"] }, /separate words/],
    [{ command: [""] }, /empty/],
    [{ command: ["starter.py"], folder: "bots" }, /Put python3 before it/],
    [{ command: ["tests/classroom/learners/stones.cjs"] }, /Put node before it/],
    [{ command: script(""), folder: "no/such/folder" }, /no folder/],
  ])("cannot start %j", async (program, cause) => {
    await expect(host.start(program, LIMITS)).rejects.toMatchObject({
      problem: { code: "cannot-start", message: expect.stringMatching(cause) },
    });
  });

  test("stops a program that never reads and ignores SIGTERM", async () => {
    const result = await run(script(FOR_EVER), { timeoutMilliseconds: 300 });
    expect(result).toMatchObject({ ending: { kind: "timed-out" }, readInput: false });
  });

  test.each([
    [1, "output"],
    [2, "errorOutput"],
  ])("keeps no more than the limit of endless output on descriptor %i", async (fd, field) => {
    const result = await run(script(flooding(fd)));
    expect(result.ending.kind).toBe("flooded");
    expect(result[field].length).toBe(LIMITS.maxOutputBytes);
  });

  test.runIf(process.platform === "linux").each([
    ["holds the pipe", "{ stdio: 'inherit' }", "left-child"],
    ["holds the pipe from its own session", "{ stdio: 'inherit', detached: true }", "left-child"],
    ["lets go of everything", "{ stdio: 'ignore', detached: true }", "exited"],
    ["clears its environment", "{ stdio: 'ignore', env: {} }", "exited"],
  ])("leaves no child that %s", async (_, options, kind) => {
    const result = await run(
      script(`const child = require('child_process').spawn(process.execPath, ['-e', "${FOR_EVER}"], ${options});
        child.unref(); console.log(String(child.pid))`),
    );
    expect(result.ending.kind).toBe(kind);
    await expectGone([Number(result.output)]);
  });
});

describe("a conversation", () => {
  test("answers turn by turn, with standard error in its own turn", async () => {
    let errors = "";
    const program = await talk(
      `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        console.error('saw ' + line); process.stdout.write(line.toUpperCase() + '\\r\\n') })`,
      { onErrorOutput: (text) => (errors += text) },
    );
    for (let turn = 0; turn < 200; turn++) {
      errors = "";
      expect(await program.ask(`é${turn}\n`)).toEqual({ line: `É${turn}` });
      expect(errors).toBe(`saw é${turn}\n`);
    }
    expect(await program.close(60_000)).toEqual({ kind: "exited", code: 0 });
  });

  test("serves lines printed ahead, the last without a line end, and then the ending", async () => {
    const program = await talk("process.stdout.write('a\\n\\nb')");
    for (const line of ["a", "", "b"]) expect(await program.ask("go\n")).toEqual({ line });
    expect(await program.ask("go\n")).toEqual({ ending: { kind: "exited", code: 0 }, output: "" });
    await program.close();
  });

  test.each([
    ["silence", FOR_EVER, 300, "timed-out"],
    ["a line without end", flooding(1), 60_000, "flooded"],
    ["endless standard error", flooding(2), 60_000, "flooded"],
  ])("ends on %s", async (_, source, timeoutMilliseconds, kind) => {
    const program = await talk(source, { timeoutMilliseconds });
    expect((await program.ask("go\n")).ending.kind).toBe(kind);
    await program.close();
  });

  test("does not hoard input for a program that never reads", async () => {
    const program = await talk(`console.log('R\\n'.repeat(50)); ${FOR_EVER}`);
    let answer = await program.ask("");
    while (!answer.ending) answer = await program.ask("x".repeat(2 ** 20));
    expect(answer.ending.kind).toBe("not-reading");
  });

  test.runIf(posix)("kills a program that outstays its input", async () => {
    const program = await talk(`console.log(String(process.pid)); ${FOR_EVER}`);
    const { line } = await program.ask("go\n");
    expect(await program.close(10)).toEqual({ kind: "stopped" });
    await expectGone([Number(line)]);
  });
});

test("a run in its own folder takes a line at a time, and its files can be changed and read", async () => {
  const source = `const fs = require('fs'); process.stdout.write('File? ');
    require('readline').createInterface({ input: process.stdin })
      .on('line', (path) => fs.writeFileSync(process.argv[2], fs.readFileSync(path)))`;
  const folder = scratchFolder({ "main.cjs": source });
  await withProgram({ command: [process.execPath, "main.cjs"], folder }, host, async (program) => {
    const files = [{ path: "in/a.txt", text: "old", placeholder: "{a}" }];
    const setup = { args: ["out.txt"], files, ownFolder: true, maxOutputBytes: 1000 };
    const running = await program.start(setup);
    const prompt = () => running.wait({ until: "input", timeoutMilliseconds: 60_000 });
    expect(await prompt()).toEqual({ output: "File? ", errorOutput: "" });
    await running.writeFile("in/a.txt", "new");
    running.type("{a}");
    running.endInput();
    expect((await running.wait({ until: "end", ...LIMITS })).ending).toEqual({ kind: "exited", code: 0 });
    expect(await running.readFile("out.txt")).toBe("new");
    await expect(running.writeFile("../out.txt", "")).rejects.toThrow(/inside the program's folder/);
    await running.close();

    const next = await program.start(setup);
    expect(await next.readFile("out.txt")).toBeUndefined();
    await next.close();
    expect(await program.listFiles()).toEqual(["main.cjs"]);
    expect(await program.readFile("main.cjs")).toBe(source);
  });
  expect(readdirSync(folder)).toEqual(["main.cjs"]);
});

test("standard error is passed on while the answer is still awaited", async () => {
  const source = "console.error('thinking'); process.stdin.on('end', () => console.log('R')).resume()";
  const setup = { maxOutputBytes: 100, plainPipes: true, onErrorOutput: () => running.endInput() };
  const running = await host.start({ command: script(source) }, setup);
  expect(await ask(running, "go\n", 60_000)).toEqual({ line: "R" });
  await running.close();
});
