import { DIFFICULTIES } from "../src/core/difficulty.ts";
import { stateAfter } from "../src/core/history.ts";
import { unwrap } from "../src/core/problem.ts";
import { seededRandom } from "../src/core/random.ts";
import { generateStones } from "../src/games/stones/puzzle/generate.ts";
import { STONES_MOVES, stonesRules } from "../src/games/stones/rules.ts";
import { solveStones } from "../src/games/stones/solve.ts";
import { type Figure, milliseconds, under } from "./measure.ts";

const slowest = <Item>(items: readonly Item[], work: (item: Item) => unknown) =>
  Math.max(...items.map((item) => milliseconds(() => work(item))));

export function* run(): Iterable<Figure> {
  const seeds = Array.from({ length: 100 }, (_, index) => `bench-${index}`);
  // Six stones with six letters have the most orders and the most states.
  const largest = seeds.map((seed) => unwrap(generateStones({ seed, formula: "(A+B)*C-D*E+F" })).level);
  yield under(
    "Par of a Stones puzzle with six letters, slowest of 100",
    slowest(largest, solveStones),
    100,
    "ms",
  );

  const hopeless = largest.map((level) => ({ ...level, combination: 1000 }));
  yield under("…of one that cannot be won", slowest(hopeless, solveStones), 100, "ms");

  const random = seededRandom("bench");
  const muddled = largest.slice(0, 20).map((puzzle) => {
    const level = { ...puzzle, maxMoves: 10_000 };
    let state = stateAfter(stonesRules, { level, moves: [] });
    for (let move = 0; move < 1000 && !state.isOver(); move++) state = state.after(random.pick(STONES_MOVES));
    return { level, state };
  });
  const hint = slowest(muddled, ({ level, state }) => solveStones(level, state));
  yield { work: "…a hint after 1,000 random moves, slowest of 20", measured: `${hint.toFixed(0)} ms` };

  for (const difficulty of DIFFICULTIES) {
    const time = slowest(seeds, (seed) => unwrap(generateStones({ seed, difficulty })));
    yield {
      work: `Generating a Stones puzzle (${difficulty}), slowest of 100`,
      measured: `${time.toFixed(0)} ms`,
    };
  }
}
