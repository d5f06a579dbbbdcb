import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const [union] = /type ProblemCode =[^;]+/.exec(read("src/core/problem.ts"));
const codes = union.match(/(?<=")[a-z-]+(?=")/g);

test("the manual lists every problem code, and no other", () => {
  const section = read("docs/formats.md").split("## Problem codes")[1].split("\n## ")[0];
  const firstColumn = section.match(/^\|[^|]+/gm).join("");
  expect(firstColumn.match(/(?<=`)[a-z-]+(?=`)/g).toSorted()).toEqual(codes.toSorted());
});

test("every problem code is in use", () => {
  const files = readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const source = files.map((name) => read(join("src", name)).replace(union, "")).join("");
  expect(codes.filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
