/** Why a person must review a submission. */
export interface Flag {
  /** One sentence. */
  readonly reason: string;
  /** What the program had shown by then. */
  readonly screen?: string;
  /** The cause is what this computer lacks, or its load, so the same work may do better next time. */
  readonly isEnvironmentFault?: boolean;
}

/** Thrown where the runs cannot be judged. The submission is then flagged, and has no marks. */
export class CannotTell extends Error implements Flag {
  constructor(
    readonly reason: string,
    readonly screen?: string,
  ) {
    super(reason);
  }
}

/** The same, where this computer is the cause and not the work. */
export class EnvironmentFault extends CannotTell {
  readonly isEnvironmentFault = true;
}

/** What a report says beside the marks. */
export interface RemarksData {
  /** What the marker found out for itself: `{ language: "Java", map: "an argument" }`. */
  readonly detected: Readonly<Record<string, string>>;
  /** Sentences that cost no marks. */
  readonly notes: readonly string[];
  /** Those of the notes that are left out of the class's table. */
  readonly asides?: readonly string[];
  readonly flags: readonly Flag[];
}

/** Collects the remarks while the work is built and checked. */
export class Remarks {
  readonly detected: Record<string, string> = {};
  readonly notes = new Set<string>();
  readonly asides: string[] = [];
  readonly flags: Flag[] = [];

  detect(subject: string, value: string): void {
    this.detected[subject] = value;
  }

  note(sentence: string): void {
    this.notes.add(sentence);
  }

  /** A note for the student's own report, which tells the teacher of nothing wrong. */
  aside(sentence: string): void {
    this.note(sentence);
    this.asides.push(sentence);
  }

  /** The marks stand, but a person should confirm them. */
  flag(reason: string, screen?: string): void {
    this.addFlag({ reason, screen });
  }

  addFlag({ reason, screen, isEnvironmentFault }: Flag): void {
    if (!this.flags.some((flag) => flag.reason === reason))
      this.flags.push({ reason, screen, isEnvironmentFault });
  }
}
