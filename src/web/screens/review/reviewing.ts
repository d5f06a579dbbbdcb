// One person's visit to an assignment's reviews: the attempt on screen, the next one, saving and undoing.
import { batch, computed, signal } from "@preact/signals";
import type { ReviewEntry, ReviewScreen } from "../../../classroom/api/review-screen.ts";
import type { ReusableComment } from "../../../classroom/api/reviews.ts";
import { waitingAfter } from "../../../classroom/marking/review-order.ts";
import type { call as callServer } from "../../classes/api.ts";
import { type Edit, newId, type Pending, reusableWith, stateWith } from "./edits.ts";
import { Outbox, type Post } from "./outbox.ts";

interface Step {
  readonly name: string;
  /** The server's changes, oldest first. */
  readonly changes: number[];
}

const idOf = (screen?: ReviewScreen) => screen?.submission.id;
const ignore = () => undefined;

export class Reviewing {
  readonly outbox: Outbox;
  readonly entries = signal<readonly ReviewEntry[]>([]);
  /** Set when nothing is left to open. It counts what is still open on other people's screens. */
  readonly withOthers = signal<number>();
  private readonly saved = signal<ReviewScreen>();
  private readonly reusable = signal({ version: 0, all: [] as readonly ReusableComment[] });
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };
  private readonly visited: string[] = [];
  private ahead?: ReviewScreen;
  /** Counts the moves between attempts, so that a slow reply cannot bring an earlier one back. */
  private moves = 0;

  /** The attempt on screen, with the edits that are not saved yet. */
  readonly screen = computed((): ReviewScreen | undefined => {
    const [saved, waiting] = [this.saved.value, this.outbox.waiting.value];
    const editsOf = (some: readonly Pending[]) => some.map(({ edit }) => edit);
    const reusable = reusableWith(this.reusable.value.all, editsOf(waiting));
    const own = editsOf(waiting.filter(({ submissionId }) => submissionId === idOf(saved)));
    return saved && { ...saved, reusable, state: stateWith(saved.state, own, reusable) };
  });

  constructor(
    private readonly call: typeof callServer,
    readonly assignmentId: string,
    kept: readonly Pending[],
    keep: Post["keep"],
  ) {
    const onRefusal = () => void this.refresh().catch(ignore);
    this.outbox = new Outbox({ send: (pending) => this.send(pending), keep, onRefusal }, kept);
  }

  /** Edits with the same `step` are undone together. */
  edit(edit: Edit, { step = newId(), isTyped = false } = {}): void {
    const saved = this.saved.peek();
    if (!saved) return;
    const seen = edit.kind === "reusable" ? this.reusable.peek().version : saved.state.version;
    this.outbox.add({ edit, submissionId: saved.submission.id, seen, step }, isTyped);
  }

  async open(submissionId: string): Promise<void> {
    const move = ++this.moves;
    const screen = await this.call("reviewScreen", { submissionId });
    if (move === this.moves) this.show(screen);
  }

  /** Opens the next attempt that waits for a review. */
  async next(): Promise<void> {
    const [move, ahead, after] = [++this.moves, this.ahead, idOf(this.saved.peek())];
    if (ahead) return this.show(ahead, true);
    await this.outbox.flush();
    const { assignmentId } = this;
    const { screen, withOthers } = await this.call("nextReview", { assignmentId }, { query: { after } });
    if (move === this.moves) this.show(screen, false, withOthers);
  }

  /** Opens the attempt that was on screen before, or else the one before this in the list. */
  async back(): Promise<void> {
    const [id, count] = [this.visited.at(-1) ?? this.saved.peek()?.progress.previous, this.visited.length];
    if (!id) return;
    await this.open(id);
    this.visited.length = Math.max(0, count - 1);
  }

  /** Tells the others where this user is, and fetches what they and the marker have changed. */
  async refresh(): Promise<void> {
    const [move, submissionId] = [this.moves, idOf(this.saved.peek())];
    if (submissionId) {
      await this.call("reviewing", { submissionId });
      const screen = await this.call("reviewScreen", { submissionId });
      if (submissionId === idOf(this.saved.peek())) this.take(screen);
    }
    const { entries } = await this.call("reviewList", { assignmentId: this.assignmentId });
    if (move !== this.moves) return;
    this.entries.value = entries;
    const unsent = new Set(this.outbox.waiting.peek().map((pending) => pending.submissionId));
    const next = waitingAfter(entries, submissionId).find((entry) => !unsent.has(entry.submissionId));
    // Two reviewers would fetch the same one ahead, so then the server chooses for each at the last moment.
    const isAlone = entries.every(({ reviewer }) => !reviewer);
    const ahead =
      submissionId && next && isAlone
        ? await this.call("reviewScreen", { submissionId: next.submissionId })
        : undefined;
    if (move === this.moves) this.ahead = ahead;
  }

  /** Takes this user's last step back, or makes it again, and shows its attempt. Says whether there was one. */
  async undo(way: "undo" | "redo" = "undo"): Promise<boolean> {
    await this.outbox.flush();
    const step = this.steps[way].at(-1);
    if (!step) return false;
    const inverse: Step = { name: newId(), changes: [] };
    let about: string | undefined;
    try {
      for (const id of step.changes.toReversed()) {
        const undone = await this.call("undo", { assignmentId: this.assignmentId, changeId: `${id}` });
        step.changes.pop();
        if (undone.change !== undefined) inverse.changes.push(undone.change);
        about = undone.submissionId ?? about;
      }
    } catch (error) {
      // What someone else has changed since can never be undone, and must not block the steps before it.
      if ((error as { code?: string }).code === "conflict") step.changes.length = 0;
      throw error;
    } finally {
      if (step.changes.length === 0) this.steps[way] = this.steps[way].filter((other) => other !== step);
      if (inverse.changes.length > 0) this.steps[way === "undo" ? "redo" : "undo"].push(inverse);
    }
    await (about && about !== idOf(this.saved.peek()) ? this.open(about) : this.refresh());
    return true;
  }

  private show(screen?: ReviewScreen, isFromAhead = false, withOthers = 0): void {
    const before = idOf(this.saved.peek());
    if (before && before !== idOf(screen)) this.visited.push(before);
    this.ahead = undefined;
    batch(() => {
      this.withOthers.value = screen ? undefined : withOthers;
      if (screen) this.take(screen);
      else this.saved.value = undefined;
    });
    void this.settleIn(isFromAhead).catch(ignore);
  }

  /** Someone else may have opened or finished an attempt since it was fetched ahead. */
  private async settleIn(isFromAhead: boolean): Promise<void> {
    const [move, first] = [this.moves, this.saved.peek()];
    await this.outbox.flush();
    const lastStep = this.steps.undo.at(-1);
    await this.refresh();
    const now = this.saved.peek();
    const isTaken = now?.reviewer || (now?.state.review.done && !first?.state.review.done);
    const isUntouched = lastStep === this.steps.undo.at(-1) && this.outbox.waiting.peek().length === 0;
    if (isFromAhead && isTaken && isUntouched && move === this.moves) await this.next();
  }

  /** Replies can overtake each other, and the one with the later version is right. */
  private take(screen: ReviewScreen): void {
    const old = this.saved.peek();
    const isOlder = old && idOf(old) === idOf(screen) && screen.state.version < old.state.version;
    batch(() => {
      this.saved.value = isOlder ? { ...screen, state: old.state } : screen;
      this.takeReusable(screen.state.version, screen.reusable);
    });
  }

  private takeReusable(version: number, all: readonly ReusableComment[]): void {
    if (version >= this.reusable.peek().version) this.reusable.value = { version, all };
  }

  private async send({ edit, submissionId, seen, step }: Pending): Promise<() => void> {
    const query = { seen: seen?.toString() };
    if (edit.kind === "reusable") {
      const params = { assignmentId: this.assignmentId, commentId: edit.id };
      const { version, reusable, change } = await this.call("saveReusable", params, {
        query,
        body: edit.body,
      });
      return () => {
        this.record(step, change);
        this.takeReusable(version, reusable);
        void this.refresh().catch(ignore);
      };
    }
    const { change, ...state } = await this.save(edit, submissionId, query);
    return () => {
      this.record(step, change);
      const saved = this.saved.peek();
      if (saved?.submission.id === submissionId && state.version >= saved.state.version)
        this.saved.value = { ...saved, state, otherReview: change ? undefined : saved.otherReview };
    };
  }

  private save(edit: Exclude<Edit, { kind: "reusable" }>, submissionId: string, query: { seen?: string }) {
    if (edit.kind === "review") return this.call("review", { submissionId }, { query, body: edit.body });
    if (edit.kind === "carry-over")
      return this.call("carryOver", { submissionId }, { query, body: { from: edit.from } });
    const params = { submissionId, commentId: edit.id };
    return edit.kind === "delete"
      ? this.call("deleteComment", params, { query })
      : this.call("saveComment", params, { query, body: edit.body });
  }

  private record(name: string, change?: number): void {
    if (change === undefined) return;
    const last = this.steps.undo.at(-1);
    if (last?.name === name) last.changes.push(change);
    else this.steps.undo.push({ name, changes: [change] });
    this.steps.redo = [];
  }
}
