import { parseJson } from "../src/core/decode.ts";
import { isDirection } from "../src/core/grid.ts";
import { stateAfter } from "../src/core/history.ts";
import { unwrap } from "../src/core/problem.ts";
import { levelText, writeGame } from "../src/games/catalogue.ts";
import type { SavedPacman } from "../src/games/pacman/file.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { pacmanRules } from "../src/games/pacman/rules.ts";
import { nearestFirstRoute } from "../src/games/pacman/solve.ts";
import { solveStones } from "../src/games/stones/solve.ts";
import { runNode, runTrove, TROVE } from "./command.ts";
import { type Figure, median, medianMilliseconds, under } from "./measure.ts";

export function* run(): Iterable<Figure> {
  yield stonesAgainstNode();

  const huge = hugeMap();
  const loads = Array.from({ length: 5 }, () => runTrove(["inspect", "-", "--json"], levelText(huge)));
  yield under(
    "`trove inspect` of 1,000 × 1,000 with 5,000 ghosts",
    median(loads.map(({ seconds }) => seconds)),
    1,
    "s",
  );
  yield under("…its peak memory", Math.max(...loads.map(({ megabytes }) => megabytes)), 200, "MB");

  const sound = `[${"{},".repeat(2_700_000)}`;
  const [refusing, parsing] = [() => parseJson(`${sound}x]`), () => JSON.parse(`${sound}0]`)].map((work) =>
    medianMilliseconds(3, work),
  );
  yield {
    work: "Refusing 8 MB of JSON broken at its end, against `JSON.parse` of it mended",
    measured: `${(refusing / parsing).toFixed(1)} times (${refusing.toFixed(0)} ms)`,
    target: { text: "at most 2 times", met: refusing <= 2 * parsing },
  };

  const long = longGame(huge);
  const short = { ...long, moves: long.moves.slice(0, 100_000) };
  const [longTime, shortTime] = [long, short].map((game) =>
    medianMilliseconds(21, () => stateAfter(pacmanRules, game)),
  );
  const ratio = longTime / shortTime;
  yield {
    work: "Replaying 1,000,000 moves on it, against 100,000",
    measured: `${ratio.toFixed(1)} times (${longTime.toFixed(0)} ms)`,
    target: { text: "about 10 times", met: ratio < 15 },
  };
  const { seconds } = runTrove(["replay", "-", "--json"], writeGame(long));
  yield { work: "…the whole `trove replay` of those 1,000,000", measured: `${seconds.toFixed(2)} s` };
}

export function hugeMap(): SavedPacman {
  return unwrap(generatePacman({ seed: "huge", style: "rooms", rows: 1000, columns: 1000, ghosts: 5000 }));
}

/** The two are run in turns, so that a busy moment hits both. */
function stonesAgainstNode(): Figure {
  const { moves } = solveStones({ combination: 6, maxMoves: 100, name: "Jack" });
  const input = ["6", "100", "Jack", ...(moves ?? ""), ""].join("\n");
  const pairs = Array.from({ length: 21 }, () => [runNode([TROVE, "stones"], input), runNode(["-e", "0"])]);
  const [game, bare] = [0, 1].map((side) => median(pairs.map((pair) => pair[side].seconds)));
  return {
    work: "A whole piped game of Stones, against `node -e 0`",
    measured: `${(game / bare).toFixed(2)} times (${(game * 1000).toFixed(0)} ms)`,
    target: { text: "at most 2 times", met: game <= 2 * bare },
  };
}

/** Follows the nearest-first route, stepping back and forth so that the ghosts are spread over a million moves. */
function longGame(saved: SavedPacman): SavedPacman {
  const route = [...nearestFirstRoute(saved.level)].filter(isDirection);
  const back = { U: "D", D: "U", L: "R", R: "L" } as const;
  const repeats = Math.ceil(500_000 / route.length);
  const moves = route.flatMap((move) => [...Array(repeats).fill([move, back[move]]).flat(), move]);
  return { ...saved, moves: moves.slice(0, 1_000_000) };
}
