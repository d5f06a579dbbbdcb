import { expect, test } from "vitest";
import { modelSolution } from "../../src/classroom/lessons/solutions.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import {
  announced,
  button,
  cellsOf,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  openFile,
  PHONE,
  savedFile,
} from "./support.ts";
import { codeOf, currentLine, output, write } from "./workshop-support.ts";

const MAP = "*******\n*$ @ $*\n*******\n";
const BOT = `const queue = [[1, 2]];
function say(moves) {
  console.log(moves);
}
queue.push([1, 4]);
say("LU");
console.log("RRRLLLL");
`;
const GREETER = `const lines = require("readline").createInterface({ input: process.stdin });
process.stdout.write("Name? ");
lines.once("line", (name) => {
  process.stdout.write("Hi, ");
  console.log(name + ".");
  lines.close();
});
`;
const ECHO = `const lines = require("readline").createInterface({ input: process.stdin });
process.stdout.write("? ");
lines.on("line", (line) => {
  console.log("...\\r\\x1b[K\\x1b[31m" + line.toUpperCase() + "\\x1b[0m");
  while (line === "x") {}
  process.stdout.write("? ");
});
`;
const ASSIGNMENT = `trovekit: assignment
version: 1
title: Greeter
tasks:
  - name: Says hello
    marks: 100
    cases:
      - input: [Ada]
        expect: "Name? Hello, Ada.\\n"
`;

async function openProgram(page, code) {
  await openFile(page, "main.js", code);
  await eventually(() => codeOf(page)).toBe(code);
}

async function linkOf(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

describeInBrowser("the workshop", ({ open }) => {
  test("runs a bot against par, and steps with the board both ways", async () => {
    const page = await open("/workshop", { viewport: { width: 1366, height: 650 } });
    await openProgram(page, BOT);
    await openFile(page, "row.txt", MAP);
    await page.getByText("Run now plays row.txt.").waitFor();
    await button(page, "Run").click();
    await eventually(() => announced(page)).toBe("8 moves: 2 over par (6).");

    await button(page, "Par was lost at move 2").click();
    await eventually(() => currentLine(page)).toBe('console.log("RRRLLLL");');
    expect(await cellsOf(page, "pacman")).toEqual([10]);
    await page.getByRole("radio", { name: "Bump after move 1" }).click();
    await eventually(() => currentLine(page)).toBe("  console.log(moves);");
    await eventually(() => page.locator(".calls").textContent()).toMatch(/say\(\) line 3.*"LU".*line 6/);
    expect(await cellsOf(page, "pacman")).toEqual([9]);
    const queued = () => page.locator('[data-variable="queue"]').getAttribute("data-cells");
    expect(await queued()).toBe("2");

    await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
    await button(page, "Previous breakpoint").click();
    await eventually(queued).toBe("1");
    expect([await cellsOf(page, "pacman"), await output(page)]).toEqual([[10], ""]);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);

    await write(page, "let a = 1;\nb.c();");
    await page.keyboard.press("ControlOrMeta+Enter");
    await eventually(() => page.locator(".faulty-line").allTextContents()).toEqual(["b.c();"]);
    expect(await page.getByRole("alert").textContent()).toMatch(/Line 2 of main\.js\..*b is not defined/);
  });

  test("takes typed input, and leads from a failed check to its line", async () => {
    const page = await open("/", { ...PHONE, colorScheme: "dark" });
    await openFile(page, "greeter.yaml", ASSIGNMENT);
    await page.getByRole("heading", { name: "Greeter" }).waitFor();
    await openProgram(page, GREETER);
    await button(page, "Run").click();
    await page.getByRole("textbox", { name: "Input for the program" }).fill("<b>Bo");
    await page.keyboard.press("Enter");
    await eventually(() => output(page)).toBe("Name? <b>Bo\nHi, <b>Bo.\nThe program ended.");

    await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
    await button(page, "Run").click();
    await page.getByRole("textbox", { name: "Input for the program" }).press("Enter");
    await eventually(() => currentLine(page)).toBe('  console.log(name + ".");');

    await button(page, "Check").click();
    await page.getByRole("heading", { name: "Correctness: 0/100" }).waitFor();
    await expectAccessible(page);
    await button(page, "Go to the line").click();
    await eventually(() => currentLine(page)).toBe('  process.stdout.write("Hi, ");');
    await write(page, GREETER.replace("Hi", "Hello"));
    await button(page, "Check").click();
    await page.getByRole("heading", { name: "Correctness: 100/100" }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("keeps a way back from a file, a fresh start, another tab, a link and a backup", async () => {
    const page = await open("/workshop/console");
    await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
    await write(page, "// mine");
    await openProgram(page, 'console.log("sent");');
    const link = await linkOf(page);
    await button(page, "Undo").click();
    await page.reload();
    await eventually(() => codeOf(page)).toBe("// mine");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await write(other, "// the other tab");
    await eventually(() => codeOf(page)).toBe("// the other tab");
    await other.goto(link);
    await eventually(() => codeOf(other)).toBe('console.log("sent");');
    await other.getByText("Press Run. What your program prints").waitFor();
    await button(other, "Run").click();
    await eventually(() => output(other)).toContain("sent\n");

    await page.getByRole("button", { name: /^Start again/ }).click();
    await button(page, "Use this code").click();
    await eventually(() => codeOf(page)).toContain("What is your name?");
    await page.getByRole("link", { name: "All lessons" }).click();
    const backup = await savedFile(page, "Back up everything");

    const elsewhere = await open("/workshop/console");
    await openProgram(elsewhere, "// newer");
    await openFile(elsewhere, "backup.json", backup);
    await elsewhere.getByText("The backup is restored.").waitFor();
    await elsewhere.getByRole("button", { name: /^Start again/ }).click();
    const versions = [];
    for (const version of await elsewhere.getByRole("dialog").getByRole("radio").all()) {
      await version.check();
      versions.push(await elsewhere.locator("dialog pre").textContent());
    }
    expect(versions).toEqual(expect.arrayContaining(["// mine", "// the other tab", 'console.log("sent");']));
    expect(await codeOf(elsewhere)).toBe("// newer");
  });

  test("passes a lesson but not with a crash, saves files for the terminal, and carries code on", async () => {
    const page = await open("/workshop/lessons");
    await expectAccessible(page);
    await page.getByRole("link", { name: /^Begin/ }).click();
    await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
    await button(page, "Hint").click();
    expect(await page.locator(".brief-hint").count()).toBe(1);
    await button(page, "Check").click();
    await eventually(() => announced(page)).toMatch(/^[0-3] of 4 levels done/);
    expect(await page.locator(".passed").or(button(page, "Read the model solution")).count()).toBe(0);
    await write(page, modelSolution("robot-first-move", "javascript"));
    await button(page, "Check").click();
    await page.locator(".stage .passed").waitFor();
    await page.locator(".cm-content").press("x");
    await page.locator(".stage").getByText("This result is for the old code.").waitFor();
    expect(await page.locator(".passed b").allTextContents()).toEqual(["You passed this lesson earlier"]);
    await page.keyboard.press("Backspace");
    await page.locator(".stage .passed").waitFor();
    await button(page, "Read the model solution").click();
    await dialog(page, "The model solution").getByText("bot.look()").waitFor();
    await page.keyboard.press("Escape");

    await button(page, "Save to a file").click();
    const files = {};
    for (const name of ["main.js", "bot.mjs", "level.json"])
      files[name] = await savedFile(page, `Save ${name}`);
    const [, ...words] = (await page.locator("dialog pre").textContent()).split(" ");
    const played = trove(words, { cwd: scratchFolder(files) });
    expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("complete") });
    await page.keyboard.press("Escape");

    // Prints are shown by themselves, and in plain ink.
    await write(
      page,
      `${modelSolution("robot-first-move", "javascript")}\n`.replace("\n", '\nconsole.log("hm");\n'),
    );
    await button(page, "Run").click();
    await eventually(() => output(page)).toBe("hm\n");
    const colourOf = (selector) => page.locator(selector).evaluate((one) => getComputedStyle(one).color);
    expect(await colourOf(".output-error")).toBe(await colourOf(".output"));

    await page.goto(page.url().replace("robot-first-move", "stones-questions"));
    await page.getByRole("heading", { name: "Three questions" }).waitFor();
    await write(page, `${modelSolution("stones-questions", "javascript")}\nnothing();`);
    await button(page, "Check").click();
    await page.getByText("But then the program crashes.").waitFor();
    expect(await page.locator(".faulty-line").allTextContents()).toEqual(["nothing();"]);
    expect(await page.locator(".passed").count()).toBe(0);

    await write(page, "// my game");
    await page.goto(page.url().replace("stones-questions", "stones-walk"));
    await page.getByRole("heading", { name: "Left and right" }).waitFor();
    expect(await codeOf(page)).toBe("// my game");
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("link", { name: "A first move Passed in JavaScript" }).waitFor();
  });

  test("leads from a lesson to a search, which says how it counts, and back", async () => {
    const page = await open("/workshop/par-search");
    await page.getByRole("link", { name: "Watch a search spread" }).click();
    await page.getByText("count from 1 here, and from 0 in your code").waitFor();
    await page.getByRole("combobox", { name: "Scene" }).selectOption("pocket");
    await page.locator(".search-point", { hasText: "Greedy" }).waitFor();
    await page.getByRole("link", { name: "Back to the lesson" }).click();
    await page.getByRole("heading", { name: "Breadth-first search" }).waitFor();
  });

  test("keeps each tab's language over a reload, also on a shared program", async () => {
    const page = await open("/workshop/console");
    await write(page, "# mine");
    const link = await linkOf(page);
    const other = await page.context().newPage();
    await other.goto(link);
    await other.getByLabel("Language").selectOption("JavaScript");
    await write(other, "// theirs");
    for (const [tab, code] of [
      [page, "# mine"],
      [other, "// theirs"],
    ]) {
      await tab.reload();
      await eventually(() => codeOf(tab)).toBe(code);
    }
  });

  test("is a real console from its first program on, and says when it shows other code", async () => {
    const page = await open("/workshop/console");
    await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
    await button(page, "Run").click();
    await page.getByRole("textbox", { name: "Input for the program" }).fill("Bo");
    await page.keyboard.press("Enter");
    await eventually(() => output(page)).toBe("What is your name? Bo\nHello, Bo!\nThe program ended.");

    await openProgram(page, ECHO);
    await button(page, "Run").click();
    const prompt = page.getByRole("textbox", { name: "Input for the program" });
    await prompt.waitFor();
    await page.keyboard.insertText("a\nb\nc");
    await eventually(() => output(page)).toBe("? a\nA\n? b\nB\n? c\nC\n? ");
    const colourOf = (one) => one.evaluate((element) => getComputedStyle(element).color);
    expect(await colourOf(page.locator(".output").getByText("B", { exact: true }))).toBe("rgb(163, 32, 26)");

    await prompt.fill("x");
    await prompt.press("Enter");
    await page.getByRole("progressbar").waitFor();
    await button(page, "Stop").click();
    await eventually(() => output(page)).toContain("? x\nX\nThe program was stopped.");
    expect(await page.locator(".faulty-line").allTextContents()).toEqual(['  while (line === "x") {}']);
    await prompt.fill("y");
    await prompt.press("Enter");
    await eventually(() => output(page)).toMatch(/C\n\? y\nY\n\? $/);

    await write(page, 'console.log("long\\n".repeat(9000))');
    await page.locator(".stage").getByText("still goes to the old code").waitFor();
    await expectAccessible(page);
    await button(page, "Run the new code").click();
    expect(await savedFile(page, "Save all of it")).toBe(`${"long\n".repeat(9000)}\n`);

    await write(page, "function f() {\n  debugger;\n}\nf();\nf(1);");
    await button(page, "Run").click();
    await eventually(() => currentLine(page)).toBe("  debugger;");
    await button(page, "Step out").click();
    await eventually(() => currentLine(page)).toBe("f(1);");
  });

  test("lets Tab through the editor, and out of it after Escape", async () => {
    const page = await open("/workshop/console");
    const isInEditor = () => page.evaluate(() => document.activeElement.matches(".code-editor"));
    await button(page, "Rename or delete this file").press("Tab");
    expect(await isInEditor()).toBe(true);
    await page.keyboard.press("Tab");
    expect(await isInEditor()).toBe(false);
    await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
    await write(page, "a");
    await page.keyboard.type("?");
    await page.keyboard.press("Tab");
    expect([await codeOf(page), await dialog(page, "How the workshop works").count()]).toEqual(["  a?", 0]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await isInEditor()).toBe(false);
  });
});
