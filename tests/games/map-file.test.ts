import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { levelText, readGame } from "../../src/games/catalogue.ts";
import { drawMap } from "../../src/games/pacman/text.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { load, pacmanFile, problemOf } from "../support/games.ts";

const ROWS = ["**********", "*@       *", "*   $ #  *", "** *    $*", "**********"];
const CLEAN = `${ROWS.join("\n")}\n`;
const eachRow = (change) => ROWS.map(change).join("\n");
const spaced = (row) => [...row].join(" ");
const withRow = (index, row) => ROWS.with(index, row).join("\n");

function read(input) {
  const { level, warnings } = unwrap(readGame(input));
  return {
    rows: drawMap(level),
    warnings: warnings.map(({ code }) => code).filter((code) => code !== "not-regulation"),
  };
}

describe("a map as people save it", () => {
  test.each([
    ["CRLF", ROWS.join("\r\n")],
    ["CR", ROWS.join("\r")],
    ["mixed line ends", ROWS.map((row, index) => row + ["\n", "\r\n", "\r"][index % 3]).join("")],
    ["Word's line breaks", ROWS.join("\v")],
    ["TextEdit's line breaks", ROWS.join("\u2028")],
    ["a UTF-8 byte-order mark", Buffer.from(`\ufeff${CLEAN}`)],
    ["UTF-16, little end first", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16, big end first", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["a DOS end-of-file mark", `${CLEAN}\u001a`],
    ["blank lines round it", `\n \t\n${" ".repeat(10)}\n${CLEAN}${" ".repeat(10)}\n\n`],
    ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
    ["no-break spaces in Windows-1252", Buffer.from(CLEAN.replaceAll(" ", "\u00a0"), "latin1")],
    ["an indent", eachRow((row) => `    ${row}`)],
    ["an indent that the first line lost", eachRow((row) => `  ${row}`).trim()],
    ["tabs outside the walls", eachRow((row) => `\t${row}\t`)],
    ["ragged trailing spaces", eachRow((row, index) => row + " ".repeat(index))],
    ["dots for floor", CLEAN.replaceAll(" ", ".")],
    ["a space between cells", eachRow(spaced)],
    [
      "a space after each cell, dots and an indent",
      eachRow((row) => `  ${spaced(row.replaceAll(" ", "."))} `),
    ],
  ])("%s", (_, input) => {
    expect(read(input)).toEqual({ rows: ROWS, warnings: [] });
  });

  test.each([
    "Map 1",
    "5 10",
    "5x10",
    "# My maze",
    "*** Level one ***",
    "[Map 1]",
    "{Map 1}",
    "#1",
    "1.",
    'My "game" map',
    "Map_number",
    "********** Map 1 **********",
    "Map 1\n5 10\n",
  ])("under the title %j", (title) =>
    expect(read(`${title}\n${CLEAN}`)).toEqual({ rows: ROWS, warnings: ["title"] }),
  );

  test.each([
    ["one cell", withRow(3, "**\t*    $*")],
    ["stops of 4", withRow(2, "*\t$ #\t *")],
    ["stops of 8", withRow(1, "*@\t *")],
    ["stops of 4 behind an indent", withRow(2, "*\t$ #\t *").replace(/^/gm, "  ")],
  ])("a tab as %s", (_, input) => {
    expect(read(input)).toEqual({ rows: ROWS, warnings: ["tabs"] });
  });

  test.each([
    [["  @ ", " $  "]],
    [["    ", " @ $", "    "]],
    [["*****", "*@ $ ", "*****"]],
    [["*****", " @ $*", "*****"]],
    [["* * *", "*@ $*", "* * *"]],
    [["#@#", "# #", "$ $"]],
  ])("spaces along an open side stay floor: %j", (rows) => {
    expect(read(rows.join("\n")).rows).toEqual(rows);
  });

  test.each(["", "\t"])("cells copied from a spreadsheet, with %j round them", (margin) => {
    const copied = eachRow((row) => margin + [...row].join("\t").replaceAll(" ", "") + margin);
    expect(read(copied)).toEqual({ rows: ROWS, warnings: ["tabs"] });
  });

  test("rows that are lined up from several indents have a warning", () => {
    expect(read(eachRow((row, index) => " ".repeat(index) + row))).toEqual({
      rows: ROWS,
      warnings: ["margin"],
    });
  });

  test("margins go from a map with a gap in its wall", () => {
    expect(read("  *****  \n  *@ $   \n  *****").rows).toEqual(["*****", "*@ $ ", "*****"]);
  });
});

describe("a map with an open side", () => {
  test.each([
    [[" @   *", " *** *", " *** *", " *** *", " $   *"], 6],
    [[" @   ", " *** ", " *** ", " *** ", " $   "], 6],
    [[" @  $", " *** ", " *** ", " *** ", " $  $"], 10],
    [["     ", "*@*$*", "*****"], 4],
  ])("keeps the floor beyond an inner wall: %j", (rows, par) => {
    expect(read(rows.join("\n")).rows).toEqual(rows);
    expect(solveLevel(load(rows.join("\r\n"))).length).toBe(par);
  });

  test("warns of floor that may be an indent, and drops spaces that only make rows unequal", () => {
    expect(read(" @ *\n * $")).toEqual({ rows: [" @ *", " * $"], warnings: ["margin"] });
    expect(read("@ *   \n* $")).toEqual({ rows: ["@ *", "* $"], warnings: [] });
  });

  test.each([
    ["   \n@*$  \n * ", ["   ", "@*$", " * "], []],
    ["     \n@*$\n * ", ["   ", "@*$", " * "], ["margin"]],
    [" * \n@*$\n     \n", [" * ", "@*$", "   "], ["margin"]],
  ])("keeps an outer row of floor, whatever spaces trail: %j", (text, rows, warnings) => {
    expect(read(text)).toEqual({ rows, warnings });
  });

  const anyRows = fc
    .tuple(
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 7 }),
      fc.constantFrom("  *$", " ****", "    *#"),
    )
    .chain(([height, width, ground]) =>
      fc
        .tuple(
          fc.array(fc.constantFrom(...ground), { minLength: height * width, maxLength: height * width }),
          fc.nat(height * width - 1),
        )
        .map(([cells, start]) =>
          cells
            .with(start, "@")
            .join("")
            .match(new RegExp(`.{${width}}`, "g")),
        ),
    );
  const examples = [[[" ***", " *@*", " ***"]], [["* * *", "* @ *", "* * *"]]];

  test("reads back the same once printed", () => {
    const check = (rows) => void expect(read(levelText(load(pacmanFile(rows)))).rows).toEqual(rows);
    fc.assert(fc.property(anyRows, check), { numRuns: 1500, examples });
  });

  test("typed with spaces, reads as it stands, or has a warning, or is walled all round", () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const { level, warnings } = load(rows.join("\n"));
        const isTold = warnings.some(({ code }) => code === "margin");
        const isOpen = warnings.some(({ message }) => message.includes("not walled"));
        if (isOpen && !isTold) expect(drawMap(level)).toEqual(rows);
      }),
      { numRuns: 1500 },
    );
  });
});

test.each(["// best is 4 moves", "\nThe end\nby me@school.example\n"])("the note %j is skipped", (note) => {
  expect(read(`// mine\n${CLEAN}${note}`)).toEqual({ rows: ROWS, warnings: ["title", "note"] });
});

describe("a file in another format", () => {
  const movingAi = (...rows) => ["type octile", "height 3", "width 4", "map", ...rows].join("\n");

  test.each([
    ["Moving AI format", movingAi("@@@@", "@..@", "@@@@")],
    ["Moving AI format", movingAi("TTTT", "T..T", "TTTT").replaceAll("\n", "\r\n")],
    ["Moving AI format", movingAi("....", ".@..", "....")],
    ["Moving AI scenario", "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n"],
    ["TSPLIB", "NAME : four\nTYPE : TSP\nDIMENSION : 4\nNODE_COORD_SECTION\n1 0 0\n"],
    ["Netpbm", "P1\r\n# a maze\r\n3 3\r\n1 1 1\r\n1 0 1\r\n1 1 1\r\n"],
    ["PDF", "%PDF-1.4\n1 0 obj\n"],
    ["web page", "<!DOCTYPE html>\n<html><pre>*@ $*</pre></html>"],
    ["XML", '<?xml version="1.0"?>\n<map width="3" height="3"></map>'],
    ["grid of numbers", "1,1,1\r\n1,0,1\r\n1,1,1\r\n"],
    ["grid of numbers", "3 4\n1111\n1001\n1111"],
  ])("is refused by its name: %s", (name, text) => {
    expect(readGame(text).problem).toEqual({ code: "other-format", message: expect.stringContaining(name) });
  });

  test("loads once its rows are converted, even if the header stays", () => {
    expect(read(movingAi("****", "*@$*", "****"))).toEqual({
      rows: ["****", "*@$*", "****"],
      warnings: ["title"],
    });
  });
});

describe("a refused map", () => {
  test.each([
    [
      "a short row",
      withRow(2, "*   $ #*"),
      {
        code: "uneven-row",
        line: 3,
        message: "This row is 8 cells wide, but the map is 10 wide. Make all rows the same width.",
      },
    ],
    ["a long first row", withRow(0, "*".repeat(11)), { code: "uneven-row", line: 1 }],
    ["a short last row, under a title", `Map\n\n${withRow(4, "***")}`, { code: "uneven-row", line: 7 }],
    ["a row whose last floor was trimmed", "*****\n*@ $\n*****", { code: "uneven-row", line: 2 }],
    [
      "an empty line inside",
      withRow(2, ""),
      { message: "This line inside the map is blank. Remove it.", line: 3 },
    ],
    ["no @", CLEAN.replace("@", " "), { code: "no-pacman" }],
    ["two @", CLEAN.replace("#", "@"), { code: "several-pacmen", line: 3, column: 7 }],
    [
      "an unknown symbol behind an indent",
      eachRow((row) => `  ${row}`).replace("#", "x"),
      { code: "unknown-symbol", line: 3, column: 9 },
    ],
    ["a slip in the top wall", withRow(0, "***8******"), { code: "unknown-symbol", line: 1, column: 4 }],
    [
      "a top wall of other symbols",
      withRow(0, "-".repeat(10)),
      { code: "unknown-symbol", line: 1, column: 1 },
    ],
    ["an invisible symbol", CLEAN.replace("#", "\u200b"), { message: expect.stringContaining("U+200B") }],
    ["a bottom wall of other symbols", withRow(4, "-".repeat(10)), { code: "unknown-symbol", line: 5 }],
    ["a slip in an open last row", "@  *\n$ xy", { code: "unknown-symbol", line: 2, column: 3 }],
    ["a slip in an open first row", "$ xy\n@  *", { code: "unknown-symbol", line: 1, column: 3 }],
    ["a remark beside the top wall", withRow(0, `${ROWS[0]}  <- the top`), { line: 1, column: 13 }],
    ["a remark beside the bottom wall", withRow(4, `${ROWS[4]} // the end`), { line: 5, column: 12 }],
    ["a remark beside an open row", "@ *$\n$    the last row", { code: "unknown-symbol", line: 2 }],
    ["@ for walls", "@@@@\n@..@\n@@@@", { line: 1, message: expect.stringContaining('drawn with "@"') }],
    ["% for walls", CLEAN.replaceAll("*", "%"), { line: 1, message: expect.stringContaining('with "%"') }],
    ["rich text", "{\\rtf1\\ansi\n*@ $*}", { message: expect.stringContaining("Save it as plain text") }],
    [
      "other walls",
      "3 5\nWWWWW\nWs eW\nWWWWW",
      { line: 2, message: expect.stringContaining('drawn with "W"') },
    ],
    [
      "other walls with a gap",
      "XXXXX\nX   X\n @ $ \nXXXXX",
      { message: expect.stringContaining('drawn with "X"') },
    ],
    ["a drawn frame under a size", "3 5\n+---+\n|s e|\n+---+", { code: "unknown-symbol", line: 2 }],
    ["an endless margin", withRow(1, ROWS[1].padEnd(4001)), { code: "line-too-long", line: 2 }],
    ["prose", "Dear all,\nhello", { code: "unknown-symbol", line: 1, column: 1 }],
    ["# for walls", CLEAN.replaceAll("*", "#"), { code: "hash-walls", line: 1, column: 1 }],
    ["# for walls, spaced", eachRow(spaced).replaceAll("*", "#"), { code: "hash-walls" }],
    [
      "a symbol between spaced cells",
      eachRow(spaced).replace("@  ", " @ "),
      { code: "uneven-spacing", line: 2 },
    ],
    ["an empty file", " \n\n", { code: "empty-file" }],
    ["a binary file", new Uint8Array([0x89, 0x50, 0, 1]), { code: "binary-file" }],
    [
      "1,001 rows",
      `@\n${"*\n".repeat(1000)}`,
      { code: "map-too-large", message: expect.stringContaining("1,000 × 1,000") },
    ],
    ["1,001 columns", `@${"*".repeat(1000)}`, { code: "map-too-large" }],
    [
      "5,001 ghosts",
      `@$${"*".repeat(998)}\n${`${"$".repeat(1000)}\n`.repeat(5)}`,
      { code: "too-many-ghosts" },
    ],
    ["more than 8 MiB", "*".repeat(8 * 2 ** 20 + 1), { code: "file-too-large" }],
  ])("%s", (_, input, problem) => {
    expect(problemOf(input)).toMatchObject(problem);
  });
});

describe("a Berkeley layout", () => {
  test("has its food as ghosts, and its capsules and moving ghosts as floor", () => {
    expect(read("%%%%%%%\n%P.oG1%\n%%%%%%%")).toEqual({
      rows: ["*******", "*@$   *", "*******"],
      warnings: ["became-floor"],
    });
  });

  test("loses surplus wall, but nothing else", () => {
    expect(read("%%%%\n%P.%\n%%%%%")).toEqual({ rows: ["****", "*@$*", "****"], warnings: ["surplus-wall"] });
    expect(read("%%%%\n%P.%%\n%%%%%").rows).toEqual(["****", "*@$*", "****"]);
    expect(problemOf("%%%%\n%P..%\n%%%%")).toMatchObject({ code: "uneven-row", line: 2 });
  });
});
