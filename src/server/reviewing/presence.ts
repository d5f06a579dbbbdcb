import { REVIEWING_SECONDS } from "../../classroom/api/review-screen.ts";
import type { Row } from "../database/tables.ts";

const LASTS_MILLISECONDS = 3 * REVIEWING_SECONDS * 1000;

/** Who has which attempt open. It locks nothing: it only steers reviewers past each other, so it is not stored. */
export class Presence {
  private readonly visits = new Map<string, { submissionId: string; name: string; until: number }>();

  constructor(private readonly clock: () => number) {}

  /** Each member is at one attempt at a time. */
  enter({ id, name }: Row<"member">, submissionId: string): void {
    this.visits.set(id, { submissionId, name, until: this.clock() + LASTS_MILLISECONDS });
  }

  leave({ id }: Row<"member">): void {
    this.visits.delete(id);
  }

  /** The name of someone else at each attempt. */
  othersThan(viewer: Row<"member">): Map<string, string> {
    const now = this.clock();
    for (const [memberId, { until }] of this.visits) if (until < now) this.visits.delete(memberId);
    const others = [...this.visits].filter(([memberId]) => memberId !== viewer.id);
    return new Map(others.map(([, { submissionId, name }]) => [submissionId, name]));
  }
}
