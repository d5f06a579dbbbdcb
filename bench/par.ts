import { unwrap } from "../src/core/problem.ts";
import { seededRandom } from "../src/core/random.ts";
import { counted } from "../src/core/text.ts";
import type { SavedGame } from "../src/games/catalogue.ts";
import { levelText, makeGameFile, parseGameFile } from "../src/games/catalogue.ts";
import { emptyField, scatter, USUAL_FIELD } from "../src/games/hunt/field.ts";
import { huntLevel } from "../src/games/hunt/level.ts";
import { byType, DEFAULT_SCORES } from "../src/games/hunt/treasure.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { solveLevel, solvePosition } from "../src/games/solve.ts";
import { runTrove } from "./command.ts";
import { hugeMap } from "./engine.ts";
import { type Figure, medianMilliseconds, milliseconds, under } from "./measure.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => `${seed}`);

export function* run(): Iterable<Figure> {
  const maps = seeds(50).map((seed) => unwrap(generatePacman({ seed, ghosts: 8 })));
  const locks = [5, 6, 7, 8, 9, 10].map(
    (combination): SavedGame => ({
      game: "stones",
      level: { combination, maxMoves: 100, name: "" },
      moves: [],
    }),
  );
  for (const [name, levels] of Object.entries({ "50 regulation maps": maps, "the 6 Stones levels": locks })) {
    yield under(`Par, slowest of ${name}`, slowest(levels), 5, "ms");
    yield under("…a hint after five moves", slowest(levels.map(afterFiveMoves)), 5, "ms");
  }

  const crowded = seeds(5).map((seed) => unwrap(generatePacman({ seed, rows: 30, columns: 30, ghosts: 18 })));
  yield under("Par, slowest of 5 maps with 18 ghosts", Math.max(...crowded.map(timeOfProof)), 1000, "ms");

  const hunts = [12, 24, 200].flatMap((side) =>
    [1, 3, 6, 12, 30, 60, 3600].map((seconds) => fullHunt(side, seconds)),
  );
  yield under(
    `Par, slowest of ${hunts.length} hunts of 15 treasures and 2 robots`,
    Math.max(...hunts.map(timeOfProof)),
    500,
    "ms",
  );

  for (const traps of [10, 40, 100]) {
    for (const robots of [1, 2]) {
      const missed = seeds(40).filter((seed) => !isProvenWithin(2, huntAmongTraps(traps, robots, seed)));
      const name = `Hunts not proven in 2 s, of 40 with ${traps} traps and ${counted(robots, "robot")}`;
      yield under(name, missed.length, 3, "hunts");
    }
  }

  const huge = runTrove(["solve", "-", "--json", "--time-limit", "5"], levelText(hugeMap()));
  yield under("`trove solve --time-limit 5` of 1,000 × 1,000 with 5,000 ghosts", huge.seconds, 6, "s");
  yield under("…its peak memory", huge.megabytes, 1000, "MB");
}

/** Of each level's median, once the code is warm. */
function slowest(levels: readonly SavedGame[]): number {
  return Math.max(...levels.map((saved) => medianMilliseconds(11, () => proven(saved))));
}

function timeOfProof(saved: SavedGame): number {
  return milliseconds(() => proven(saved));
}

function proven(saved: SavedGame): void {
  if (solvePosition(saved).status !== "optimal") throw new Error("A par was not proven.");
}

function afterFiveMoves(saved: SavedGame): SavedGame {
  return unwrap(parseGameFile({ ...makeGameFile(saved), moves: solveLevel(saved).moves?.slice(0, 5) }));
}

/** A short time is the hard case, since many sets of treasures are tried before one fits. */
function fullHunt(side: number, seconds: number): SavedGame {
  const field = scatter(
    emptyField(side, side),
    { treasures: 15, robots: 2 },
    seededRandom(`${side}/${seconds}`),
  );
  const setUp = { ...field, seconds, scores: DEFAULT_SCORES, wishlist: DEFAULT_SCORES };
  return { game: "hunt", level: unwrap(huntLevel({ ...setUp, number: 1, sort: "descending" })), moves: [] };
}

/** As the set-up scatters 15 treasures. Every second wishlist asks for all of them. */
function huntAmongTraps(traps: number, robots: number, seed: string): SavedGame {
  const random = seededRandom(`${traps}/${robots}/${seed}`);
  const field = scatter(
    emptyField(USUAL_FIELD.rows, USUAL_FIELD.columns),
    { treasures: 15, robots, traps },
    random,
  );
  const wishlist = byType(() => (Number(seed) % 2 === 0 ? 5 : random.between(1, 5)));
  const setUp = { ...field, seconds: 60, scores: DEFAULT_SCORES, wishlist };
  return { game: "hunt", level: unwrap(huntLevel({ ...setUp, number: 3, sort: "descending" })), moves: [] };
}

function isProvenWithin(seconds: number, saved: SavedGame): boolean {
  const deadline = performance.now() + seconds * 1000;
  const shouldStop = () => performance.now() > deadline;
  return solvePosition(saved, { shouldStop }).status === "optimal" && !shouldStop();
}
