import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/trove.ts";
import { sample } from "./samples.ts";

const compilerOptions = {
  strict: true,
  target: "es2023",
  module: "nodenext",
  types: ["node"],
  typeRoots: [resolve("node_modules/@types")],
};

test("a typed program that follows the released docs still compiles and runs", () => {
  const cwd = scratchFolder({
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions, files: ["program.ts"] },
    "program.ts": sample("programs/library.ts"),
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/trovekit"), "junction");
  function node(script) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: "utf8" });
    return [stdout + stderr, status];
  }
  expect(node(resolve("node_modules/typescript/bin/tsc"))).toEqual(["", 0]);
  expect(node("program.js")).toEqual(["The program ran to its end.\n", 0]);
});
