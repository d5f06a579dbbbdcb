/** Why a person must look at a submission. */
export interface Flag {
  /** One sentence. */
  readonly reason: string;
  /** What the program had shown by then. */
  readonly screen?: string;
  /** It came of what this computer lacks, or of its load, so the same work may fare better next time. */
  readonly isEnvironmentFault?: boolean;
}

/** Thrown where the runs cannot be judged. The submission then needs a look, and has no marks. */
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

/** What a report says beside the marks. Building and checking write it as they go. */
export class Remarks {
  /** What the marker found out for itself: `{ language: "Java", map: "an argument" }`. */
  readonly detected: Record<string, string> = {};
  /** Sentences that cost no marks. */
  readonly notes = new Set<string>();
  readonly flags: Flag[] = [];
  /** The teacher has looked, so nothing more asks for a look. */
  isSettled = false;

  /** A copy that can be added to. */
  static from({ detected, notes, flags }: Pick<Remarks, "detected" | "notes" | "flags">): Remarks {
    return Object.assign(new Remarks(), structuredClone({ detected, notes, flags }));
  }

  detect(subject: string, value: string): void {
    this.detected[subject] = value;
  }

  note(sentence: string): void {
    this.notes.add(sentence);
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
