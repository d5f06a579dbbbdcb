// Copies a review to another attempt of the same student.
import { posix } from "node:path";
import { diffArrays } from "diff";
import type { CommentText } from "../../classroom/api/reviews.ts";
import type { SourceFile } from "../../classroom/program.ts";
import type { Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { wholeResult } from "../work/results.ts";
import type { Reviewer } from "./edits.ts";
import { authorsOf } from "./names.ts";
import { save } from "./save.ts";
import { attemptStore, isComment, keyOf, type Slots } from "./slots.ts";

/** A file that differs in more lines than this counts as rewritten, which keeps the comparison quick. */
const MOST_CHANGED_LINES = 500;

/** A decision about one attempt's flags says nothing of another's, and nobody has read the new one yet. */
const NOT_CARRIED = new Set([keyOf("field", "settled"), keyOf("field", "done")]);

/** Where each unchanged line has gone. Indentation is ignored. */
function movedLines(before: string, after: string): Map<number, number> {
  const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
  const changes = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MOST_CHANGED_LINES }) ?? [];
  const moved = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let step = 0; step < count; step++) moved.set(from + step, to + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return moved;
}

/** A comment whose line has changed stays on its file, and one whose file is gone stays on the work. None is lost. */
function follower(before: readonly SourceFile[], after: readonly SourceFile[]) {
  const files = new Map(
    before.map(({ path, text }) => {
      const namesakes = after.filter((other) => posix.basename(other.path) === posix.basename(path));
      const same = namesakes.length === 1 ? namesakes[0] : namesakes.find((other) => other.path === path);
      return [path, same && { path: same.path, lines: movedLines(text, same.text) }];
    }),
  );
  return ({ file = "", line = 0, lastLine = 0, ...content }: CommentText): CommentText => {
    const now = files.get(file);
    const first = now?.lines.get(line);
    return { ...content, file: now?.path, line: first, lastLine: first && now?.lines.get(lastLine) };
  };
}

/** What the attempt's own review has already is kept. */
export async function carryOver(services: Services, call: Reviewer, from: Row<"submission">) {
  const { db } = services;
  const own = new Set((await authorsOf(db, call.submission)).map(({ id }) => id));
  if (from.id === call.submission.id || !(await authorsOf(db, from)).some(({ id }) => own.has(id)))
    throw new Refusal(
      "bad-request",
      "A review can be carried over only from another attempt of the same student.",
      "from",
    );
  const [before, after] = [await wholeResult(db, from), await wholeResult(db, call.submission)];
  if (!before || !after) throw new Refusal("conflict", "Wait until both attempts have been marked.");

  const follow = follower(before.sources ?? [], after.sources ?? []);
  const earlier = [...(await attemptStore(db, from).read())];
  const wanted = (now: Slots): Slots =>
    new Map(
      earlier
        .filter(([key]) => !NOT_CARRIED.has(key) && !now.has(key))
        .map(([key, value]) => [key, isComment(value) ? follow(value) : value]),
    );
  return save(services, call, {
    wanted,
    seen: call.query.seen,
    note: "Carried over the review of another attempt",
  });
}
