// What a marker is given and gives back. A job holds all that it needs, so a marker never sees the database.
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { Remarks } from "../../classroom/marking/remarks.ts";
import { type MarkerResult, resultOf } from "../../classroom/marking/result.ts";

export interface UploadedFile {
  /** Relative, with `/` between its parts, and without `..`. */
  readonly path: string;
  readonly bytes: Buffer;
}

export interface Job {
  /** Trovekit's. Another version might give other marks. */
  readonly version: string;
  readonly source: string;
  readonly seed: string;
  /** In seconds. */
  readonly timeout: number;
  readonly files: readonly UploadedFile[];
  /** Hidden verdicts are held back, so the result needs its `open` part. */
  readonly holdsBack?: boolean;
  /** What staff have set for this attempt. `settingsFile` is the text of one. */
  readonly looseSpace?: boolean;
  readonly settingsFile?: string;
  readonly origin?: Origin;
}

/** What a platform's download tells the marker beside the files. See `HandIn`. */
export interface Origin {
  readonly uploads: readonly (readonly [name: string, number: number])[];
  readonly doubts: readonly string[];
}

/** Something that marks jobs: processes on this computer, or workers behind Redis. */
export interface Markers {
  /** Whether a job given now would start soon. */
  hasRoom(): boolean;
  /** Calls `onStart` when the marking begins. It rejects if the marker fails, which is never the work's fault. */
  mark(job: Job, onStart: () => void): Promise<MarkerResult>;
  close(): Promise<void>;
}

/** Nothing can be marked for now, as with a full disk or a lost Redis. The job waits, however long that takes. */
export class Unavailable extends Error {}

/** A result or an error, as it travels between processes. */
export type Answer =
  { readonly result: MarkerResult } | { readonly error: string; readonly isUnavailable: boolean };

export const answerOf = (marking: Promise<MarkerResult>): Promise<Answer> =>
  marking.then(
    (result) => ({ result }),
    (error) => ({
      error: error instanceof Error ? error.message : String(error),
      isUnavailable: error instanceof Unavailable,
    }),
  );

export function resultIn(answer: Answer): MarkerResult {
  if ("result" in answer) return answer.result;
  throw new (answer.isUnavailable ? Unavailable : Error)(answer.error);
}

/** The result of a job that no marker could finish. It is flagged, and has no marks. */
export function unmarked(assignment: Assignment, seed: string, error: Error): MarkerResult {
  const remarks = new Remarks();
  const reason = `The server could not mark this attempt, which is not your fault. A teacher can mark it again. ${error.message}`;
  remarks.addFlag({ reason, isEnvironmentFault: true });
  return resultOf(
    { assignment, seed, program: { command: [] }, timeoutMilliseconds: 0, jobs: 1 },
    remarks,
    {},
  );
}
