import type { ClassWorker } from "./class-work/class-worker.ts";
import type { Comparisons } from "./class-work/comparisons.ts";
import type { GroupCommit } from "./database/group-commit.ts";
import type { Database } from "./database/tables.ts";
import type { Dispatcher } from "./marking/dispatcher.ts";
import type { Auth } from "./people/auth.ts";
import type { Presence } from "./reviewing/presence.ts";
import type { KeptMarks } from "./work/attempts.ts";
import type { Live } from "./work/live.ts";
import type { Practice } from "./work/practice.ts";
import type { Revisions } from "./work/revisions.ts";

/** The parts of one running server. */
export interface Services {
  readonly db: Database;
  /** For the writes that come in a rush: hand-ins and their results. */
  readonly together: GroupCommit;
  readonly auth: Auth;
  readonly revisions: Revisions;
  readonly dispatcher: Dispatcher;
  readonly live: Live;
  readonly practice: Practice;
  readonly keptMarks: KeptMarks;
  readonly presence: Presence;
  readonly classWorker: ClassWorker;
  readonly comparisons: Comparisons;
  /** Where users reach the server, without a final slash. */
  readonly url: string;
  /** For the spool files of uploads. */
  readonly folder: string;
  /** ISO 8601, in UTC. */
  now(): string;
}
