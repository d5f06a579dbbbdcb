import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ASSIGNMENTS } from "../src/classroom/assignments/built-in.ts";
import { readWork } from "../src/host/submission/read-work.ts";
import { resolveSubmission } from "../src/host/submission/resolve.ts";
import { type Figure, under } from "./measure.ts";

const SOLUTIONS = ["Tidy", "Middling", "Pasted"];
const CLASS_SIZE = 30;

/** All that the review adds to a marking: finding the files, reading them and judging them. */
export async function* run(): AsyncIterable<Figure> {
  const assignment = await ASSIGNMENTS.stones.load();
  const folder = mkdtempSync(join(tmpdir(), "trove-bench-"));
  const seconds: number[] = [];
  try {
    for (let pupil = 0; pupil < CLASS_SIZE; pupil++) {
      const source = readFileSync(`tests/classroom/designs/${SOLUTIONS[pupil % SOLUTIONS.length]}.java`);
      writeFileSync(join(folder, "Stones.java"), source);
      const start = performance.now();
      const { review } = await readWork(resolveSubmission(folder, { assignment }), assignment);
      seconds.push((performance.now() - start) / 1000);
      if (review?.design === undefined) throw new Error("A solution was not reviewed.");
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const mean = seconds.reduce((sum, one) => sum + one) / CLASS_SIZE;
  yield under(`Review of a Java Stones, the mean of a class of ${CLASS_SIZE}`, mean, 0.1, "s");
  yield { work: "The first of them, which loads the parser", measured: `${seconds[0].toFixed(2)} s` };
}
