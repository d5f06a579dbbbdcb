import { formatNumber } from "../src/core/text.ts";
import { runTrove } from "./command.ts";
import type { Figure } from "./measure.ts";

const TURNS = 30_000;

/** Steps up and down beside its start, one move a turn, until its moves run out. */
const PACING_BOT = `let turn = 0;
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    if (line === "go") process.stdout.write(turn++ % 2 ? "D\\n" : "U\\n");
  });`;

export function* run(): Iterable<Figure> {
  const args = [
    "bot",
    "courtyard",
    "--json",
    "--max-moves",
    `${TURNS}`,
    "--",
    process.execPath,
    "-e",
    PACING_BOT,
  ];
  const { seconds, stdout } = runTrove(args);
  const turns: number = JSON.parse(stdout).levels[0].length;
  const rate = Math.round(turns / seconds);
  yield {
    work: `\`trove bot\` on 12 × 12: ${formatNumber(turns)} turns, start-up included`,
    measured: `${formatNumber(rate)} turns a second`,
    target: { text: "at least 5,000", met: rate >= 5000 },
  };
}
