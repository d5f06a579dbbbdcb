import { DIFFICULTIES } from "../src/core/difficulty.ts";
import { unwrap } from "../src/core/problem.ts";
import { generatePacman, type PacmanRequest } from "../src/games/pacman/generate.ts";
import { STYLES } from "../src/games/pacman/layouts.ts";
import { solveLevel } from "../src/games/solve.ts";
import { inScratchFolder, runTrove } from "./command.ts";
import { type Figure, medianMilliseconds, under } from "./measure.ts";

export function* run(): Iterable<Figure> {
  const timeOf = (request: PacmanRequest) =>
    medianMilliseconds(3, () => solveLevel(unwrap(generatePacman(request))));
  for (const difficulty of DIFFICULTIES) {
    const times = STYLES.flatMap((style) =>
      Array.from({ length: 100 }, (_, seed) => timeOf({ seed: `${seed}`, style, difficulty })),
    );
    yield under(
      `A regulation map with its par, slowest of ${times.length} ${difficulty} ones`,
      Math.max(...times),
      20,
      "ms",
    );
  }
  const classSets = DIFFICULTIES.map((difficulty) =>
    inScratchFolder((out) =>
      runTrove([
        "generate",
        "pacman",
        "--seed",
        "class",
        "--difficulty",
        difficulty,
        "--count",
        "300",
        "--out",
        out,
      ]),
    ),
  );
  yield under(
    "`trove generate` of a class set of 300, slowest difficulty",
    Math.max(...classSets.map(({ seconds }) => seconds)),
    5,
    "s",
  );
}
