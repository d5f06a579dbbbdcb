import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_LEVELS } from "../../src/games/built-in.ts";
import { makeGameFile, parseGameFile, readGame, writeGame } from "../../src/games/catalogue.ts";
import { huntRules } from "../../src/games/hunt/rules.ts";
import { pacmanRules } from "../../src/games/pacman/rules.ts";
import { stonesRules } from "../../src/games/stones/rules.ts";
import {
  anyHunt,
  anyHuntMoves,
  anyMoves,
  anyPacman,
  anyStones,
  huntFile,
  load,
  pacmanFile,
  problemOf,
  stonesFile,
  wander,
} from "../support/games.ts";

/** Users keep these for ever, so every release must read them whole. Never change them; add to them. */
const VERSION_1 = [
  { game: "stones", version: 1, combination: 6, maxMoves: 100, name: "Jack", moves: "rrp" },
  { game: "pacman", version: 1, map: ["*****", "*@ $*", "*****"], moves: "RR" },
  {
    game: "hunt",
    version: 1,
    level: 2,
    seconds: 60,
    sort: "descending",
    map: ["R...s.", "..*..t", "c....s"],
    scores: { square: 50, circle: 75, triangle: 100 },
    wishlist: { square: 1, circle: 1, triangle: 0 },
    moves: ["DDUURRRR"],
  },
];

test.each(VERSION_1)("a version 1 file of $game opens whole", (file) => {
  expect(makeGameFile(load(JSON.stringify(file)))).toEqual({ ...file, usedHint: false });
});

test("scores, sort and wishes have defaults", () => {
  expect(
    load(huntFile(["Rsc"], { level: 2, wishlist: { circle: 1 }, scores: { circle: -1 } })).level,
  ).toMatchObject({
    sort: "descending",
    scores: { square: 50, circle: -1, triangle: 100 },
    wishlist: { square: 0, circle: 1, triangle: 0 },
  });
});

test("a game file's rows are not trimmed", () => {
  expect(makeGameFile(load(pacmanFile(["     ", " *@$ "]))).map).toEqual(["     ", " *@$ "]);
});

test.each([
  [
    "a misspelt field",
    '{"game":"stones","version":1,"combinaton":6,"maxMoves":1}',
    'Unknown field "combinaton"',
  ],
  [
    "a field named like a built-in",
    '{"game":"pacman","version":1,"map":["@"],"__proto__":1}',
    'Unknown field "__proto__"',
  ],
  ["an unknown type", huntFile(["Rsc"], { wishlist: { star: 1 } }), 'Unknown field "wishlist.star"'],
  ["a newer version", { game: "chess", version: 2, board: [] }, '"version" is 2, newer'],
  ["no version", { game: "pacman", map: ["@"] }, '"version" is missing'],
  ["another game", { game: "chess", version: 1 }, 'not "chess"'],
  ["a comment above", `// Mine\n${JSON.stringify(stonesFile())}`, "must begin with {"],
  ["a list", "[{}]", "one JSON object"],
  [
    "a combination of 11",
    stonesFile({ combination: 11 }),
    '"combination" must be a whole number from 5 to 10, not 11',
  ],
  [
    "a number in quotes",
    stonesFile({ maxMoves: "9" }),
    '"maxMoves" must be a whole number of 0 or more, not "9"',
  ],
  ["a time of 0", huntFile(["Rsc"], { seconds: 0 }), '"seconds" must be a whole number from 1 to 3,600'],
  [
    "a fractional score",
    huntFile(["Rsc"], { scores: { square: 1.5 } }),
    '"scores.square" must be a whole number',
  ],
  ["an uneven map", pacmanFile(["@  ", "$", "   "]), "Map row 2 is 1 cell wide"],
  ["an empty map", pacmanFile([]), "The map is empty"],
  ["a field of 201 columns", huntFile([`Rsc${".".repeat(198)}`]), "the limit is 200 × 200"],
  ["a move into a wall", pacmanFile(["@ *$"], "RR"), "Move 2 is not allowed. The way right is blocked"],
  ["a move after the end", pacmanFile(["@$ "], "RR"), "Move 2 is not allowed. The game is over"],
  ["a move past the allowed ones", stonesFile({ maxMoves: 2, moves: "rrr" }), "Move 3 is not allowed"],
  ["an unknown move", stonesFile({ moves: "rrx" }), 'Move 3 is not allowed. "x" is not'],
  [
    "a robot's move off the field",
    huntFile(["RscR"], { moves: ["..", ".R"] }),
    "Move 2 is not allowed. The way right is blocked for robot 2",
  ],
  ["moves for one of two robots", huntFile(["RscR"], { moves: ["R"] }), "1 string for 2 robots"],
  ["unequal moves", huntFile(["R.sc.R"], { moves: ["R", "LL"] }), "1 and 2 moves"],
  ["too many moves", pacmanFile(["@ $"], "RL".repeat(500_001)), "limit of 1,000,000 moves"],
])("%s is refused by name", (_, file, cause) => {
  expect(problemOf(file).message).toContain(cause);
});

test("broken JSON is refused with its place", () => {
  expect(problemOf('{\n  "game": "stones"\n  "version": 1}')).toMatchObject({
    code: "broken-json",
    line: 3,
    column: 3,
  });
});

test.each([
  ["Stones", stonesRules, anyStones, anyMoves("lrpd")],
  ["Pacman", pacmanRules, anyPacman, anyMoves("UDLR")],
  ["a hunt", huntRules, anyHunt(), anyHuntMoves],
])("saving and loading %s gives the same game", (_, rules, games, anyTries) => {
  fc.assert(
    fc.property(games, anyTries, ({ game, level }, tries) => {
      const fitted = tries.map((move) => move.slice(0, level.robots?.length ?? 1));
      const saved = { game, level, moves: wander(rules, level, fitted).moves };
      const { warnings: _warnings, ...loaded } = load(writeGame(saved));
      expect(loaded).toEqual(saved);
    }),
  );
});

const isValueOrProblem = (result) =>
  result.ok ? "level" in result.value : /^\S.*\.$/.test(result.problem.message);

test("any bytes give a value or a problem", () => {
  const mapLike = fc.string({ unit: fc.constantFrom(..."****@$#.  \t\n\n\r%Pa1\u001a"), maxLength: 30 });
  const damaged = fc
    .tuple(
      fc.constantFrom(...BUILT_IN_LEVELS.values()),
      fc.nat(700),
      fc.nat(30),
      fc.oneof(fc.string(), mapLike),
    )
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), mapLike, damaged), (input) => isValueOrProblem(readGame(input))),
    { numRuns: 5000 },
  );
});

test("any JSON in any field gives a value or a problem", () => {
  const files = fc
    .constantFrom(...VERSION_1)
    .chain((file) =>
      fc
        .tuple(fc.constantFrom(...Object.keys(file)), fc.jsonValue())
        .map(([field, value]) => ({ ...file, [field]: value })),
    );
  fc.assert(
    fc.property(files, (file) => isValueOrProblem(parseGameFile(file))),
    { numRuns: 2000 },
  );
});

test("a comma at a list's end is refused with its place", () => {
  expect(problemOf('{"game": "pacman",\n"map": ["@$",], "version": 1}')).toMatchObject({
    code: "broken-json",
    line: 2,
    column: 14,
  });
});

test.each(VERSION_1)("a played game says whether a hint was taken, in $game", (file) => {
  const written = (usedHint) => makeGameFile(parseGameFile({ ...file, usedHint }).value);
  expect(written(true)).toEqual({ ...written(undefined), usedHint: true });
  expect(written(false).usedHint).toBe(false);
  expect(parseGameFile({ ...file, usedHint: "yes" }).problem).toMatchObject({
    code: "bad-field",
    field: "usedHint",
  });
});
