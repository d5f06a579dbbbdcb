// Which submission comes next. The server chooses by this, and the app fetches ahead by it.
import { isWaiting } from "../api/common.ts";
import type { ReviewEntry } from "../api/review-screen.ts";

const needsReviewer = (entry: ReviewEntry) =>
  !isWaiting(entry) && (!entry.isReviewed || entry.hasOpenRequest);

/** Those that wait for a reviewer, from the one after `after` round to the one before it. */
export function waitingAfter(entries: readonly ReviewEntry[], after?: string): ReviewEntry[] {
  const at = entries.findIndex(({ submissionId }) => submissionId === after);
  return [...entries.slice(at + 1), ...entries.slice(0, Math.max(at, 0))].filter(needsReviewer);
}
