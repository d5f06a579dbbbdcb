import { expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { isInstalled } from "../support/installed.ts";
import { markWith, withCases } from "./support.ts";
import { markFiles, oneTask } from "./work-support.ts";

/** Each throws a die four times, in four usual ways. */
const DICE = [
  [
    "python3",
    "a.py",
    `from random import *\nprint(randint(1, 6), choice("123456"), int(random() * 6) + 1, Random().randrange(6) + 1)`,
  ],
  [
    "node",
    "a.js",
    "const r = Math.random; console.log(Math.ceil(r() * 6), Math.floor(r() * 6) + 1, '123456'[~~(r() * 6)], Math.round(r() * 6 + 0.5))",
  ],
  [
    "javac",
    "A.java",
    `import java.util.Random;\nimport java.util.concurrent.ThreadLocalRandom;
    public class A { public static void main(String[] a) { Random r = new Random();
      System.out.printf("%d %d %d %d%n", r.nextInt(6) + 1, (int) (Math.random() * 6) + 1,
        ThreadLocalRandom.current().nextInt(1, 7), Math.abs(r.nextInt()) % 6 + 1); } }`,
  ],
  [
    "gcc",
    "a.c",
    `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
    int main() { srand(time(0)); for (int i = 0; i < 2; i++) printf("%d ", rand() % 6 + 1);
      printf("%d ", (int)(rand() / (RAND_MAX + 1.0) * 6) + 1); printf("%d\\n", 1 + rand() % 6); }`,
  ],
  [
    "g++",
    "a.cpp",
    `#include <cstdio>\n#include <random>
    int main() { std::mt19937 engine(std::random_device{}()); std::uniform_int_distribution<> die(1, 6);
      for (int i = 0; i < 3; i++) printf("%d ", die(engine)); printf("%d\\n", std::rand() % 6 + 1); }`,
  ],
];

for (const [tool, name, text] of DICE) {
  test.skipIf(!isInstalled(tool))(
    `every usual way to throw a die gives the case's numbers: ${name}`,
    async () => {
      const cases = [
        { random: ["4 of 6", "1 of 6", "6 of 6"], expect: "4 1 6 4\n" },
        { pattern: "^[1-6] [1-6] [1-6] [1-6]$" },
      ];
      const { verdicts, flags } = await markFiles({ [name]: text }, oneTask(cases));
      expect([verdicts, flags]).toEqual([["passed", "passed"], []]);
    },
  );
}

test.each(["7 of 6", "0 of 6", "1", "four"])("random: %s is refused with its line", (draw) => {
  const { problem } = parseAssignment(withCases(`- expect: a\n  random: [${draw}]\n`), "a.yaml");
  expect(problem).toMatchObject({ line: 9, message: expect.stringContaining('"4 of 6"') });
});

test.each([
  ["changes", (count) => `${count}\n`, 1],
  ["stays the same", () => "wrong\n", 0],
  ["differs only in an address", (count) => `<Box at 0x7f${count}>\n`, 0],
])("a failed case whose output %s", async (_, outputOf, flags) => {
  let count = 0;
  // biome-ignore lint/correctness/useYield: it reads no input
  const { remarks, runs } = await markWith(withCases("- expect: right\n"), function* () {
    return outputOf(count++);
  });
  expect([remarks.flags.length, count, runs.length]).toEqual([flags, 2, 1]);
});
