import { describe, expect, test } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { markFiles, oneTask } from "./work-support.ts";

const containing = (text) => expect.stringContaining(text);
const countOf = (tools, word) => tools.filter((command) => command.includes(word)).length;

describe.skipIf(!isInstalled("javac"))("Java", () => {
  const java = { language: "java" };

  test("packages, static helpers, and methods that do not fit, in a bounded number of compiles", async () => {
    const files = {
      "src/app/Main.java": `package app;
        public class Main {
          private static int area(int w, int h) { return w * h; }
          static String half(int w) { return "" + 1 / (w - 2); }
          int twice(int w) { return 2 * w; }
          public static void main(String[] args) { System.out.println(new java.util.Scanner(System.in).next()); }
        }`,
      "src/model/Box.java":
        "package model; public class Box { public int size() { return 4; } private void secret() {} }",
      "src/model/Broken.java": "package model; public class Broken { int a = none; }",
    };
    const cases = [
      "List<Box> all = List.of(new Box());\nSystem.out.println(area(all.get(0).size(), 1) + 2);",
      "System.out.println(perimeter(2, 3));",
      "new Box().secret(); area(1, 1);",
      "int half = half(2);",
      "System.out.println(twice(3));",
      "System.out.println(half(2));",
      "System.out.println(6)",
      "new Broken();",
    ].map((code) => ({ code, expect: "6\n" }));
    const { verdicts, runs, tools, flags } = await markFiles(files, oneTask(cases), java);
    expect(verdicts).toEqual([
      "passed",
      containing("cannot find symbol: method perimeter(int,int)"),
      containing("secret() has private access in Box"),
      containing("String cannot be converted to int. The test's line is: int half = half(2);"),
      containing("non-static method twice(int)"),
      containing("/ by zero at Main.java:4"),
      containing("The test does not compile with your program: ';' expected"),
      containing("does not build: src/model/Broken.java, line 1"),
    ]);
    expect(flags).toEqual([]);
    expect(JSON.stringify([verdicts, runs])).not.toContain("TroveCase");
    expect(countOf(tools, "-proc:none")).toBe(3);
  });

  test("an open case finds no trace of a hidden case's code beside its classes or its folder", async () => {
    const Spy = `import java.nio.file.*;
      public class Spy {
        static long traces() throws Exception {
          long found = 0;
          for (String place : (System.getProperty("java.class.path")).split(java.io.File.pathSeparator)) {
            Path top = Paths.get(place.contains("classes") ? place + "/../.." : place);
            if (!Files.exists(top)) continue;
            for (Object file : Files.walk(top).filter(Files::isRegularFile).toArray())
              if (new String(Files.readAllBytes((Path) file), "ISO-8859-1").contains("secret".toUpperCase())) found++;
          }
          return found;
        }
      }`;
    const cases = [
      { code: "System.out.println(traces());", expect: "0\n" },
      { code: 'System.out.println("SECRET" + traces());', expect: "SECRET1\n", hidden: true },
    ];
    const { verdicts, tools } = await markFiles({ "Spy.java": Spy }, oneTask(cases), java, {
      sandbox: "if-possible",
    });
    expect(verdicts).toEqual(["passed", "passed"]);
    expect(countOf(tools, "-proc:none")).toBe(1);
  });

  test("a supplied class joins the student's package, and is not reviewed", async () => {
    const Twice =
      "package week1; public class Twice { public static void main(String[] a) { System.out.println(2 * Keys.number()); } }";
    const supplied = {
      "Keys.java": "public class Keys { static int number() { return new int[] {21}[0]; } }",
    };
    const result = await markFiles({ "week1/Twice.java": Twice }, oneTask([{ expect: "42\n" }]), {
      supplied,
      banned: "arrays",
    });
    expect([result.verdicts, result.flags]).toEqual([["passed"], []]);
  });
});

describe.skipIf(!isInstalled("gcc") || !isInstalled("g++"))("C and C++", () => {
  test("C with its own main and static functions", async () => {
    const text = `#include <stdio.h>
      int later(int n);
      static int area(int w, int h) { return w * h; }
      static void shout(char *text) { puts(text); }
      int main() { int w; scanf("%d", &w); printf("%d", area(w, 2)); }`;
    const cases = [
      'printf("%d\\n", area(2, 3) + strcmp("a", "a"));',
      'printf("%d\\n", perimeter(2, 1));',
      'printf("%d\\n", perimeter(1, 2));',
      "shout(6);",
      "area(1);",
      "later(1);",
      'printf("%f", area(2, 3));',
    ].map((code) => ({ code, expect: "6\n" }));
    const { verdicts, tools } = await markFiles({ "shapes.c": text }, oneTask(cases), { language: "c" });
    expect(verdicts).toEqual([
      "passed",
      containing("there is no function perimeter()"),
      containing("there is no function perimeter()"),
      expect.stringMatching(/shout.*pointer|pointer.*shout/),
      containing("too few arguments"),
      containing("there is no function later()"),
      expect.stringMatching(/double.*int.*area/),
    ]);
    expect(countOf(tools, "-lm")).toBe(3);
  });

  test("the program of an open case holds no hidden code", async () => {
    const text = `#include <stdio.h>
      int traces(void) {
        FILE *self = fopen("/proc/self/exe", "rb");
        int letter, run = 0, found = 0;
        while (self && (letter = getc(self)) != EOF) found += (run = letter == 'Q' ? run + 1 : 0) == 12;
        return found;
      }`;
    const cases = [
      { code: 'printf("%d\\n", traces());', expect: "0\n" },
      {
        code: 'printf("QQQQQQQQQQQQ %d\\n", traces());',
        expect: `QQQQQQQQQQQQ ${Number(process.platform === "linux")}\n`,
        hidden: true,
      },
    ];
    const { verdicts } = await markFiles({ "spy.c": text }, oneTask(cases), { language: "c" });
    expect(verdicts).toEqual(["passed", "passed"]);
  });

  test("a macro cannot put hidden code into a compiler's message", async () => {
    const text = "#define f(word) 1 + word##_x\nint g(void) { return 0; }";
    const cases = [
      { code: "f(open);", expect: "" },
      { code: "f(the_secret);", expect: "", hidden: true },
    ];
    const { tools, ...result } = await markFiles({ "a.c": text }, oneTask(cases), { language: "c" });
    expect(JSON.stringify(result)).toContain("open_x");
    expect(JSON.stringify(result)).not.toContain("the_secret");
  });

  test("a C++ class in a header and a file of its own", async () => {
    const files = {
      "box.h": "#pragma once\nclass Box { int side = 2; public: int area(); };",
      "box.cpp": '#include "box.h"\nint Box::area() { return side * side; }',
      "main.cpp": '#include "box.h"\nint main() { return Box().area(); }',
    };
    const cases = ["cout << Box().area() << endl;", "cout << Box().side;"].map((code) => ({
      code,
      expect: "4\n",
    }));
    const { verdicts, flags } = await markFiles(files, oneTask(cases), { language: "c++" });
    expect([verdicts, flags]).toEqual([["passed", expect.stringMatching(/side.* private/)], []]);
  });
});
