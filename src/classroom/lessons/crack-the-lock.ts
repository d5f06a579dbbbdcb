import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { answersOf } from "../../games/stones/puzzle/answers.ts";
import { generateStones } from "../../games/stones/puzzle/generate.ts";
import { isPuzzle } from "../../games/stones/puzzle/level.ts";
import { stonesRules } from "../../games/stones/rules.ts";
import { filledIn, signed } from "../../games/stones/text.ts";
import { unlessFinished } from "./judges.ts";
import type { Course, Lesson, PlayedLevel } from "./lesson.ts";
import { levelsOf } from "./levels.ts";
import { FILES, materials } from "./materials.ts";

/** The first three stones never open one, so the program that the learner is given fails. */
const LOCKS = levelsOf((random) => {
  while (true) {
    const seed = String(random.between(0, 2 ** 30));
    const saved = unwrap(generateStones({ seed, stones: random.between(5, 6), formula: "A*B-C" }));
    const { level } = saved;
    if (isPuzzle(level) && level.combination > 0 && answersOf(level)[0].order.join() !== "1,2,3")
      return saved;
  }
});

function unlessOpened(played: PlayedLevel): string | undefined {
  const { saved, result } = played;
  if (result.fault?.code !== "ended-early" || saved.game !== "stones") return unlessFinished(played);
  const { chest } = stateAfter(stonesRules, saved);
  const value = chest.value();
  if (value === undefined)
    return `Your program ended with ${counted(chest.stones.length, "stone")} on the chest. Give lock.carry a list of three stones.`;
  return `Your order makes ${filledIn(chest)} = ${signed(value)}, but the combination is ${signed(chest.combination)}.`;
}

const tryTheOrders: Lesson = {
  id: "lock-orders",
  title: "Try every order",
  text: [
    "This chest takes three stones, A, B and C, and opens when A × B − C is its combination. `lock.stones()` gives the values of the stones, and `lock.combination()` gives the number to make. `lock.carry([a, b, c])` carries three stones to the chest and ends your program.",
    "This program only guesses. A computer does not have to guess: there are 120 ways to choose A, B and C from six stones, and it can try them all in a moment. Find an order that makes the combination, and carry that one.",
    "Each stone can be used only once. In this lesson, no two stones have the same value.",
  ],
  ...materials(FILES.orders, [
    "Use three loops, one inside the other. The first tries each stone as `a`, the second as `b`, and the third as `c`.",
    "Inside the loops, check two things: that `a`, `b` and `c` are all different, and that `a * b - c` equals `lock.combination()`.",
    {
      python:
        "for a in stones:\n    for b in stones:\n        for c in stones:\n            if a != b and a != c and b != c:\n                if ___:  # Does it make the combination?\n                    lock.carry([a, b, c])",
      javascript:
        "for (const a of stones) {\n  for (const b of stones) {\n    for (const c of stones) {\n      if (a !== b && a !== c && b !== c) {\n        if (___) lock.carry([a, b, c]); // Does it make the combination?\n      }\n    }\n  }\n}",
    },
  ]),
  task: { kind: "bot", ...LOCKS, judge: unlessOpened },
};

export const CRACK_THE_LOCK: Course = {
  title: "Crack the lock",
  about: "Let a bot solve a Stones puzzle by trying every order.",
  lessons: [tryTheOrders],
};
