import { once } from "node:events";
import { createServer } from "node:http";
import type { Browser, Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserPath, launchBrowser } from "../chromium.ts";
import { eventually } from "../support.ts";
import { runtime as nodeRuntime } from "./in-node.ts";
import { FILES, NODE_PROGRAMS } from "./node-programs.ts";
import { exposeRuntime } from "./page.ts";
import { codeOf, javascript, printed, python } from "./programs.ts";

// One page for all, because starting Python takes seconds. The last test takes the server away.
describe.skipIf(!browserPath && process.env.CI !== "true")("running code in the browser", () => {
  const FOLDER = "/class/games/";
  const asked = [];
  const serveFile = sirv("dist/web", { dev: true });
  const server = createServer((request, response) => {
    asked.push(request.url);
    request.url = request.url.replace(FOLDER, "/");
    response.setHeader("Access-Control-Allow-Origin", "*");
    serveFile(request, response);
  }).on("upgrade", (request, socket) => asked.push(request.url) && socket.destroy());
  let browser: Browser;
  let page: Page;
  let origin: string;

  const run = (code) =>
    page.evaluate(async (code) => ({ ...(await runtime.runConsole(code)), trace: undefined }), code);
  const closeServer = () => new Promise((closed) => server.close(closed).closeAllConnections());

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    origin = `http://127.0.0.1:${server.address().port}`;
    browser = await launchBrowser();
    page = await browser.newPage();
    await page.goto(origin + FOLDER);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await exposeRuntime(page);
  });
  afterAll(() => Promise.all([browser?.close(), closeServer()]));

  test("fetches Python only when it is wanted, with progress", async () => {
    expect(printed(await run(javascript("console.log(6 * 7)")))).toBe("42\n");
    expect(asked.filter((url) => url.includes("python/"))).toEqual([]);
    const fractions = await page.evaluate(async () => {
      const fractions = [];
      await runtime.prepare("python", (fraction) => fractions.push(fraction));
      return fractions;
    });
    expect([fractions[0] < 1, fractions.at(-1)]).toEqual([true, 1]);
    expect(printed(await run(python("print(6 * 7)")))).toBe("42\n");
  });

  // The bundle gives the libraries other streams and another process than Node does.
  test.each(Object.entries(NODE_PROGRAMS))("runs %s as the tests' runtime does", async (_, source) => {
    const [code, options] = [
      javascript(source, FILES),
      { input: ["Ada", "3"], endsInput: true, args: ["map.txt"] },
    ];
    const here = await page.evaluate(
      async ([code, options]) => ({ ...(await runtime.runConsole(code, options)), trace: undefined }),
      [code, options],
    );
    const inNode = await nodeRuntime.runConsole(code, options);
    expect([printed(here), here.ending]).toEqual([printed(inNode), inNode.ending]);
  });

  test("lets a program reach neither the network, the page nor the storage", async () => {
    const url = `${origin}/probe`;
    const ways = [
      `fetch("${url}", { mode: "no-cors" })`,
      `import("${url}")`,
      `{ const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send() }`,
      `opened(new WebSocket("${url.replace("http", "ws")}"))`,
      `opened(new EventSource("${url}"))`,
      `opened(new Worker("data:text/javascript,fetch('${url}').then(() => postMessage(1), () => reportError(1))"))`,
      `new FontFace("f", "url(${url})").load()`,
      'indexedDB.open("probe")',
      "caches.keys()",
      "navigator.storage.getDirectory()",
      "localStorage.length",
      "parent.document",
    ];
    const attempt = `(async () => {
      const opened = (thing) => new Promise((yes, no) => Object.assign(thing, { onopen: yes, onmessage: yes, onerror: no }));
      const ways = [${ways.map((way) => `async () => ${way}`)}];
      globalThis.results = (await Promise.allSettled(ways.map((way) => way()))).map(({ status }) => status).join();
    })()`;
    // By the worker's own eval, so past all that the runtime rewrites or imitates.
    const start = `Object.defineProperty(globalThis, "results", { value: "", writable: true }); ${attempt}; 0`;
    const inPython = (text) =>
      python(
        `import pyodide_js\nprint(pyodide_js.runPython.constructor("text", "return (0, eval)(text)")(${JSON.stringify(text)}))`,
      );
    const inJavaScript = (text) => javascript(`console.log((0, eval)(${JSON.stringify(text)}))`);
    for (const evaluating of [inJavaScript, inPython]) {
      expect((await run(evaluating(start))).error).toBeUndefined();
      await eventually(async () => printed(await run(evaluating("results")))).toBe(
        `${ways.map(() => "rejected")}\n`,
      );
    }
    expect(asked.filter((url) => url.includes("probe"))).toEqual([]);
    await page.evaluate((url) => fetch(url), url);
    expect(asked).toContain("/probe");
  });

  test.each([
    [python("all = []\nwhile True:\n  all.append([0] * 10**6)"), "memory", 3],
    [python('file = open("big", "w")\nwhile True:\n  file.write("x" * 10**6)'), "crash", 3],
    [
      javascript("const all = []\nwhile (true)\n  all.push(Array(1e5).fill(0))"),
      "memory",
      expect.any(Number),
    ],
    [javascript("let all = [1]\nfor (;;) all = all.concat(all)"), "memory", 2],
    [javascript("\nArray(1e9).fill(0)"), "memory", 2],
    [javascript("function f() {\n  f()\n}\nf()"), "recursion", 2],
    [javascript("async function main() {\n  await 1\n  null.x\n}\nmain()"), "crash", 3],
    [javascript('require("fs/promises").readFile("none").then(console.log)'), "crash", 1],
  ])("ends %j with a message", async (code, kind, line) => {
    expect((await run(code)).error).toMatchObject({ kind, line });
  });

  test("stops a program that is stuck within a line, and then runs the next", async () => {
    const results = await page.evaluate(async (code) => {
      const ends = [runtime.runConsole(code), runtime.runConsole(code)].map((run) =>
        run.then(
          () => "ran",
          () => "stopped",
        ),
      );
      setTimeout(runtime.stop, 300);
      const stopped = await Promise.all(ends);
      const running = await runtime.program(code).start({ maxOutputBytes: 99 });
      // The page gives a stuck program some seconds of grace, so its timers are hurried once the worker is ready.
      await runtime.prepare("javascript");
      const unhurried = window.setTimeout;
      window.setTimeout = (work, milliseconds) => unhurried(work, milliseconds / 10);
      const { ending } = await running.wait({ until: "end", timeoutMilliseconds: 1 }).finally(() => {
        window.setTimeout = unhurried;
      });
      return [...stopped, ending.kind];
    }, javascript('/(a+)+b/.test("a".repeat(60))'));
    expect(results).toEqual(["stopped", "stopped", "timed-out"]);
    expect(printed(await run(javascript("console.log(1)")))).toBe("1\n");
  });

  // Python has to start again after this, as it does after the reload that follows.
  test("marks the line where Python's calls fill the browser's stack, and prints none of its own", async () => {
    const ended = await run(python("class A:\n  def __repr__(self):\n    return repr(self)\nprint(A())"));
    expect(ended.error).toMatchObject({
      kind: "recursion",
      line: 3,
      advice: expect.stringMatching(/browser/),
    });
    expect(printed(ended)).toBe("");
  });

  test("runs and steps through both starter bots offline, from a sub-folder", async () => {
    await closeServer();
    await page.reload();
    await exposeRuntime(page);
    for (const file of ["bots/starter.py", "bots/starter.mjs"]) {
      const found = await page.evaluate(async (code) => {
        const run = await runtime.runConsole(code, { input: ["game pacman", "map 1", "@  $", "go"] });
        const trace = await run.trace();
        return [run.pieces.at(-1).text, (await trace.variablesAt(trace.lastStep))[0][0].name];
      }, codeOf(file));
      expect(found).toEqual(["RRR\n", "STEPS"]);
    }
  });
});
