import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";

const from = (path) => `export { a } from "${path}";`;

const ALLOWED = [
  ["web/screens/new", from("../../games/hunt/a.ts")],
  ["web/games/new/deep", from("../a.ts")],
  ["web/games/new", from("../../../games/new/a.ts")],
  ["web/games", from("./new/a.ts")],
  ["web/play", from("../../classroom/a.ts")],
  ["games/new", from("../definition.ts")],
  ["terminal", from("./web/a.ts")],
  ["terminal", from("../host/a.ts")],
  ["host", from("node:fs")],
];

const REFUSED = [
  ["core", from("../routing/a.ts")],
  ["classroom", from("../host/a.ts")],
  ["host", from("../terminal/a.ts")],
  ["terminal", from("../index.ts")],
  ["terminal", from("../web/ui/a.ts")],
  ["web/app", from("../../host/a.ts")],
  ["web/play", 'export const a = import("../games/a.ts");'],
  ["web/platform", 'export type { A } from "../ui/a.ts";'],
  ["web/ui", 'import "../board/a.css";'],
  ["web/screens/new", from("../editor/a.ts")],
  ["web/games/new", from("../hunt/a.ts")],
  ["games/new/deep", from("../../pacman/a.ts")],
  ["games/new", from("../catalogue.ts")],
  ["unlisted", from("./a.ts")],
  ["web/ui", from("node:fs")],
  ["classroom", from("node:fs")],
  ["classroom", "export const a = process.env;"],
  ["games/new", "export const a = Date.now();"],
  ["routing", "export const a = Math.random();"],
];

const CASES = [...ALLOWED, ...REFUSED];
let report = "";

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "trove-layers-"));
  for (const file of ["biome.json", "scripts/layers.grit"]) cpSync(file, join(project, file));
  CASES.forEach(([folder, code], index) => {
    const file = join(project, "src", folder, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  });
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const options = { cwd: project, encoding: "utf8" } as const;
  report = spawnSync(process.execPath, [biome, "lint", "--reporter=github", "src"], options).stdout;
  rmSync(project, { recursive: true });
});

test.each(CASES.map((each, index) => [index < ALLOWED.length ? "allows" : "refuses", ...each, index]))(
  "the linter %s in %s: %s",
  (verdict, _folder, _code, index) => {
    expect(report.includes(`case-${index}.ts`) ? "refuses" : "allows").toBe(verdict);
  },
);
