// Tells open pages what has changed. An event holds only an id and a status: the page fetches the rest, through the
// usual check of access.

import type { Status } from "../../classroom/api/common.ts";
import type { LiveEvent } from "../../classroom/api/submissions.ts";
import { groupBy } from "../../core/groups.ts";
import type { Progress } from "../marking/dispatcher.ts";

/** Every finished job moves everyone up, so places are sent at intervals and not on each change. */
const PLACES_MILLISECONDS = 1000;

export interface Listener {
  readonly memberId: string;
  readonly seesAll: boolean;
  send(event: LiveEvent): void;
}

/** Who is to hear of an attempt. */
export interface Subject {
  readonly id: string;
  readonly assignmentId: string;
  readonly authors: readonly string[];
}

export class Live {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly waiting = new Map<string, { subject: Subject; place?: number }>();
  private readonly timer = setInterval(() => this.sendPlaces(), PLACES_MILLISECONDS).unref();

  constructor(private readonly progressOf: (key: string) => Progress) {}

  /** Gives a way to stop listening. */
  listen(assignmentId: string, listener: Listener): () => void {
    const all = this.listeners.get(assignmentId) ?? new Set();
    this.listeners.set(assignmentId, all.add(listener));
    return () => {
      if (all.delete(listener) && all.size === 0) this.listeners.delete(assignmentId);
    };
  }

  countFor(assignmentId: string, memberId: string): number {
    return [...(this.listeners.get(assignmentId) ?? [])].filter((one) => one.memberId === memberId).length;
  }

  changed(assignmentId: string, to: (listener: Listener) => boolean = () => true): void {
    for (const listener of this.listeners.get(assignmentId) ?? [])
      if (to(listener)) listener.send({ type: "changed" });
  }

  /** `key` names the attempt's job in the queue. */
  attempt(subject: Subject, key: string, status: Status, forAuthors = status): void {
    if (status === "queued") this.waiting.set(key, { subject });
    else this.waiting.delete(key);
    for (const listener of this.listeners.get(subject.assignmentId) ?? []) {
      if (listener.seesAll || subject.authors.includes(listener.memberId))
        listener.send({ type: "attempt", id: subject.id, status: listener.seesAll ? status : forAuthors });
    }
  }

  forget(key: string): void {
    this.waiting.delete(key);
  }

  private sendPlaces(): void {
    const byMember = groupBy(
      [...this.listeners].flatMap(([assignmentId, all]) =>
        [...all].map((listener) => ({ assignmentId, listener })),
      ),
      ({ assignmentId, listener }) => `${assignmentId} ${listener.memberId}`,
    );
    if (byMember.size === 0) return;
    for (const [key, entry] of this.waiting) {
      const { id, assignmentId, authors } = entry.subject;
      const { status, place } = this.progressOf(key);
      if (place === entry.place || status !== "queued") continue;
      entry.place = place;
      for (const { listener } of authors.flatMap((author) => byMember.get(`${assignmentId} ${author}`) ?? []))
        listener.send({ type: "attempt", id, status, place });
    }
  }

  close(): void {
    clearInterval(this.timer);
  }
}
