import { spawnSync } from "node:child_process";
import { closeSync, cpSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { MAP_PLACEHOLDER } from "../src/classroom/marking/pacman/dialect.ts";
import type { Run } from "../src/classroom/marking/runner.ts";
import { markCommand } from "../src/host/intake/mark.ts";
import { ASSIGNMENTS, type AssignmentName } from "../src/terminal/mark/options.ts";
import { runTrove } from "./command.ts";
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
  const { runs } = await markCommand({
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

function classMilliseconds(size: number, scratch: string): number {
  const folder = join(scratch, `class-${size}`);
  for (let pupil = 0; pupil < size; pupil++) cpSync(learner("stones"), join(folder, `${pupil}/main.cjs`));
  return milliseconds(() => mark(["stones", "--each", folder, "--", process.execPath, "main.cjs"], 0));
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
  const work = zipSync({ "Stones.java": readFileSync(source("Stones.java")) });
  const uploads = Array.from({ length: 100 }, (_, pupil) => [`pupil_${pupil}_${1000 + pupil}_a1.jar`, work]);
  const download = join(scratch, "submissions.zip");
  writeFileSync(download, zipSync(Object.fromEntries(uploads)));
  const java = milliseconds(() => mark(["stones", "--each", download], 0));
  yield under("A class of 100 in Java, unpacked, built and marked", java / 1000, 300, "s");
}

export async function* run(): AsyncIterable<Figure> {
  const scratch = mkdtempSync(join(tmpdir(), "trove-bench-"));
  try {
    for (const game of ["stones", "pacman"] as const) {
      yield await overhead(game, scratch);
      const peak = mark([game, "--", process.execPath, "-e", FLOOD, MAP_PLACEHOLDER], 1);
      yield under(`Peak memory marking ${game} against endless output`, peak, 200, "MB");
    }
    // The small class runs on both sides of the large one, in case the machine's load drifts.
    const [before, hundred, after] = [10, 100, 10].map((size) => classMilliseconds(size, scratch));
    const ten = (before + after) / 2;
    yield { work: "A class of 100, in JavaScript", measured: `${(hundred / 1000).toFixed(1)} s` };
    // Ten times the work, with a tenth to spare for noise.
    yield under("A class of 100 against a class of 10", hundred / ten, 11, "times");
    yield* withoutCommand(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
