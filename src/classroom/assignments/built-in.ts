// The assignments that come with Trovekit. Each loads only when it is marked, so that other commands start fast.
import type { Assignment } from "../marking/assignment.ts";

interface BuiltIn {
  readonly title: string;
  load(): Promise<Assignment>;
  /** Its own options on the command line, each with its help. */
  readonly flags: Readonly<Record<string, string>>;
  /** Its flags also work for other assignments. */
  readonly sharesFlags?: boolean;
}

export const ASSIGNMENTS = {
  stones: {
    title: "Stones",
    load: async () => (await import("./stones/mark.ts")).STONES_ASSIGNMENT,
    flags: {
      "--any-order": "count a task even if an earlier one is incomplete",
      "--loose-space": "ignore differences in white space",
    },
    sharesFlags: true,
  },
  pacman: {
    title: "Pacman",
    load: async () => (await import("./pacman/mark.ts")).PACMAN_ASSIGNMENT,
    flags: {
      "--map-name <file>": "the fixed file name that the program opens",
      "--lower-case": "send the keys in lower case",
    },
  },
  hunt: {
    title: "Robot hunt",
    load: async () => (await import("./hunt/mark.ts")).HUNT_ASSIGNMENT,
    flags: {},
  },
} satisfies Record<string, BuiltIn>;

export type AssignmentName = keyof typeof ASSIGNMENTS;

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(Object.entries(ASSIGNMENTS));
