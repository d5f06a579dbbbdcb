import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { withProgram } from "../../src/host/local-program.ts";
import { buildProgram } from "../../src/host/submission/build.ts";
import { resolveSubmission } from "../../src/host/submission/resolve.ts";
import { host } from "../support/host.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";

afterEach(() => vi.unstubAllEnvs());

function build(files, options = {}) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return buildProgram(resolveSubmission(folder, { assignment: { title: "Stones" }, ...options }), host);
}

/** What the built program prints, in a copy of its folder, when each line is typed as it asks. */
async function printed(files, lines = []) {
  const built = await build(files);
  expect(built).toMatchObject({ kind: "built" });
  return withProgram({ ...built, copy: true }, host, async (program) => {
    const running = await program.start({ maxOutputBytes: 9999 });
    let text = "";
    for (const line of [...lines, undefined]) {
      const until = line === undefined ? "end" : "input";
      const { output, errorOutput } = await running.wait({ until, timeoutMilliseconds: 60_000 });
      text += output + errorOutput;
      if (line !== undefined) running.type(line);
    }
    await running.close();
    return text.replaceAll("\r\n", "\n");
  });
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ansi = (text) => Buffer.from(text, "latin1");

describe("finding the start", () => {
  const asks = (words) => `print(input("${words}"))\n`;
  const javaMain = (name, body) => `class ${name} { public static void main(String[] a) { ${body} } }`;
  const reads = "new java.util.Scanner(System.in);";

  test.each([
    ["game.py", { "game.py": asks("a"), "game_old.py": asks("b"), "Backup 2/game.py": asks("c") }],
    ["game.py", { "game.py": asks("a"), "game - Copy.py": asks("b"), "main.py": "print('Hi, PyCharm')" }],
    ["go.py", { "go.py": "import game\ngame.play()", "game.py": `${asks("a")}if __name__: pass` }],
    ["game.py", { "game.py": asks("a"), "checks.py": "import unittest, game\nunittest.main()" }],
    ["stones/stones.py", { "stones/stones.py": asks("a"), "stones/editor.py": asks("b") }],
    ["Stones/game.py", { "Stones/game.py": asks("a"), "Pacman/main.py": asks("b") }],
    ["a/game.py", { "a/game.py": asks("a"), "b/game.py": asks("a") }],
    ["test/game.py", { "test/game.py": asks("a"), "test/venv/main.py": asks("b") }],
    ["Play.java", { "Play.java": javaMain("Play", reads), "Main.java": `// ${javaMain("Main", reads)}` }],
    [
      "B.java",
      {
        "A.java": javaMain("A", reads),
        "B.java": javaMain("B", reads),
        "META-INF/MANIFEST.MF": "Main-Class: B\r\n",
      },
    ],
    [
      "game.c",
      { "game.c": "int main() { getchar(); }", "make_maps.py": "print(1)", "old.c": "main(){getchar();}" },
    ],
  ])("%s, case %#", async (entry, files) => {
    vi.stubEnv("PATH", "");
    expect(await build(files)).toMatchObject({ kind: "missing-tool", entry, doubt: undefined });
  });

  test("two programs that nothing tells apart are flagged, and a setting settles it", async () => {
    vi.stubEnv("PATH", "");
    const files = { "stones.py": asks("a"), "stones2.py": asks("b"), "stones.c": "main(){getchar();}" };
    expect((await build(files)).reason).toMatch(/stones\.py, stones2\.py or stones\.c/);
    expect((await build(files, { main: "stones2.py" })).entry).toBe("stones2.py");
    expect((await build(files, { language: "c" })).entry).toBe("stones.c");
    expect((await build(files, { main: "other.py" })).reason).toMatch(/"other.py"/);
  });

  test("of two stages of one program the later is taken, with a doubt", async () => {
    vi.stubEnv("PATH", "");
    const files = { "del1.py": asks("Kart?"), "spill.py": `${asks("Kart?")}${asks("Trekk?")}` };
    expect(await build(files)).toMatchObject({ entry: "spill.py", rivals: ["del1.py"] });
  });

  test("another version that lost by its name alone leaves a doubt", async () => {
    vi.stubEnv("PATH", "");
    const files = { "main.py": asks("Enter a move"), "final.py": `${asks("Enter a move")}print(2)` };
    expect(await build(files)).toMatchObject({ entry: "main.py", doubt: expect.stringMatching(/final\.py/) });
  });

  test.each([
    [{ "Main.class": "\xca\xfe", "game.exe": "MZ" }, /no Java, .* code in Main.class and game.exe/],
    [{ "game.py": "\0\0" }, /game.py is not plain text/],
    [{ "Stone.java": "class Stone {}" }, /None of the Java files has a main/],
    [{ "game.js": "document.getElementById('a')" }, /web page/],
    [{ "game.js": "require('prompt-sync')()" }, /prompt-sync/],
    [{ "game.js": "import c from 'chalk'" }, /package chalk/],
  ])("what cannot be run is flagged, case %#", async (files, reason) => {
    expect(await build(files)).toMatchObject({ kind: "unclear", reason: expect.stringMatching(reason) });
  });
});

describe.runIf(isInstalled("javac"))("Java", () => {
  test("a misnamed file, packages, encodings, an unusual main and leftovers", async () => {
    const files = {
      "A1/src/main/java/app/Main (1).java": utf16(`package app; import model.*; import java.nio.file.*;
        public class Main { static void main() throws Exception {
          System.out.print(new Word() + new String(Files.readAllBytes(Paths.get("map.txt")))); } }`),
      "A1/src/main/java/Word.java": ansi(
        'package model;\r\npublic class Word { public String toString() { return "Zoë"; } }',
      ),
      "A1/src/main/java/Word_old.java": "package model; public class Word { broken",
      "A1/src/main/java/app/Main.class": "stale",
      "A1/src/test/java/WordTest.java": "import org.junit.Test; class WordTest { Word word; }",
      "A1/map.txt": "*",
    };
    expect(await printed(files)).toBe("Zoë*");
  });

  test.skipIf(process.platform === "win32")("clearing the screen through cmd does nothing", async () => {
    const text = `class A { public static void main(String[] a) throws Exception {
      new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); System.out.print(1); } }`;
    expect(await printed({ "A.java": text })).toBe("1");
  });

  test("an error has the student's own file name and line", async () => {
    const { errors } = await build({
      "x/one.java": "public class Two {\r\n public static void main(String[] a) {\r\n y++; } }",
    });
    expect(errors).toEqual([{ file: "x/one.java", line: 3, message: "cannot find symbol: variable y" }]);
  });
});

describe.runIf(isInstalled("python3"))("Python", () => {
  test("modules in Windows encodings, run from where the map is", async () => {
    const files = {
      "src/main.py": utf16(
        "import os\nos.system('cls' if os.name == 'nt' else 'clear')\nfrom words import WORD\nprint(WORD + open('maps/a.txt').read())",
      ),
      "src/words.py": ansi("# -*- coding: cp1252 -*-\nWORD = 'Zoë'"),
      "src/draft.py": "def (",
      "maps/a.txt": "*",
    };
    expect(await printed(files)).toBe("Zoë*\n");
  });

  test("single keys and sounds, as Windows or Unix has them", async () => {
    const text = `import sys, msvcrt, tty, termios as t, subprocess
from winsound import Beep
Beep(1, 1); old = t.tcgetattr(0); tty.setraw(0)
print(msvcrt.getch(), sys.stdin.read(1), sys.stdin.read(1), "; import tty")
t.tcsetattr(0, t.TCSADRAIN, old)`;
    expect(await printed({ "main.py": text }, ["a", "b", "c"])).toBe("b'a' b c ; import tty\n");
  });

  test("a package is started as a module", async () => {
    expect(
      await printed({ "game/__main__.py": "from .words import A\nprint(A)", "game/words.py": "A = 1" }),
    ).toBe("1\n");
  });

  test("a syntax error is the student's, and a missing library is not", async () => {
    const { errors } = await build({
      "main.py": "import game\ngame.play()",
      "game.py": "\ndef play()\n  pass",
    });
    expect(errors).toMatchObject([{ file: "game.py", line: 2 }]);
    expect((await build({ "main.py": "import not_here\nprint(1)" })).reason).toMatch(/module not_here/);
  });

  test.skipIf(process.platform === "win32")(
    "a python3 that only points to the Store is passed over",
    async () => {
      const bin = scratchFolder({ python3: "#!/bin/sh\necho Python was not found >&2; exit 49" });
      chmodSync(join(bin, "python3"), 0o755);
      const real = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
      symlinkSync(real.stdout.trim(), join(bin, "py"));
      vi.stubEnv("PATH", bin);
      expect(await printed({ "main.py": "print(1)" })).toBe("1\n");
    },
  );
});

describe("JavaScript", () => {
  test.each([
    [{ "go.js": "\ufeffimport { a } from './a.js';\nconsole.log(await a);", "a.js": "export const a = 1;" }],
    [{ "go.js": "console.log(require('./a'))", "a.js": "module.exports = 1;" }],
  ])("either kind of module runs, case %#", async (files) => {
    expect(await printed(files)).toBe("1\n");
  });

  test("a syntax error in a module has its line", async () => {
    const { errors } = await build({ "go.js": "import './a.js';", "a.js": "export const a = 1;\nlet let;" });
    expect(errors).toMatchObject([{ file: "a.js", line: 2 }]);
  });
});

describe.runIf(isInstalled("gcc"))("C", () => {
  test("several files, written for Visual C++", async () => {
    const files = {
      "src/main.c": `#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n#include "..\\include\\ASK.h"
        int getline(void) { return 7; }
        void main() { char name[9], copy[9], key; int age; system("cls"); Sleep(9000);
          SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
          ask(); scanf_s("%c %d", &key, 1, &age); fflush(stdin); gets_s(name, 9); strcpy_s(copy, 9, name);
          printf("%c %d %s %c %d", key, age, copy, _getch(), getline() + one()); system("PAUSE"); }`,
      "include/ask.h": "void ask(void);",
      "src/ask.c": '#include <stdio.h>\n#include "ask.h"\nvoid ask(void) { printf("? "); }',
      "src/helpers.c": "int one(void) { return 1; }",
      "src/ask_old.c": "void ask(void) { broken",
      "src/main.exe": "MZ",
    };
    expect(await printed(files, ["k 36", "Ada", "x"])).toBe("? k 36 Ada x 8");
  });

  test("a program that places the cursor shows that, and its clearing of the screen", async () => {
    const text = `#include <windows.h>
      int main() { system("cls"); SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), (COORD){4, 2}); }`;
    expect(await printed({ "a.c": text })).toBe("\x1b[2J\x1b[H\x1b[3;5H");
  });

  test("errors of the compiler and the linker have their place", async () => {
    expect((await build({ "a.c": "int main() {\n  return y;\n}" })).errors).toMatchObject([
      { file: "a.c", line: 2 },
    ]);
    expect((await build({ "a.c": "void play(); int main() {\n  play();\n}" })).errors).toEqual([
      { file: "a.c", line: 1, message: "undefined reference to 'play'" },
    ]);
  });

  test.skipIf(process.platform === "win32").each([
    ["#include <graphics.h>\nint main() {}", /header graphics.h/],
    ["#include <windows.h>\nint main() { return GetAsyncKeyState(1); }", /GetAsyncKeyState.*only on Windows/],
  ])("what this computer lacks is not the student's mistake, case %#", async (text, reason) => {
    expect((await build({ "a.c": text })).reason).toMatch(reason);
  });
});

test.runIf(isInstalled("g++"))("C++ written for Visual C++", async () => {
  const text = `#include <cstdio>\n#include <cstdlib>\n#include <conio.h>
    void main() { char word[9]; char name[9]; gets(name); sprintf_s(word, "%s", name); strcat_s(word, "!"); std::system("cls"); printf("%s%c", word, getch()); }`;
  expect(await printed({ "Source.cpp": text }, ["Ada", "x"])).toBe("Ada!x");
});

test("a path that leaves the submission is made to lead into it, if it can", async () => {
  const source = `const read = (path) => require("fs").readFileSync(path, "utf8");
    console.log(read("../data/a.txt"), "/Users/ann/b.txt", "../elsewhere.txt");`;
  expect(await printed({ "src/main.js": source, "data/a.txt": "found" })).toBe(
    "found Users/ann/b.txt ../elsewhere.txt\n",
  );
});
