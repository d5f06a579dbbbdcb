// What a reviewer can change, and how a review looks while those changes are on their way to the server.
import type {
  Comment,
  CommentText,
  MarkPart,
  ReusableComment,
  ReusableText,
  Review,
  ReviewChanges,
  ReviewState,
} from "../../../classroom/api/reviews.ts";

export type Edit =
  | { readonly kind: "review"; readonly body: ReviewChanges }
  | { readonly kind: "comment"; readonly id: string; readonly body: CommentText }
  | { readonly kind: "delete"; readonly id: string }
  | { readonly kind: "reusable"; readonly id: string; readonly body: ReusableText }
  | { readonly kind: "carry-over"; readonly from: string };

export interface Pending {
  readonly edit: Edit;
  readonly submissionId: string;
  /** The version that was on screen when it was made. */
  readonly seen?: number;
  /** Edits that follow each other with the same step are undone together. */
  readonly step: string;
  /** Why the server refused it. It then waits for the reviewer's decision. */
  readonly refusal?: string;
}

/** Ids sort in the order in which they were made. `randomUUID` is missing on a server without HTTPS. */
export const newId = () => `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** Two edits with the same target replace each other. */
export function targetOf({ edit, submissionId }: Pending): string {
  if (edit.kind === "carry-over") return `${submissionId} carry-over`;
  if (edit.kind !== "review") return `${submissionId} ${edit.id}`;
  const { body } = edit;
  return `${submissionId} ${[body, body.rubric, body.findings].map((group) => Object.keys(group ?? {}))}`;
}

export function figureChange({ key, title }: MarkPart, marks: number | null): ReviewChanges {
  return key === "design" || key === "bonus" ? { [key]: marks } : { rubric: { [title]: marks } };
}

export function givenFor({ key, title }: MarkPart, review: Review): number | undefined {
  if (key === "design" || key === "bonus") return review[key];
  return new Map(Object.entries(review.rubric ?? {})).get(title);
}

/** The parts that must have marks before a review is finished. It reads no sums, which lag behind the keys. */
export function undecidedParts({ parts, review, comments, suggestions, mark }: ReviewState): MarkPart[] {
  if (typeof review.settled === "number") return [];
  // Design comes first where it is the usual part, and it cannot change a mark of 0.
  const isNeeded = ({ key }: MarkPart) =>
    key.startsWith("rubric:") || (key === "design" && key === parts[0].key && mark !== 0);
  const hasCost = suggestions.some(({ decision, marks }) => decision === "accepted" && marks !== 0);
  const hasFigure = (part: MarkPart) =>
    (givenFor(part, review) ?? (review.suggested ? part.suggested : undefined)) !== undefined ||
    comments.some(({ towards, marks }) => towards === part.key && marks !== 0) ||
    (part.key === "design" && hasCost);
  return parts.filter((part) => isNeeded(part) && !hasFigure(part));
}

/** A comma may stand for the decimal point, as on many keyboards. Empty text is null, and anything else is NaN. */
export function parseMarks(text: string): number | null {
  const plain = text.normalize("NFKC").trim().replace(",", ".").replace(/^[−–]/, "-");
  if (plain === "") return null;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

const merged = <Value extends object>(old: Value | undefined, changes: object | null | undefined) =>
  Object.fromEntries(Object.entries({ ...old, ...changes }).filter(([, value]) => value !== null)) as Value;

export function reusableWith(known: readonly ReusableComment[], edits: readonly Edit[]): ReusableComment[] {
  const byId = new Map(known.map((one) => [one.id, one]));
  const blank = { marks: 0, towards: "mark", isArchived: false, uses: 0 };
  for (const edit of edits)
    if (edit.kind === "reusable")
      byId.set(edit.id, { id: edit.id, ...blank, ...byId.get(edit.id), ...edit.body });
  return [...byId.values()];
}

/** The sums stay the server's: only it works out a mark. */
export function stateWith(
  state: ReviewState,
  edits: readonly Edit[],
  reusable: readonly ReusableComment[],
): ReviewState {
  let { review } = state;
  const comments = new Map(state.comments.map((one) => [one.id, one]));
  const blank = { text: "", marks: 0, towards: state.parts.at(0)?.key ?? "mark" };
  for (const edit of edits) {
    if (edit.kind === "delete") comments.delete(edit.id);
    if (edit.kind === "comment") comments.set(edit.id, { id: edit.id, ...blank, ...edit.body });
    if (edit.kind !== "review") continue;
    const { rubric, findings, ...plain } = edit.body;
    review = {
      ...merged(review, plain),
      rubric: merged(review.rubric, rubric),
      findings: merged(review.findings, findings),
    };
  }
  function filled(comment: Comment): Comment {
    const { text, marks, towards } = reusable.find(({ id }) => id === comment.reusableId) ?? comment;
    return { ...comment, text, marks, towards };
  }
  const suggestions = state.suggestions.map((one) => ({ ...one, decision: review.findings?.[one.rule] }));
  return { ...state, review, suggestions, comments: [...comments.values()].map(filled) };
}
