// What the sandbox adds to marking a class.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder, runTrove } from "./command.ts";
import { type Figure, median, under } from "./measure.ts";

const MOST_TIMES = 1.15;
const ROUNDS = 3;
/** Without a file, the work is the model answer. `BENCH_CLASS_SIZE` replaces the sizes, for a quick trial. */
const CLASSES = [
  { language: "Java", file: undefined, size: 6 },
  { language: "Python", file: "stones.py", size: 12 },
  { language: "C", file: "stones.c", size: 12 },
];

function compare({ language, file, size: usual }: (typeof CLASSES)[number], scratch: string): Figure[] {
  const size = Number(process.env.BENCH_CLASS_SIZE ?? usual);
  const work = join(scratch, "work");
  if (file) cpSync(join("tests/classroom/learners", file), join(work, file));
  else runTrove(["assignment", "model", "stones", work]);
  const folder = join(scratch, "class");
  for (let student = 1; student <= size; student++)
    cpSync(work, join(folder, `student${student}`), { recursive: true });
  function secondsWith(flag: string): number {
    const { stdout, seconds } = runTrove([
      "mark",
      "stones",
      "--each",
      folder,
      "--fresh",
      "--seed",
      "1",
      flag,
    ]);
    if (stdout.match(/^student\d+,100,/gm)?.length !== size)
      throw new Error(`Not every program in ${language} got full marks with ${flag}:\n${stdout}`);
    return seconds;
  }
  // The first run fills the system's caches, and Java's. The two kinds then take turns, in case the load drifts.
  secondsWith("--sandbox");
  const rounds = Array.from({ length: ROUNDS }, () => [
    secondsWith("--sandbox"),
    secondsWith("--no-sandbox"),
  ]);
  const times = median(rounds.map(([confined, unconfined]) => confined / unconfined));
  const seconds = median(rounds.map(([confined]) => confined));
  return [
    { work: `A sandboxed class of ${size} in ${language}`, measured: `${seconds.toFixed(1)} s` },
    under("…against the same class unconfined", times, MOST_TIMES, "times"),
  ];
}

export function* run(): Iterable<Figure> {
  for (const one of CLASSES) yield* inScratchFolder((scratch) => compare(one, scratch));
}
