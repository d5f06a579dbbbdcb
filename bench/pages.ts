import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ASSIGNMENTS } from "../src/classroom/assignments/built-in.ts";
import { reviewJava } from "../src/classroom/review/java.ts";
import type { ClassRow } from "../src/classroom/roster/class-row.ts";
import { classFolders } from "../src/host/class/report-folders.ts";
import { markCommand } from "./mark-command.ts";
import { type Figure, milliseconds, under } from "./measure.ts";

/** Every student has a failed check and a reviewed source, and every page is new. */
export async function* run(): AsyncIterable<Figure> {
  const assignment = await ASSIGNMENTS.stones.load();
  const command = [process.execPath, resolve("tests/classroom/learners/stones.cjs"), "wrong-formula"];
  const marking = await markCommand({ assignment, command, seed: "1", timeoutMilliseconds: 60_000, jobs: 2 });
  const sources = [
    { path: "Stones.java", text: readFileSync("tests/classroom/designs/Middling.java", "utf8") },
  ];
  const assessment = { ...marking, sources, review: reviewJava(sources, assignment.review ?? {}) };
  const { totals } = marking;

  function seconds(size: number): number {
    const rows = Array.from({ length: size }, (_, index): ClassRow => {
      return {
        name: `Student ${index}`,
        status: "marked",
        totals,
        mark: totals.mark,
        assessment: () => assessment,
      };
    });
    const reports = mkdtempSync(join(tmpdir(), "trove-bench-"));
    try {
      return milliseconds(() => classFolders(assignment.title, { reports })(rows)) / 1000;
    } finally {
      rmSync(reports, { recursive: true, force: true });
    }
  }

  const usual = seconds(300);
  yield under("The pages of a class of 300", usual, 2, "s");
  yield under("The pages of 1,000, against those of 300", seconds(1000) / usual, 5, "times");
}
