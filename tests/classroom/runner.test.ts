import { describe, expect, test } from "vitest";
import { runBatch } from "../../src/classroom/runner/batch.ts";
import { startConversation } from "../../src/classroom/runner/conversation.ts";
import { describeEnding } from "../../src/classroom/runner/ending.ts";
import { unwrap } from "../../src/core/problem.ts";
import { expectGone, posix, script } from "./processes.ts";

const LIMITS = { input: "one\ntwo\n", timeoutMilliseconds: 60_000, maxOutputBytes: 65_536 };
const run = async (command, options = {}) => unwrap(await runBatch({ command }, { ...LIMITS, ...options }));
const talk = async (source, options = {}) =>
  unwrap(await startConversation({ command: script(source) }, { timeoutMilliseconds: 60_000, ...options }));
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
    [{ command: script(""), folder: "no/such/folder" }, /no folder/],
  ])("cannot start %j", async (program, cause) => {
    expect(await runBatch(program, LIMITS)).toMatchObject({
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
    expect(await program.ask("go\n")).toEqual({ ending: { kind: "exited", code: 0 } });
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
