// What the reviewer can do with the attempt on screen. The keys and the buttons both call these.
import { useMemo, useState } from "preact/hooks";
import { isWaiting } from "../../../classroom/api/common.ts";
import type { ReviewScreen } from "../../../classroom/api/review-screen.ts";
import type { Comment, ReusableComment, ReviewChanges, Suggestion } from "../../../classroom/api/reviews.ts";
import { linesOf } from "../../classes/highlight.ts";
import { announce } from "../../ui/announcer.tsx";
import { notify } from "../../ui/notices.tsx";
import { type Cursor, covers, type Place, placeOf } from "./cursor.ts";
import { newId, undecidedParts } from "./edits.ts";
import type { Reviewing } from "./reviewing.ts";

export type Pane = "code" | "marks" | "report" | "attempts" | "maps" | "log";

/** The comment that is being written. */
export interface Writing {
  readonly id: string;
  readonly place: Place;
}

export type Review = ReturnType<typeof useReview>;

export function useReview(reviewing: Reviewing, screen: ReviewScreen, goOn: () => void) {
  const { state, sources } = screen;
  const { suggestions, comments } = state;
  const [pane, setPane] = useState<Pane>(
    (state.reason && !screen.submission.tasks) || sources.length === 0 ? "report" : "code",
  );
  const [cursor, setCursor] = useState<Cursor>({});
  const [writing, setWriting] = useState<Writing>();
  const [chosenRule, chooseRule] = useState<string>();
  /** The field that is to get the focus. An object, so that the same one can be asked for again. */
  const [wanted, want] = useState<{ field: string }>();
  const files = useMemo(
    () => sources.map(({ path, text }) => ({ path, lines: linesOf(text).length })),
    [sources],
  );
  const offered = screen.reusable.filter(({ isArchived }) => !isArchived);
  const hasSuggested = state.parts.some(({ suggested }) => suggested !== undefined);
  const undecided = suggestions.filter(({ decision }) => !decision);
  const suggestion = suggestions.find(({ rule }) => rule === chosenRule) ?? undecided.at(0);
  const change = (body: ReviewChanges, step?: string) =>
    reviewing.edit({ kind: "review", body }, { step, isTyped: step !== undefined });

  function moveTo(to: Cursor) {
    setCursor(to);
    setPane("code");
    const text = sources.find(({ path }) => path === to.file)?.text;
    const code = text && linesOf(text)[(to.line ?? 1) - 1];
    announce(to.file ? `${to.file === cursor.file ? "" : to.file} ${to.line}: ${code}` : "The whole work");
  }

  /** A finding's place is in a file that is on screen, unless that file was too large to keep. */
  function show({ rule, title, places, text }: Suggestion, index = 0) {
    chooseRule(rule);
    const place = places.at(index % places.length);
    if (place && files.some(({ path }) => path === place.file))
      moveTo({ file: place.file, line: place.line });
    announce(`${title}. ${place?.message ?? text ?? ""}`);
  }

  function toSuggestion(by: 1 | -1) {
    const from = suggestion ?? suggestions.at(0);
    if (!from) return void notify("There are no suggested comments here.");
    const at = suggestions.indexOf(from) + (chosenRule === undefined && by > 0 ? 0 : by);
    show(suggestions.at(at % suggestions.length) ?? from);
  }

  function decide(decision: "accepted" | "dismissed") {
    if (!suggestion) return;
    change({ findings: { [suggestion.rule]: decision } });
    const after = [...suggestions.slice(suggestions.indexOf(suggestion)), ...suggestions];
    const next = after.find((other) => other !== suggestion && !other.decision);
    if (next) show(next);
    else chooseRule(suggestion.rule);
  }

  function focus(field: string) {
    if (matchMedia("(max-width: 900px)").matches) setPane("marks");
    want({ field });
  }

  function write({ id = newId(), file, line, lastLine }: Partial<Comment> = placeOf(cursor)) {
    setPane("code");
    setWriting({ id, place: { file, line, lastLine } });
  }

  const remove = ({ id }: Comment) => reviewing.edit({ kind: "delete", id });
  const here = comments.findLast((comment) => covers(comment, cursor));

  /** The same key on the same line takes it away again. */
  function apply(reusable?: ReusableComment) {
    if (!reusable) return;
    const there = comments.find((one) => one.reusableId === reusable.id && covers(one, cursor));
    if (there) remove(there);
    else
      reviewing.edit({ kind: "comment", id: newId(), body: { ...placeOf(cursor), reusableId: reusable.id } });
    announce(`${there ? "Removed" : "Added"}: ${reusable.text}`);
  }

  /** A review is never finished with a mark that nobody has decided. */
  function finish() {
    const [missing] = undecidedParts(state);
    if (isWaiting(state)) notify("This attempt is still being marked. Wait, or skip it for now.");
    else if (state.status === "needs-a-look" && state.review.settled === undefined)
      notify("This attempt is flagged. Accept its mark or give one, or skip it for now.");
    else if (missing) {
      notify(`${missing.title} has no mark yet. Type one, or press Enter for ${missing.start}.`);
      focus(missing.key);
    } else {
      if (!state.review.done) change({ done: true });
      goOn();
    }
  }

  return {
    ...{
      reviewing,
      screen,
      state,
      files,
      offered,
      suggestion,
      here,
      change,
      remove,
      apply,
      finish,
      skip: goOn,
    },
    ...{ pane, setPane, cursor, moveTo, writing, write, wanted, focus, show, toSuggestion, decide },
    stopWriting: () => setWriting(undefined),
    toNextPlace: () =>
      suggestion && show(suggestion, suggestion.places.findIndex((place) => covers(place, cursor)) + 1),
    hasSuggested,
    acceptAll() {
      const findings = Object.fromEntries(undecided.map(({ rule }) => [rule, "accepted" as const]));

      change({ findings, ...(hasSuggested && { suggested: true }) });
    },
    carryOver: () =>
      screen.otherReview && reviewing.edit({ kind: "carry-over", from: screen.otherReview.submissionId }),
  };
}
