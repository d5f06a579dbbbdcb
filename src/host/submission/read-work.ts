// Reads what a student handed in, for the review. It runs nothing and changes nothing.

import { lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { languageOf } from "../../classroom/languages.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Reading } from "../../classroom/marking/result.ts";
import { reviewFeatures } from "../../classroom/review/any-language.ts";
import type { ReviewPlan } from "../../classroom/review/review.ts";
import { orElse } from "../process-tree.ts";
import { toolchainOf } from "../toolchains.ts";
import { couldStartIn } from "./choose-entry.ts";
import type { Hints, Submission } from "./resolve.ts";
import { asWritten, type Source } from "./sources.ts";
import { isSupplied } from "./supply.ts";

const NEVER_A_MAP = /\.(class|jar|exe|o|obj|pyc|pdb|dll|zip|pdf|png|jpe?g|html|json)$/i;
const MOST_MAP_BYTES = 2 ** 16;
const MOST_REPORT_BYTES = 10 * 2 ** 20;

export async function readWork(submission: Submission, assignment: Assignment): Promise<Reading> {
  const { root, files, sources } = submission;
  const { choice } = submission;
  const code =
    assignment.review?.inAnyLanguage && !choice?.tied.length
      ? await readParts(choice?.entry.parts ?? [], assignment)
      : await readCode(submission, assignment.review);
  const reading = { ...code, ...readReport(submission, assignment) };
  if (!assignment.reviewData) return reading;
  const data = files
    .filter((path) => !NEVER_A_MAP.test(path) && !sources.some((source) => source.path === path))
    .filter((path) => statSync(join(root, path)).size <= MOST_MAP_BYTES)
    .map((path) => ({ path, bytes: readFileSync(join(root, path)) }));
  return { ...reading, maps: await assignment.reviewData(data) };
}

function readReport({ root, files }: Submission, { findReport }: Assignment): Reading {
  if (!findReport) return {};
  const sizeOf = (path: string) => {
    const stats = lstatSync(join(root, path));
    // A link could lead to a file of the teacher's.
    return stats.isFile() ? stats.size : 0;
  };
  const file = findReport(files.filter((path) => sizeOf(path) > 0));
  if (file === undefined) return { report: {} };
  const base64 = sizeOf(file) <= MOST_REPORT_BYTES ? readFileSync(join(root, file), "base64") : undefined;
  return { report: { file, base64 } };
}

/** Reviews the files that are run, less those that the teacher supplies. */
export async function readParts(
  parts: readonly Source[],
  { review, supplied }: Assignment,
): Promise<Reading> {
  const sources = parts.filter(({ path }) => !isSupplied(path, supplied)).map(asWritten);
  return { sources, review: review && (await reviewFeatures(sources, review)) };
}

async function readCode(submission: Submission, plan?: ReviewPlan): Promise<Reading> {
  if (!submission.choice) return {};
  const { entry, tied } = submission.choice;
  const reviewerOf = ({ source }: typeof entry) => toolchainOf(source.language)?.review;
  if (tied.length > 0) {
    const unread = `The source was not reviewed. ${couldStartIn([entry, ...tied])}`;
    const isReviewed = plan && (plan.inAnyLanguage || [entry, ...tied].some(reviewerOf));
    return isReviewed ? { review: { findings: [], parts: [], unread } } : {};
  }
  const reviewed = plan && (await reviewerOf(entry)?.(entry, submission, plan));
  return { sources: (reviewed?.own ?? entry.parts).map(asWritten), review: reviewed?.review };
}

/** A command in no named folder gets no review, but this mistake explains so many failed runs that it is noted. */
export async function secondScanners(
  { assignment, command = [] }: Hints & { assignment: Assignment },
  submission: () => Submission,
): Promise<string[]> {
  const oneScanner = assignment.review?.oneScanner;
  if (!oneScanner || !toolchainOf(languageOf(command))?.review) return [];
  // A folder that cannot be read costs a note, and must not cost the marks.
  const found = orElse(submission, undefined);
  const { review } = found ? await readCode(found, { oneScanner }) : {};
  return review?.findings.map(({ file, line, message }) => `${file}, line ${line}: ${message}`) ?? [];
}
