// Adds the game in ./src to a copy of the project, as docs/architecture.md says to.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveApp } from "../../src/terminal/web/server.ts";
import { describeInBrowser, eventually, stat } from "../web/support.ts";

const LEVEL = JSON.stringify({ game: "tally", version: 1, goal: 21 });
const lazily = (path, name) => `async () => (await import("./tally/${path}")).${name}`;

/** By file: the table's name, its new line, and what that line imports. */
const CATALOGUE = { "src/games/catalogue.ts": ["GAMES", "tally", "{ tally } from './tally/definition.ts'"] };
const OTHER_TABLES = {
  "src/games/built-in.ts": ["SUITES", `tally: [["tally-21", '${LEVEL}']]`],
  "src/games/solve.ts": ["SOLVERS", "tally: tallySolver", "{ tallySolver } from './tally/solve.ts'"],
  "src/terminal/views.ts": [
    "TERMINAL_GAMES",
    `tally: { define: defineTally, view: ${lazily("view.ts", "tallyView")} }`,
    "{ defineTally } from './tally/command.ts'",
  ],
  "src/web/games/views.tsx": [
    "VIEWS",
    `tally: {
      screen: { pattern: /^\\/tally$/, load: ${lazily("view.tsx", "TallyScreen")} },
      Play: lazy(${lazily("view.tsx", "TallyPlay")}),
      thumbnail: ({ level }) => <b>{level}</b>,
    }`,
  ],
  "src/web/screens/home/home-screen.tsx": [
    "GAMES",
    "tally: { to: '/tally', name: 'Tally', sentence: 'Count.', Picture: () => <i /> }",
  ],
};

const project = mkdtempSync(join(tmpdir(), "trove-test-"));
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
const trove = (...args) => node("dist/node/trove.js", ...args).stdout;

function addLines(tables) {
  for (const [file, [table, line, imported]] of Object.entries(tables)) {
    const text = readFileSync(join(project, file), "utf8");
    const added = text.replace(new RegExp(`const ${table}\\b.*= \\{`), (start) => `${start} ${line},`);
    writeFileSync(join(project, file), `${imported ? `import ${imported};` : ""}\n${added}`);
  }
}

/** The terminal and the app as one project, so that the code that they share is checked only once. */
const BOTH_FACES = {
  extends: "./tsconfig.json",
  compilerOptions: { lib: ["es2023", "dom"], types: ["node", "vite/client"] },
  include: ["src"],
  exclude: ["src/web/app/offline"],
};

function filesWithTypeErrors() {
  writeFileSync(join(project, "both.json"), JSON.stringify(BOTH_FACES));
  const { stdout } = node("node_modules/typescript/bin/tsc", "-p", "both.json", "--singleThreaded");
  return [...new Set(stdout.match(/^\S+(?=\(\d+,\d+\): error)/gm))].sort();
}

let withCatalogueOnly: string[];

beforeAll(() => {
  const configuration = readdirSync(".").filter((name) => /^(package\.json|tsconfig|vite\.)/.test(name));
  for (const name of ["src", "levels", "lessons", "bots", ...configuration])
    cpSync(name, join(project, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(project, "node_modules"), "junction");
  cpSync("tests/fourth-game/src", join(project, "src"), { recursive: true });
  addLines(CATALOGUE);
  withCatalogueOnly = filesWithTypeErrors();
  addLines(OTHER_TABLES);
  for (const face of ["node", "web"]) {
    const build = node("node_modules/vite/bin/vite.js", "build", "-c", `vite.${face}.config.ts`);
    expect(build.status, build.stderr).toBe(0);
  }
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the type checker demands a line in each table, and nothing else", () => {
  expect(withCatalogueOnly).toEqual(Object.keys(OTHER_TABLES));
  expect(filesWithTypeErrors()).toEqual([]);
});

test("the commands solve, save and replay it, and a bot plays it", () => {
  expect(trove("solve", "tally-21", "--save", "best.json")).toContain("Par: 6 moves, proven optimal.");
  expect(trove("replay", "best.json")).toBe("21 of 21\nThe game is won after 6 moves.\n");
  const adder = "process.stdin.on('data', (frame) => /go\\n/.test(frame) && console.log('a'))";
  const { total } = JSON.parse(
    trove("bot", "--suite", "tally", "--json", "--", process.execPath, "-e", adder),
  );
  expect(total).toMatchObject({ finished: 1, length: 20, par: 6 });
});

describeInBrowser("in the app", ({ open }) => {
  test("it has par, undo, hints and a result", async ({ onTestFinished }) => {
    const server = await serveApp(join(project, "dist/web"), 0);
    onTestFinished(() => server.close());
    const page = await open("/tally", { url: server.url });
    await eventually(() => stat(page, "Par")).toBe("6");
    for (const key of "dazh") await page.keyboard.press(key);
    await page.locator(".play-remark", { hasText: "Hint: double." }).waitFor();
    for (const key of "dadda") await page.keyboard.press(key);
    await page.getByRole("heading", { name: "Counted!" }).waitFor();
    expect(await stat(page, "Moves")).toBe("6");
  });
});
