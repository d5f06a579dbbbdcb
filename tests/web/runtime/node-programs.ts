// Console programs as learners write them. Each is given the lines "Ada" and "3", and the argument "map.txt".
const OPEN = "createInterface({ input: process.stdin, output: process.stdout })";

export const FILES = [
  { path: "map.txt", text: "***\r\n*@*\r\n" },
  {
    path: "helper.mjs",
    text: "export let n = 0; export function up() { return ++n }\nexport default class Box {}",
  },
  { path: "old.cjs", text: "module.exports = { twice: (n) => 2 * n }" },
];

export const NODE_PROGRAMS = {
  "events.cjs": `const rl = require("readline").${OPEN}
    rl.setPrompt("> "); rl.prompt()
    rl.on("line", line => { console.log("got", line); rl.prompt() }).on("close", () => console.log("bye"))`,
  "question.cjs": `const rl = require("node:readline").${OPEN};
    rl.question("Name? ", (name) => { console.log(\`Hello \${name}\`); rl.close(); process.exitCode = 4 });`,
  "promises.mjs": `import * as readline from "node:readline/promises"; import { stdin as input, stdout as output } from "process"
    const rl = readline.createInterface({ input, output }); console.log(await rl.question("? ")); rl.close()`,
  "iterator.cjs": `const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]()
    async function main() { for (;;) { const { value, done } = await lines.next(); if (done) return; console.log([value]) } }
    if (require.main === module) main().then(() => console.error("done"))`,
  "data.cjs": `let all = ""; process.stdin.setEncoding("utf8").on("data", (d) => all += d).on("end", () => console.log(all.split("\\n")))`,
  "chunks.mjs": `let all = ""; for await (const chunk of process.stdin) all += chunk; process.stdout.write(all.toUpperCase())`,
  "whole.cjs": `#!/usr/bin/env node
    const process = require("process"), [name, n] = require("fs").readFileSync(0, "utf8").split("\\n")
    try { console.log("%s has %d", name, n, { a: new Map([[1, [2]]]) }); process.exit(3) } finally { console.log("never") }`,
  "bytes.mjs": `import fs from "fs"; const byte = Buffer.alloc(1)
    while (fs.readSync(0, byte, 0, 1, null) > 0) fs.writeSync(1, byte.toString() + "é")`,
  "files.mjs": `import { readFileSync, existsSync, writeFileSync } from "node:fs"; import { readFile } from "fs/promises"
    import path from "path"; import { fileURLToPath } from "url"
    console.log(readFileSync(process.argv[2], "utf8"), existsSync("none"), String(await readFile(new URL("map.txt", import.meta.url))))
    writeFileSync(path.join(path.dirname(fileURLToPath(import.meta.url)), "out.txt"), "x"); console.log(readFileSync("./out.txt").toString())`,
  "writing.cjs": `const fs = require("fs"), show = (name) => console.log([fs.existsSync(name) && fs.readFileSync(name, "utf8")])
    fs.writeFileSync("a", "1"); fs.writeFileSync("a", "2", { flag: "a" }); fs.copyFileSync("a", "b"); show("b")
    const fd = fs.openSync("a", "w"); show("a"); fs.writeSync(fd, "3"); fs.writeFileSync(fd, "4"); fs.closeSync(fd); show("a")
    fs.renameSync("a", "c"); fs.unlinkSync("b"); fs.rmSync("b", { force: true }); ["a", "b", "c"].forEach(show)
    for (const flags of ["r", "wx"]) try { fs.openSync(flags == "r" ? "a" : "c", flags) } catch (e) { console.log(e.code) }
    const out = fs.createWriteStream("c", { flags: "a" }); out.write("5"); out.end("6"); out.on("finish", () => show("c"))`,
  "pipe.cjs": "process.stdin.pipe(process.stdout)",
  "folders.cjs": `const fs = require("fs"), assert = require("assert")
    assert.throws(() => fs.writeFileSync("deep/er/a", ""), { code: "ENOENT" })
    fs.mkdirSync("deep/er", { recursive: true }); fs.writeFileSync("deep/er/a", Buffer.from([255, 0]))
    console.log(fs.readdirSync("deep"), [...fs.readFileSync("deep/er/a")]); fs.rmSync("deep", { recursive: true })`,
  "missing.mjs": `import fs from "fs"; import readline from "readline"
    await new Promise((done) => fs.createReadStream("none").on("error", (e) => done(console.log(e.code))))
    for (const name of ["map.txt", "none"])
      try { for await (const line of readline.createInterface({ input: fs.createReadStream(name) })) console.log(line) }
      catch (e) { console.log(e.code) }`,
  "console.cjs": `console.table([["*", "@"], ["$"]]); console.table([{ a: 1, b: [1, 2] }, 5]); console.table({ x: { a: 1, b: 2 } }, ["b"])
    console.table(new Map([["k", 1]])); console.table(new Set([1])); console.table("plain"); console.dir("text")
    console.group("in"); console.log("a\\nb"); console.count(); console.count(); console.groupEnd(); console.log("out")`,
  "assert.cjs": `const assert = require("assert"), pairs = [[1, 1], [1, "1"], [[1], [1]], [[1], ["1"]], [{ a: 1, b: 2 }, { b: 2, a: 1 }], [new Set([1]), new Set([2])]]
    for (const form of [assert, assert.strict]) for (const name of ["equal", "notEqual", "strictEqual", "deepEqual", "deepStrictEqual"])
      console.log(pairs.map((pair) => { try { form[name](...pair) } catch (e) { return e.code } }).join())`,
  "helpers.mjs": `import Box, * as helper from "./helper.mjs"; import old from "./old.cjs"
    export const two = old.twice(helper.up()); console.log(two, helper.n, new Box(), (await import("./old.cjs")).default.twice(4))`,
  "timers.cjs": `let n = 0; const timer = setInterval(() => { console.log(++n); if (n == 3) clearInterval(timer) }, 1)
    setTimeout(() => console.log("late"), 300); process.nextTick(() => console.log("soon")); console.log("now")`,
  "syntax.cjs": `outer: for (var i = 0; i < 3; i++) for (const j of [0, 1]) if (j) continue outer; else console.log(i, j)
    do i--; while (i > 0)
    switch (i) { case 0: let k = 1; console.log(k); default: console.log("on") }
    class A { #x = 1; static { console.log("static") } get x() { return this.#x } }
    class B extends A { constructor({ y } = {}) { super(); this.y = y } *all() { yield this.x } }
    function strict() { "use strict"; return this }
    function empty() {}
    const f = async x => ({ x: await(x) }); f(1).then(console.log)
    undeclared = 5; console.log([...new B().all()], strict(), empty(), undeclared, typeof hoisted); function hoisted() {}`,
};
