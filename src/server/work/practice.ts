// Practice checks. They count for nothing, so they are held only in memory, and only each student's latest.
import { randomBytes, randomUUID } from "node:crypto";
import { version } from "../../../package.json";
import type { PracticeView } from "../../classroom/api/practice.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import type { AtAssignment } from "../access.ts";
import type { Dispatcher } from "../marking/dispatcher.ts";
import type { Job, UploadedFile } from "../marking/job.ts";
import { Refusal } from "../refusal.ts";
import { assessmentOf } from "./attempts.ts";
import type { Revision, Revisions } from "./revisions.ts";
import { reportsOf, withoutSeed } from "./views.ts";

/** How long a result waits to be fetched. */
const KEPT_MILLISECONDS = 5 * 60_000;

interface Check {
  readonly id: string;
  /** Dropped when it is done or replaced, which frees its files. */
  job?: Job;
  outcome?: MarkerResult | Error;
}

const keyOf = ({ viewer, assignment }: AtAssignment) => `${assignment.id} ${viewer.id}`;

async function openCasesIn({ source, definition }: Revision): Promise<string | undefined> {
  if (definition.fileText === undefined) return source.trim();
  const { readAssignmentFile } = await import("../../classroom/assignments/file/read.ts");
  const { studentsCopy } = await import("../../classroom/assignments/file/students-copy.ts");
  const file = readAssignmentFile(definition.fileText);
  const copy = file.ok ? studentsCopy(file.value) : file;
  return copy.ok ? copy.value : undefined;
}

export class Practice {
  private readonly checks = new Map<string, Check>();
  private readonly copies = new WeakMap<Revision, Promise<string | undefined>>();

  constructor(
    private readonly revisions: Revisions,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** The assignment as students may have it, or nothing if every case is hidden. */
  async openCases({ assignment }: AtAssignment): Promise<string | undefined> {
    const revision = await this.revisions.get(assignment.id, assignment.revision);
    if (!this.copies.has(revision)) this.copies.set(revision, openCasesIn(revision));
    return this.copies.get(revision);
  }

  /** The marker is given only the students' copy, so nothing in its result can tell of a hidden case. */
  async start(sender: AtAssignment, files: readonly UploadedFile[]): Promise<PracticeView> {
    const source = await this.openCases(sender);
    if (source === undefined)
      throw new Refusal("conflict", "Every case of this assignment is hidden, so it has no practice check.");
    const { timeout } = await this.revisions.current(sender.assignment);
    const key = keyOf(sender);
    const seed = randomBytes(8).toString("hex");
    const check: Check = { id: randomUUID(), job: { version, source, seed, timeout, files } };
    const replaced = this.checks.get(key);
    if (replaced) replaced.job = undefined;
    this.checks.set(key, check);
    this.dispatcher.add({
      key: check.id,
      owner: sender.viewer.id,
      lane: "practice",
      load: async () => check.job,
      save: async (outcome) => {
        Object.assign(check, { job: undefined, outcome });
        setTimeout(
          () => this.checks.get(key) === check && this.checks.delete(key),
          KEPT_MILLISECONDS,
        ).unref();
      },
      onProgress: () => undefined,
    });
    return this.latest(sender);
  }

  latest(sender: AtAssignment): PracticeView {
    const check = this.checks.get(keyOf(sender));
    if (!check) throw new Refusal("not-found", "The server no longer has this practice check. Check again.");
    const { id, outcome } = check;
    if (!outcome) return { id, ...this.dispatcher.progressOf(id) };
    if (outcome instanceof Error)
      throw new Refusal(
        "conflict",
        "The server could not run this check, which is not your fault. Check again.",
      );
    const { seed, ...report } = reportsOf(
      assessmentOf(withoutSeed(outcome), sender.assignment, { daysLate: 0, comments: [] }),
    );
    return { ...report, id, status: report.reason === undefined ? "marked" : "needs-a-look" };
  }
}
