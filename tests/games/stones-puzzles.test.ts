import { describe, expect, test } from "vitest";
import { frameOf, startMatch } from "../../src/classroom/bots/match.ts";
import { DIFFICULTIES, difficultyOf } from "../../src/core/difficulty.ts";
import { stateAfter } from "../../src/core/history.ts";
import { unwrap } from "../../src/core/problem.ts";
import { seededRandom } from "../../src/core/random.ts";
import { makeGameFile, outcomeOf, parseGameFile, withMoves } from "../../src/games/catalogue.ts";
import { generateLevel, generateSet } from "../../src/games/generate.ts";
import { nearestFirstLength, solveLevel, solvePosition } from "../../src/games/solve.ts";
import { answersOf } from "../../src/games/stones/puzzle/answers.ts";
import { evaluate, parseFormula } from "../../src/games/stones/puzzle/formula.ts";
import { STONES_MOVES, stonesRules } from "../../src/games/stones/rules.ts";
import { formula } from "../../src/games/stones/text.ts";
import { layers, wander } from "../support/games.ts";

const FILE = {
  game: "stones",
  version: 1,
  stones: [3, 5, 2, 7, 4],
  formula: "(A+B)*C-D",
  combination: 23,
  maxMoves: 60,
  name: "Ada",
};
const read = (fields = {}) => parseGameFile({ ...FILE, ...fields });
const puzzle = (fields) => unwrap(read(fields));
const reached = (moves, fields = {}) => stateAfter(stonesRules, puzzle({ moves, ...fields }));
/** From the chest: fetches the stones at these positions in turn. */
const fetch = (...positions) => positions.map((n) => `${"l".repeat(6 - n)}p${"r".repeat(6 - n)}d`).join("");

describe("the rules", () => {
  test.each([
    ["the start", "", "Ada(0) #(1) @(2) %(3) $(4) &(5)", "(A + B) × C − D = 23"],
    ["r at the chest", "rrrrrrr", "Ada(6) #(1) @(2) %(3) $(4) &(5)", "(A + B) × C − D = 23"],
    ["d at position 0", "rpld", "Ada#(0) (1) @(2) %(3) $(4) &(5)", "(A + B) × C − D = 23"],
    ["position 5 is ground", "rrrrrprdllprd", "Ada(5) #(1) @(2) %(3) (4) $(5)", "(4 + B) × C − D = 23"],
    [
      "d on a full chest",
      `rrrrrr${fetch(5, 4, 3, 2, 1)}`,
      "Ada#(6) (1) (2) (3) (4) (5)",
      "(4 + 7) × 2 − 5 ≠ 23",
    ],
    ["p at the chest", `rrrrrr${fetch(5, 4)}p`, "Ada$(6) #(1) @(2) %(3) (4) (5)", "(4 + B) × C − D = 23"],
  ])("%s", (_, moves, line, sum) => {
    expect([String(reached(moves)), formula(reached(moves))]).toEqual([`${line} Treasure/23\\(6)`, sum]);
  });

  test("the chest opens with a stone left lying, also on the last move", () => {
    const win = `rrrrrr${fetch(3, 4, 1, 5)}`;
    expect(String(reached(win))).toBe("Ada(6) (1) @(2) (3) (4) (5) Treasure\\23/(6)");
    expect(unwrap(outcomeOf(puzzle({ moves: win, maxMoves: win.length })))).toBe("won");
    expect(unwrap(outcomeOf(puzzle({ moves: win.slice(0, -1), maxMoves: win.length - 1 })))).toBe("lost");
  });

  test("a bot is told the puzzle, and a classic frame has no new line", () => {
    expect(frameOf(startMatch(puzzle(), 9).state())).toBe(
      "game stones\nstep 0\nleft 60\nstones 3 5 2 7 4\nformula (A+B)*C-D\ncombination 23\nchest\nline Ada(0) #(1) @(2) %(3) $(4) &(5) Treasure/23\\(6)\ngo\n",
    );
    const classic = unwrap(parseGameFile({ game: "stones", version: 1, combination: 6, maxMoves: 9 }));
    expect(Object.keys(startMatch(classic, 9).state())).toEqual(["game", "step", "left", "chest", "line"]);
  });
});

describe("the file", () => {
  test("is written as it was read", () => {
    expect(JSON.stringify(makeGameFile(puzzle()))).toBe(JSON.stringify(FILE));
  });

  test.each([
    ["A-B-C", "A-B-C", 2],
    ["A-(B-C)", "A-(B-C)", 6],
    ["A+B*C", "A+B*C", 13],
    ["C*(B-A)", "C*(B-A)", -8],
    [" ( a + b ) × c ", "(A+B)*C", 20],
    ["((A − (B)))–C", "(A-B)-C", 2],
  ])("reads the formula %s", (written, text, value) => {
    const parsed = unwrap(parseFormula(written));
    expect([parsed.text, evaluate(parsed, [7, 3, 2])]).toEqual([text, value]);
  });

  test.each([
    [{ formula: "A+*B" }, 'at character 3: expected a letter from A to F or "(", but found "*"'],
    [{ formula: "A/B" }, 'at character 2: expected +, - or *, but found "/"'],
    [{ formula: "A(B+C)" }, "at character 2: expected +, - or *"],
    [{ formula: "A*(B+C" }, 'at character 3: this "(" is never closed'],
    [{ formula: "A+B)" }, 'at character 4: this ")" has no "("'],
    [{ formula: "A+B-" }, "at its end: a letter is missing"],
    [{ formula: "A+B*A" }, "at character 5: A is used twice"],
    [{ formula: "A + C" }, "at character 5: C is used, but B is not"],
    [{ formula: "A+B=7" }, "The result belongs in the combination"],
    [{ formula: "A+B+C+D+E+F" }, "at character 11: there are only 5 stones"],
    [{ formula: "process.exit()" }, "at character 1: expected a letter"],
    [{ formula: "A" }, "needs at least A and B"],
    [{ formula: " " }, "The formula is empty"],
    [{ formula: "(".repeat(100_000) }, "over the limit of 100 characters"],
    [{ formula: undefined }, 'The field "formula" is missing'],
    [{ stones: undefined }, 'The field "stones" is missing'],
    [{ stones: [1, 2] }, "must have 3 to 6 values, not 2"],
    [{ stones: [1, 2, 3, 4, 5, 6, 7] }, "must have 3 to 6 values, not 7"],
    [{ stones: [1, 2, 10, 4] }, 'Value 3 of "stones" must be a whole number from 1 to 9, not 10'],
    [{ stones: "3 5 2" }, "must be a list of numbers"],
    [{ combination: 2.5 }, "must be a whole number"],
  ])("refusal %#", (fields, message) => {
    expect(read(fields).problem).toMatchObject({
      field: Object.keys(fields)[0],
      message: expect.stringContaining(message),
    });
  });
});

describe("the solver", () => {
  const random = seededRandom(`puzzles ${process.env.TEST_SEED ?? 1}`);
  const scale = Number(process.env.PUZZLE_RUNS ?? 1);
  const keyOf = ({ player, ground, chest }) => `${player.position}${ground.stones} ${chest.stones}`;

  function anyFormula(letters) {
    if (letters.length === 1) return letters[0];
    const cut = random.between(1, letters.length - 1);
    const text = anyFormula(letters.slice(0, cut)) + random.pick("+-*") + anyFormula(letters.slice(cut));
    return random.between(0, 1) ? `(${text})` : text;
  }

  /** Values may repeat, and one puzzle in eight has a combination that is picked blindly. */
  function anyPuzzle(count, size) {
    const stones = Array.from({ length: count }, () => random.between(1, 9));
    const text = anyFormula(random.shuffled("ABCDEF".slice(0, size)));
    const reachable = evaluate(unwrap(parseFormula(text)), random.shuffled(stones));
    const combination = random.between(0, 7) ? reachable : random.between(-20, 60);
    return puzzle({ stones, formula: text, combination, maxMoves: 1000 });
  }

  function plainSearch(level, from) {
    let length = 0;
    for (const layer of layers(stonesRules, level, STONES_MOVES, keyOf, from)) {
      if (layer.some((state) => state.isWon())) return length;
      length++;
    }
    return null;
  }

  test.each([
    [3, 3, 80],
    [4, 4, 40],
    [5, 5, 4],
    [6, Math.min(2 * scale, 6), 1],
  ])(
    "agrees with a plain search of every state, with %i stones",
    { timeout: 300_000 },
    (count, most, runs) => {
      for (let run = 0; run < runs * scale; run++) {
        const saved = anyPuzzle(count, random.between(2, most));
        const tries = Array.from({ length: random.between(1, 200) }, () => random.pick("rrlpd"));
        const { moves, states } = wander(stonesRules, saved.level, tries);
        expect(
          [solveLevel(saved).length, solvePosition(withMoves(saved, moves)).length],
          JSON.stringify(saved.level),
        ).toEqual([plainSearch(saved.level, states[0]), plainSearch(saved.level, states.at(-1))]);
      }
    },
  );

  test("finds no shortcut in six stones when it searches in place of trying the orders", () => {
    for (let run = 0; run < 10 * scale; run++) {
      const saved = anyPuzzle(6, random.between(2, 6));
      // A step into the left end changes nothing, and makes the solver search.
      expect(solvePosition(withMoves(saved, ["l"])).length).toBe(solveLevel(saved).length);
    }
  });

  test("says why a puzzle cannot be won", () => {
    expect(solveLevel(puzzle())).toMatchObject({ status: "optimal", length: 28 });
    expect(solveLevel(puzzle({ maxMoves: 27 }))).toMatchObject({ status: "unsolvable", bound: 28 });
    expect(solveLevel(puzzle({ combination: -100 }))).toMatchObject({
      status: "unsolvable",
      bound: null,
      reason: "No order of the stones makes -100.",
    });
  });
});

describe("the generator", () => {
  test.each(DIFFICULTIES)("makes %s puzzles with any number of stones", (difficulty) => {
    for (const stones of [undefined, 3, 4, 5, 6]) {
      // With three stones, the smallest detour is already over 15%.
      if (stones === 3 && difficulty === "medium") continue;
      for (const saved of unwrap(generateSet({ game: "stones", seed: "class", difficulty, stones }, 12))) {
        const { length: par, status } = solveLevel(unwrap(parseGameFile(makeGameFile(saved))));
        expect([status, difficultyOf({ nearest: nearestFirstLength(saved), par })]).toEqual([
          "optimal",
          difficulty,
        ]);
        if (stones) expect(saved.level.stones).toHaveLength(stones);
        if (difficulty === "hard") expect(answersOf(saved.level)[0].moves.length).toBeGreaterThan(par);
      }
    }
  });

  test("takes a teacher's formula, and says when no puzzle fits it", () => {
    const make = (request) => generateLevel({ game: "stones", seed: "7b", ...request });
    expect(unwrap(make({ formula: "a * b - c" })).level.formula).toBe("A*B-C");
    expect(make({ formula: "A+B+C+D", stones: 3 }).problem.message).toContain("only 3 stones");
    expect(make({ formula: "A+B+C", stones: 3, difficulty: "hard" }).problem.code).toBe("impossible-request");
  });
});
