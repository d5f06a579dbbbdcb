// Splits a platform's download into each student's work, with the terminal's own code. It runs in `class-process.ts`.
import { createWriteStream } from "node:fs";
import { dirname, join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { DateTime } from "luxon";
import type { Review } from "../../classroom/api/reviews.ts";
import type { Criterion } from "../../classroom/marking/formula.ts";
import { latenessOf } from "../../classroom/roster/lateness.ts";
import { matchRoster } from "../../classroom/roster/match.ts";
import { type Roster, readRoster } from "../../classroom/roster/roster.ts";
import { withRubric } from "../../classroom/roster/rubric.ts";
import { type Share, sharesOf } from "../../classroom/roster/shares.ts";
import { groupBy } from "../../core/groups.ts";
import { ProblemError, unwrap, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { openClass } from "../../host/intake/download.ts";
import { contentOf, digestOf, type Fingerprint, fingerprintOf } from "../../host/intake/fingerprint.ts";
import type { HandIn, Skipped } from "../../host/intake/hand-ins.ts";
import type { FileItem, Item } from "../../host/intake/items.ts";
import { worthCopying } from "../../host/intake/unpack.ts";
import type { Origin } from "../marking/job.ts";

/** One student's work is held in memory, and the whole class's on the disk. */
const MOST_MEBIBYTES = { ofOne: 50, ofAll: 2000 };

export interface ToSort {
  /** The path of the zip file. Each file of the work is written beside it. */
  readonly download: string;
  readonly roster: Uint8Array;
  /** It serves every assignment, and did not come with this one's download. */
  readonly isClassRoster: boolean;
  readonly rubric?: readonly Criterion[];
  readonly due: string;
  readonly timeZone: string;
  readonly largestTeam?: number;
}

export interface SortedWork {
  /** The roster's rows of the students who are marked by it. */
  readonly rows: readonly number[];
  readonly files: readonly { readonly path: string; readonly storedAt: string }[];
  readonly digest: string;
  readonly origin: Origin;
  readonly submittedAt?: string;
  readonly daysLate: number;
  readonly doubt?: string;
  /** What the teacher has filled in in the roster. */
  readonly review: Review;
}

export interface Sorted {
  readonly works: readonly SortedWork[];
  readonly missing: readonly string[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
}

/** A link or a second file of one name is left out, and `doubts` gets the reason. */
function filesIn(items: readonly Item[], doubts: string[], folder = "", files = new Map<string, FileItem>()) {
  for (const item of items) {
    const path = posix.join(folder, item.name.replace(/[\p{Cc}\\/:]|^\.{0,2}$/gu, "_"));
    if (item.kind === "folder") filesIn(worthCopying(item), doubts, path, files);
    else if (item.kind === "unusable") doubts.push(`${quote(path, 200)} is left out: it ${item.why}.`);
    else if (files.has(path)) doubts.push(`There are two files ${quote(path, 200)}, and the first is used.`);
    else files.set(path, item);
  }
  return files;
}

function termsOf(work: HandIn, shares: readonly Share<HandIn>[], due: DateTime) {
  const lateness = shares.map(({ student }) => latenessOf(work, student, due));
  const doubts = new Set([
    ...shares.flatMap((share) => share.doubts),
    ...lateness.flatMap(({ doubt }) => doubt ?? []),
  ]);
  const students = shares.flatMap(({ student }) => student ?? []);
  const { submitted, design, bonus, rubric, settled, comment } = students[0];
  // A team has one review here, and the terminal gives each member their own figures.
  const reviews = new Set(
    students.map((one) => JSON.stringify([one.design, one.bonus, one.rubric, one.settled])),
  );
  if (reviews.size > 1)
    doubts.add("The roster gives the members of this team different marks, and the first member's are used.");
  return {
    rows: students.map(({ row }) => row),
    submittedAt: submitted?.start.toJSDate().toISOString(),
    // A team has the longest extension of its members.
    daysLate: Math.min(...lateness.map(({ days = 0 }) => days)),
    doubt: [...doubts].join(" ") || undefined,
    review: { design, bonus, rubric, settled, comment },
  };
}

/** Any marks and times in the class's roster are those of another assignment, so they are left out. */
function rosterIn({ roster: bytes, isClassRoster, rubric }: ToSort, due: DateTime): Roster {
  if (!isClassRoster) return unwrap(withRubric(unwrap(readRoster(bytes, { due })), rubric));
  const roster = unwrap(readRoster(bytes));
  if (roster.kind === "moodle")
    throw usageError(
      "Moodle numbers the students anew for each assignment. Upload this assignment's grading worksheet too.",
    );
  const students = roster.students.map(
    ({ design, bonus, settled, comment, extension, submitted, late, ...student }) => student,
  );
  return { ...roster, students };
}

export async function sortDownload(given: ToSort): Promise<Sorted> {
  const { download, largestTeam } = given;
  const due = DateTime.fromISO(given.due, { zone: given.timeZone });
  const roster = rosterIn(given, due);
  const opened = await openClass(download, false);
  const room = { files: 0, bytes: MOST_MEBIBYTES.ofAll * 2 ** 20 };

  /** Gives nothing for work that is too large. */
  async function store(work: HandIn, fingerprint: Fingerprint) {
    const doubts = [...(work.doubts ?? [])];
    const items = [...filesIn(work.contents(), doubts)];
    const size = items.reduce((sum, [, item]) => sum + item.size, 0);
    if (size > MOST_MEBIBYTES.ofOne * 2 ** 20) return undefined;
    room.bytes -= size;
    if (room.bytes < 0)
      throw new ProblemError({
        code: "file-too-large",
        message: `This download is too large. When it is unpacked, it can have at most ${MOST_MEBIBYTES.ofAll} MiB.`,
      });
    const files = [];
    for (const [path, item] of items) {
      const storedAt = join(dirname(download), `${room.files++}`);
      await pipeline(item.read(), createWriteStream(storedAt));
      files.push({ path, storedAt });
    }
    const digest = digestOf(JSON.stringify([...fingerprint]));
    return { files, digest, origin: { uploads: [...(work.uploads ?? [])], doubts } };
  }

  try {
    const owners = unwrap(matchRoster(roster, opened.handIns));
    const fingerprints = new Map<HandIn, Fingerprint | undefined>();
    for (const work of opened.handIns) fingerprints.set(work, await fingerprintOf(work, []));
    const contents = new Map(
      [...fingerprints].map(([work, files]) => [work, files ? contentOf(files) : work]),
    );
    const all = sharesOf(opened.handIns, {
      students: roster.students,
      owners,
      largestTeam,
      contentOf: (work) => contents.get(work),
    });

    const [works, skipped]: [SortedWork[], Skipped[]] = [[], [...opened.skipped]];
    for (const [work, shares] of groupBy(all, (share) => share.work)) {
      if (!work) continue;
      const [[{ student, doubts }], fingerprint] = [shares, fingerprints.get(work)];
      const stored = student && fingerprint && (await store(work, fingerprint));
      const reason = student
        ? `It cannot be read, or is larger than ${MOST_MEBIBYTES.ofOne} MiB.`
        : (doubts[0] ??
          (owners.has(work)
            ? "Another submission of this student counts."
            : "It does not match any student in the roster."));
      if (stored) works.push({ ...stored, ...termsOf(work, shares, due) });
      else skipped.push({ name: work.name, reason });
    }
    const without = all.filter(({ work }) => !work);
    const missing = without.flatMap(({ student }) => student?.name ?? []);
    return { works, missing, skipped, warnings: [...new Set(without.flatMap(({ doubts }) => doubts))] };
  } finally {
    opened.close();
  }
}
