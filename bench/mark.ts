import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { ASSIGNMENTS, type AssignmentName } from "../src/classroom/assignments/built-in.ts";
import { MAP_PLACEHOLDER } from "../src/classroom/assignments/pacman/dialect.ts";
import type { Run } from "../src/classroom/marking/runner.ts";
import { runTrove } from "./command.ts";
import { markCommand } from "./mark-command.ts";
import { type Figure, median, milliseconds, under } from "./measure.ts";

const learner = (game: AssignmentName) => resolve(`tests/classroom/learners/${game}.cjs`);
const FLOOD = "for (;;) try { require('fs').writeSync(1, '* 0 1 2 3 4 *\\n'.repeat(5000)) } catch {}";

/** Runs `trove mark`, and gives its peak memory in MB. */
function mark(args: readonly string[], expectedStatus: number): number {
  const { status, megabytes } = runTrove(["mark", ...args]);
  if (status !== expectedStatus) throw new Error(`trove mark ${args.join(" ")} ended with ${status}.`);
  return megabytes;
}

/** The same runs, one after another, without the marker. */
function runBare(command: readonly string[], runs: readonly Run[], scratch: string): void {
  const [mapPath, inputPath] = [join(scratch, "map.txt"), join(scratch, "input.txt")];
  for (const { input, files } of runs) {
    writeFileSync(mapPath, files?.[0].text ?? "");
    writeFileSync(inputPath, `${input.join("\n")}\n`);
    const file = openSync(inputPath, "r");
    const args = command.slice(1).map((word) => (word === MAP_PLACEHOLDER ? mapPath : word));
    spawnSync(command[0], args, { stdio: [file, "pipe", "pipe"] });
    closeSync(file);
  }
}

async function overhead(game: AssignmentName, scratch: string): Promise<Figure> {
  const command = [process.execPath, learner(game), MAP_PLACEHOLDER];
  const assignment = await ASSIGNMENTS[game].load();
  const { runs = [] } = await markCommand({
    assignment,
    command,
    seed: "1",
    timeoutMilliseconds: 60_000,
    jobs: 1,
  });
  const added = Array.from({ length: 5 }, () => {
    const marked = milliseconds(() => mark([game, "--jobs", "1", "--", ...command], 0));
    return marked - milliseconds(() => runBare(command, runs, scratch));
  });
  return under(
    `Time that marking adds to ${runs.length} runs of ${game}, one at a time`,
    median(added) / 1000,
    0.5,
    "s",
  );
}

const GREETER = `trovekit: assignment
version: 1
title: Greeter
tasks:
  - { name: Greets, marks: 100, cases: [{ input: [Ada], expect: "Hello, Ada.\\n" }] }
`;

/** From Canvas's download to the gradebook and the pages. Each student's work differs. */
function classOf(
  size: number,
  scratch: string,
  assignment: string,
  file: string,
  source: string,
  command: readonly string[] = [],
) {
  const folder = mkdtempSync(join(scratch, "class-"));
  const at = (name: string) => join(folder, name);
  const ids = Array.from({ length: size }, (_, pupil) => pupil + 1);
  const uploads = ids.map((id) => [
    `pupil_LATE_${id}_${id}_a1.jar`,
    zipSync({ [file]: Buffer.from(`${source}\n// ${id}`) }),
  ]);
  writeFileSync(at("submissions.zip"), zipSync(Object.fromEntries(uploads)));
  writeFileSync(at("class.csv"), `id,submitted\n${ids.map((id) => `${id},2027-10-03 11:01\n`).join("")}`);
  const args = [
    ...[
      assignment,
      "--each",
      at("submissions.zip"),
      "--roster",
      at("class.csv"),
      "--due",
      "2027-10-03 11:00",
    ],
    ...["--gradebook", at("marks.csv"), "--reports", at("feedback")],
  ];
  return () => {
    process.env.TROVE_CACHE = at("cache");
    const { status, seconds, megabytes } = runTrove(["mark", ...args, ...command]);
    delete process.env.TROVE_CACHE;
    if (status !== 0) throw new Error(`A class of ${size} was not all marked as correct.`);
    return { seconds, megabytes };
  };
}

/** One run of a shell script a student, so that the marker's own work is most of what is measured. */
function* largeClasses(scratch: string): Iterable<Figure> {
  const assignment = join(scratch, "greeter.yaml");
  writeFileSync(assignment, GREETER);
  const greeters = (size: number) =>
    classOf(size, scratch, assignment, "main.sh", "echo Hello, Ada.; exit", ["--", "sh", "main.sh"]);
  // The small class runs on both sides of the large one, in case the machine's load drifts.
  const [before, thousand, after] = [100, 1000, 100].map((size) => greeters(size)());
  yield { work: "A class of 1,000, with one case each", measured: `${thousand.seconds.toFixed(1)} s` };
  // Ten times the work, with a tenth to spare for noise.
  const times = (2 * thousand.seconds) / (before.seconds + after.seconds);
  yield under("A class of 1,000 against a class of 100", times, 11, "times");
  yield under("Peak memory marking a class of 1,000", thousand.megabytes, 500, "MB");
  const markAll = greeters(300);
  markAll();
  yield under("A second run on an unchanged class of 300", markAll().seconds, 5, "s");
}

/** With no command, so that finding and building count too. */
function* withoutCommand(scratch: string): Iterable<Figure> {
  const source = (name: string) => resolve(`tests/classroom/learners/${name}`);
  const python = Array.from({ length: 3 }, () =>
    milliseconds(() => mark(["stones", "--from", source("stones.py")], 0)),
  );
  yield under("One Stones in Python, found and marked", median(python) / 1000, 3, "s");
  const pacman = Array.from({ length: 3 }, () =>
    milliseconds(() => mark(["pacman", "--from", source("pacman.py")], 0)),
  );
  yield under("One Pacman in Python, found and marked", median(pacman) / 1000, 3, "s");
  const markAll = classOf(
    100,
    scratch,
    "stones",
    "Tidy.java",
    readFileSync(source("../designs/Tidy.java"), "utf8"),
  );
  yield under("A class of 100 in Java, unpacked, built and marked", markAll().seconds, 300, "s");
  yield under("A second run on that class", markAll().seconds, 5, "s");
}

export async function* run(): AsyncIterable<Figure> {
  const scratch = mkdtempSync(join(tmpdir(), "trove-bench-"));
  try {
    for (const game of ["stones", "pacman"] as const) {
      yield await overhead(game, scratch);
      const peak = mark([game, "--", process.execPath, "-e", FLOOD, MAP_PLACEHOLDER], 1);
      yield under(`Peak memory marking ${game} against endless output`, peak, 200, "MB");
    }
    yield* largeClasses(scratch);
    yield* withoutCommand(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
