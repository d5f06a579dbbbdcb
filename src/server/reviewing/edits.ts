// Checks what a reviewer sends against the assignment and the work, and saves it.
import type { CommentText, ReusableText, ReviewChanges } from "../../classroom/api/reviews.ts";
import { FULL_MARKS } from "../../classroom/marking/formula.ts";
import { partsIn } from "../../classroom/marking/mark-parts.ts";
import { counted, listed, quote } from "../../core/text.ts";
import { type AtAttempt, reviewersSight, STAFF_SIGHT } from "../access.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { attemptOf } from "../work/attempts.ts";
import { wholeResult } from "../work/results.ts";
import type { Acceptance } from "./acceptance.ts";
import type { Actor } from "./log.ts";
import { authorsOf, maskFor } from "./names.ts";
import { save } from "./save.ts";
import { keyOf, type Slots, type StoredReusable, slotsOfFields, type Value } from "./slots.ts";

/** For one attempt, and for one assignment's reusable comments. */
const MOST_SLOTS = 1000;

export type Reviewer = AtAttempt & { readonly query: { readonly seen?: string } };
type Parts = ReturnType<typeof partsIn>;

const refuse = (field: string, expected: string) =>
  new Refusal("bad-request", `"${field}" must be ${expected}.`, field);

async function partsFor({ revisions }: Services, { assignment, submission }: Actor): Promise<Parts> {
  const { formula, review } = (
    await revisions.get(assignment.id, submission?.revision ?? assignment.revision)
  ).definition;
  return partsIn({ formula, suggestsDesign: review?.design !== undefined });
}

export async function changeReview(services: Services, call: Reviewer, changes: ReviewChanges) {
  const parts = await partsFor(services, call);
  const figures = [
    ["design", changes.design] as const,
    ["bonus", changes.bonus] as const,
    ...Object.entries(changes.rubric ?? {}).map(([name, marks]) => [`rubric:${name}`, marks] as const),
  ];
  for (const [key, marks] of figures) {
    if (marks === undefined || marks === null) continue;
    const field = key.replace(":", ".");
    const most = parts.find((part) => part.key === key)?.most;
    if (most === undefined)
      throw new Refusal("bad-request", `This assignment has no marks for ${quote(field, 200)}.`, field);
    if (marks > most) throw refuse(field, `a number from 0 to ${most}, not ${marks}`);
  }
  const stored =
    changes.settled === true ? { ...changes, settled: await acceptanceOf(services, call) } : changes;
  return save(services, call, { seen: call.query.seen, wanted: (now) => slotsOfFields(stored, now) });
}

/** The flags are read first, so that a marking which comes between the two readings is refused and not accepted. */
async function acceptanceOf(
  { db }: Services,
  { assignment, submission, query }: Reviewer,
): Promise<Acceptance> {
  const attempt = await attemptOf(db, assignment, submission, STAFF_SIGHT);
  if (!attempt.assessment)
    throw new Refusal("conflict", "This attempt is still being marked, so there is no mark to accept yet.");
  const unseen = db
    .selectFrom("change")
    .select("id")
    .where((is) => is.and({ submissionId: submission.id, edits: "[]" }))
    .where("id", ">", Number(query.seen));
  if (query.seen !== undefined && (await unseen.executeTakeFirst()))
    throw new Refusal(
      "conflict",
      "This attempt's mark or flags have just changed. Read them again, then accept the mark if you still want to.",
    );
  return { flags: attempt.flags() };
}

function checkedMarks(
  parts: Parts,
  { marks = 0, towards = parts[0].key }: Pick<CommentText, "marks" | "towards">,
) {
  const part = parts.find(({ key }) => key === towards);
  if (!part)
    throw refuse(
      "towards",
      listed(
        parts.map(({ key }) => quote(key, 200)),
        "or",
      ),
    );
  const most = part.most ?? FULL_MARKS;
  if (Math.abs(marks) > most) throw refuse("marks", `a number from -${most} to ${most}, not ${marks}`);
  return { marks, towards };
}

/** While names are hidden, the page knows a file only by its masked path. */
async function checkedPlace(
  { db }: Services,
  { assignment, submission }: Reviewer,
  { file, line, lastLine }: CommentText,
) {
  if (line === undefined && lastLine !== undefined) throw refuse("line", 'given with "lastLine"');
  if (file === undefined) {
    if (line !== undefined) throw refuse("file", 'given with "line"');
    return {};
  }
  const mask = maskFor(reviewersSight(assignment), await authorsOf(db, submission));
  const source = (await wholeResult(db, submission))?.sources?.find(({ path }) => mask(path) === file);
  if (!source) throw refuse("file", `a source file of this attempt, not ${quote(file, 200)}`);
  const lines = source.text.split("\n").length;
  if (line !== undefined && line > lines)
    throw refuse("line", `in the file, which has ${counted(lines, "line")}`);
  if (line !== undefined && lastLine !== undefined && (lastLine < line || lastLine > lines))
    throw refuse("lastLine", `a number from ${line} to ${lines}`);
  return { file: source.path, line, lastLine };
}

function oneSlot(kind: "comment" | "reusable", id: string, valueFor: (old?: Value) => Value) {
  if (!/^[\w-]{1,64}$/.test(id))
    throw new Refusal("bad-request", "A comment's id must be 1 to 64 letters, digits and hyphens.");
  const key = keyOf(kind, id);
  return (now: Slots): Slots => {
    const value = valueFor(now.get(key));
    if (value !== null && !now.has(key) && now.size >= MOST_SLOTS)
      throw new Refusal("too-many", `There can be at most ${MOST_SLOTS} comments here.`);
    return new Map([[key, value]]);
  };
}

export async function saveComment(services: Services, call: Reviewer, id: string, given: CommentText) {
  const { reusableId, text, marks, towards } = given;
  if (reusableId === undefined ? text === undefined : [text, marks, towards].some((own) => own !== undefined))
    throw new Refusal("bad-request", 'Give either "reusableId", or "text" with any marks of its own.');
  const content =
    reusableId === undefined
      ? { text, ...checkedMarks(await partsFor(services, call), given) }
      : { reusableId };
  const comment = { ...(await checkedPlace(services, call, given)), ...content };
  return save(services, call, { seen: call.query.seen, wanted: oneSlot("comment", id, () => comment) });
}

export const deleteComment = (services: Services, call: Reviewer, id: string) =>
  save(services, call, { seen: call.query.seen, wanted: oneSlot("comment", id, () => null) });

/** What is left out stays as it is, so that a change of the wording cannot change anyone's mark. */
export async function saveReusable(
  services: Services,
  call: Omit<Reviewer, "submission">,
  id: string,
  given: ReusableText,
) {
  const parts = await partsFor(services, call);
  const wanted = oneSlot("reusable", id, (old) => {
    const merged = { ...(old as StoredReusable | undefined), ...given };
    return { text: merged.text, ...checkedMarks(parts, merged), isArchived: merged.isArchived ?? false };
  });
  return save(services, call, { seen: call.query.seen, wanted });
}
