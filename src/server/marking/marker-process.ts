// The child process of `ProcessPool`. Its arguments are the paths that no program may see.
import { mkdirSync, statfsSync, writeFileSync } from "node:fs";
import { getPriority, setPriority, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { version } from "../../../package.json";
import { parseSettings } from "../../classroom/assignments/settings.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { type MarkerResult, withoutRuns } from "../../classroom/marking/result.ts";
import { failuresOf } from "../../classroom/marking/scheme.ts";
import { unwrap } from "../../core/problem.ts";
import { planOf } from "../../host/class/plan.ts";
import { type Host, openHost } from "../../host/host.ts";
import { handInOf } from "../../host/intake/hand-ins.ts";
import { submissionOnDisk } from "../../host/intake/items.ts";
import { assess } from "../../host/intake/mark.ts";
import { makeTemporaryFolder } from "../../host/temporary-folder.ts";
import { hiddenChecksOf, openPartOf } from "../work/results.ts";
import { assignmentFrom } from "../work/revisions.ts";
import { answerOf, Unavailable } from "./job.ts";
import type { Request } from "./process-pool.ts";

const LEAST_FREE_BYTES = 16 * 2 ** 20;
/** Enough to let requests go first. With more, other work on the computer could starve a student's program. */
const NICENESS = 5;

/** A compiler that cannot write its output would look like a program that does not build. */
function refuseIfDiskIsFull(): void {
  const { bavail, bsize } = statfsSync(tmpdir());
  if (bavail * bsize < LEAST_FREE_BYTES) throw new Unavailable("The disk for temporary files is full.");
}

/** The runner repeats such a run alone, but it cannot hold back the other marker processes. */
function flagIfStarved(result: MarkerResult): MarkerResult {
  const endings = (result.tasks ?? []).flatMap(failuresOf).map(({ finding }) => finding.run.ending);
  if (!endings.some((ending) => ending.kind === "timed-out" && ending.wasBusy)) return result;
  const reason = "The program ran out of time while the server was very busy, so the mark may be too low.";
  const flags = [...result.remarks.flags, { reason, isEnvironmentFault: true }];
  return { ...result, remarks: { ...result.remarks, flags } };
}

async function mark({ job, runs }: Request, assignment: Assignment, host: Host): Promise<MarkerResult> {
  refuseIfDiskIsFull();
  const folder = makeTemporaryFolder("trove-upload-");
  try {
    for (const { path, bytes } of job.files) {
      mkdirSync(dirname(join(folder.path, path)), { recursive: true });
      writeFileSync(join(folder.path, path), bytes);
    }
    // Without its path, which means nothing to anyone who reads the report.
    const handIn = {
      ...handInOf(submissionOnDisk(folder.path)),
      name: "submission",
      path: undefined,
      uploads: new Map(job.origin?.uploads),
      doubts: job.origin?.doubts,
    };
    const options = { seed: job.seed, timeout: job.timeout, jobs: runs, looseSpace: job.looseSpace };
    const settings = unwrap(parseSettings(job.settingsFile ?? ""));
    async function markAgainst(checks: Assignment): Promise<MarkerResult> {
      const result = await assess(handIn, planOf(checks, [], options, settings).settingsFor(handIn), host);
      refuseIfDiskIsFull();
      return withoutRuns(flagIfStarved(result));
    }
    const result = await markAgainst(assignment);
    const { flags, notes } = result.remarks;
    if (!job.holdsBack || flags.length + notes.length === 0 || hiddenChecksOf(assignment).length === 0)
      return result;
    // Many a flag depends on whether everything passed, so only another marking shows which ones a student may see.
    const { remarks, tasks, compileErrors } = await markAgainst(openPartOf(assignment));
    return { ...result, open: { remarks, tasks, compileErrors } };
  } finally {
    folder.close();
  }
}

function serve(): void {
  // Receipts and pages come first. The programs that it starts have the same priority.
  setPriority(Math.max(getPriority(), NICENESS));
  const host = openHost({ sandbox: true, privatePaths: process.argv.slice(2) });
  let last: { source: string; assignment: Assignment } | undefined;

  async function take(request: Request): Promise<MarkerResult> {
    const { source, version: wanted } = request.job;
    if (wanted !== version)
      throw new Unavailable(`A worker has Trovekit ${version}, and the server has ${wanted}.`);
    if (last?.source !== source) last = { source, assignment: await assignmentFrom(source) };
    return mark(request, last.assignment, host);
  }

  process.on("message", async (request: Request) => process.send?.(await answerOf(take(request))));
  process.on("disconnect", () => process.exit());
}

serve();
