import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { mergeProgress, readProgress, writeProgress } from "../../src/web/levels/progress-file.ts";

const best = fc.record({ stars: fc.integer({ min: 1, max: 3 }), moves: fc.integer({ min: 1, max: 200 }) });
const id = fc.constantFrom("pacman/keep", "hunt/vault", "daily/2027-03-09", "chess/from-a-later-version");
const anyProgress = fc.array(fc.tuple(id, best)).map((entries) => new Map(entries));
const fileWith = (fields) => JSON.stringify({ trovekit: "progress", version: 1, results: {}, ...fields });
const fileWithResult = (result) => fileWith({ results: { "pacman/keep": result } });

test("a released file still reads", () => {
  const text = '{"trovekit":"progress","version":1,"results":{"pacman/keep":{"stars":2,"moves":70}}}';
  expect([...unwrap(readProgress(text))]).toEqual([["pacman/keep", { stars: 2, moves: 70 }]]);
});

test("progress reads back as it was written", () => {
  fc.assert(
    fc.property(anyProgress, (progress) => {
      expect(unwrap(readProgress(writeProgress(progress)))).toEqual(progress);
    }),
  );
});

test("a merge has the most stars and the fewest moves of both sides", () => {
  fc.assert(
    fc.property(anyProgress, anyProgress, id, (ours, theirs, level) => {
      const known = [ours.get(level), theirs.get(level)].filter(Boolean);
      const stars = Math.max(...known.map((result) => result.stars));
      const moves = Math.min(...known.map((result) => result.moves));
      expect(mergeProgress(ours, theirs).get(level)).toEqual(known.length > 0 ? { stars, moves } : undefined);
    }),
  );
});

const tooMany = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`a/${index}`, 0]));

test.each([
  ["a map", "***\n*@*\n***", "not a progress file"],
  ["a game file", '{"game":"stones","version":1}', "not a progress file"],
  ["a cut-off file", fileWith({}).slice(0, -5), "JSON is broken"],
  ["a newer version", fileWith({ version: 2, medals: [] }), '"version" is 2, newer'],
  ["an unknown field", fileWith({ medals: [] }), 'Unknown field "medals"'],
  ["a list of results", fileWith({ results: [] }), '"results" must be an object'],
  ["a strange id", fileWith({ results: { ["__proto__"]: {} } }), '"__proto__" is not the id of a level'],
  ["a bare number", fileWithResult(3), '"pacman/keep" must have "stars" and "moves"'],
  ["four stars", fileWithResult({ stars: 4, moves: 9 }), 'In "pacman/keep": "stars" must be'],
  ["no moves", fileWithResult({ stars: 1 }), '"moves" is missing'],
  ["too many results", fileWith({ results: tooMany }), "limit of 20,000 results"],
])("%s is refused with its cause", (_, text, cause) => {
  expect(readProgress(text).problem?.message).toContain(cause);
});
