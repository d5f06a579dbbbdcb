import { expect, test } from "vitest";
import { findExtraScanners } from "../../src/classroom/review/scanners.ts";

const NEW = "new Scanner(System.in)";

test.each([
  [`Scanner in = ${NEW};\n// ${NEW}\nString s = "${NEW}";`, []],
  [`Scanner in = ${NEW};\nScanner words = new Scanner("a b");`, []],
  [`Game() { setUp(); }\nvoid setUp() { in = ${NEW}; }`, []],
  [`void turn() { if (in == null) in = ${NEW}; }`, []],
  [`static Scanner in = ${NEW};\nvoid a() { new Game(); new Game(); }`, []],
  [`Scanner in = ${NEW};\nScanner other = new java.util.Scanner(System.in);`, [2]],
  [`void turn() {\n${NEW}.next(); }\nScanner in = ${NEW};`, [2]],
  [`Game() { ask(); ask(); }\nvoid ask() { ${NEW}.next(); }`, [2]],
  [`void a() { while (true) b(); }\nvoid b() { c(); }\nvoid c() { ${NEW}.next(); }`, [3]],
])("%s", (body, lines) => {
  const findings = findExtraScanners([{ path: "Game.java", text: `class Game { ${body} }` }], ["turn"]);
  expect(findings.map(({ line }) => line)).toEqual(lines);
});
