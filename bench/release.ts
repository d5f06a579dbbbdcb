// The time to mark a class, as a share of what an earlier release takes on the same machine in the same minutes.
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { runNode, TROVE } from "./command.ts";
import { type Figure, under } from "./measure.ts";

const RELEASE = "76b8bc4";

const SUMS = `trovekit: assignment
version: 1
title: Sums
tasks:
  - name: Adds
    marks: 100
    cases:
      - { input: ["1", "2"], expect: "The sum is 3.\\n" }
      - { input: ["-4", "4"], expect: "The sum is 0.\\n" }
      - { input: ["20", "22"], expect: "The sum is 42.\\n" }
`;
const SUMS_IN_JAVA = `import java.util.Scanner;

public class Sums {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("The sum is " + (in.nextInt() + in.nextInt()) + ".");
  }
}
`;

interface Class {
  readonly size: number;
  readonly assignment: string;
  readonly file: string;
  /** Ends with the start of a comment, so that each student's copy can differ. */
  readonly source: string;
}

/** Builds the release with the packages of its own lock file, and gives its command. */
function buildRelease(folder: string): string {
  mkdirSync(folder);
  const input = execFileSync("git", ["archive", RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-xf", "-"], { input, cwd: folder });
  for (const command of ["npm ci --ignore-scripts --prefer-offline --no-audit", "npm run build"])
    execFileSync(command, { cwd: folder, shell: true, stdio: "pipe" });
  return join(folder, TROVE);
}

/** The work is new each time, so that no kept result is used. Both versions run it in the sandbox. */
function secondsToMark(trove: string, { size, assignment, file, source }: Class, scratch: string): number {
  const folder = mkdtempSync(join(scratch, "class-"));
  for (let student = 1; student <= size; student++) {
    mkdirSync(join(folder, `student${student}`));
    writeFileSync(join(folder, `student${student}`, file), `${source} ${randomUUID()}\n`);
  }
  const { stdout, seconds } = runNode([trove, "mark", assignment, "--each", folder, "--sandbox"]);
  if (stdout.match(/^student\d+,100,/gm)?.length !== size)
    throw new Error(`${trove} did not give full marks to every ${file}:\n${stdout}`);
  return seconds;
}

function* compare(scratch: string): Iterable<Figure> {
  const released = buildRelease(join(scratch, "release"));
  const learner = (file: string, comment: string) => ({
    size: 12,
    assignment: "stones",
    file: basename(file),
    source: readFileSync(`tests/classroom/${file}`, "utf8") + comment,
  });
  const sums = {
    size: 30,
    assignment: join(scratch, "sums.yaml"),
    file: "Sums.java",
    source: `${SUMS_IN_JAVA}//`,
  };
  writeFileSync(sums.assignment, SUMS);

  /** The release runs first and last, in case the machine's load drifts. */
  function share(marked: Class, turns = [released, TROVE, TROVE, released]) {
    const seconds = turns.map((trove) => secondsToMark(trove, marked, scratch));
    const [before, after] = [seconds[0], seconds[seconds.length - 1]];
    return seconds.slice(1, -1).map((ours) => (2 * ours) / (before + after));
  }
  const mean = (shares: readonly number[]) => shares.reduce((sum, one) => sum + one) / shares.length;
  const unit = `of ${RELEASE}'s time`;

  yield under("Stones in Python, a class of 12", mean(share(learner("learners/stones.py", "#"))), 1, unit);
  if (spawnSync("javac", ["-version"]).status !== 0)
    return yield { work: "Java", measured: "skipped: no JDK" };
  const [first, ...later] = share(sums, [released, TROVE, TROVE, TROVE, released]);
  yield under("Three cases in Java, a class of 30", mean(later), 0.6, unit);
  yield {
    work: "…the first time, which makes the archive for the JDK",
    measured: `${first.toFixed(2)} ${unit}`,
  };
  yield under("Stones in Java, a class of 12", mean(share(learner("designs/Tidy.java", "//"))), 0.6, unit);
}

export function* run(): Iterable<Figure> {
  if (spawnSync("git", ["cat-file", "-e", `${RELEASE}^{commit}`]).status !== 0)
    return yield {
      work: `Marking against ${RELEASE}`,
      measured: "skipped: it needs git, and a clone with that commit",
    };
  const scratch = mkdtempSync(join(tmpdir(), "trove-bench-"));
  process.env.TROVE_CACHE = join(scratch, "cache");
  try {
    yield* compare(scratch);
  } finally {
    delete process.env.TROVE_CACHE;
    rmSync(scratch, { recursive: true, force: true });
  }
}
