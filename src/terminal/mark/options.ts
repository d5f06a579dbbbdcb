import { Option } from "commander";
import type { Adjustments, CheckOptions } from "../../classroom/marking/assignment.ts";
import type { DateOrder } from "../../classroom/roster/time.ts";

export interface MarkOptions extends CheckOptions, Adjustments {
  readonly from?: string;
  readonly settings?: string;
  readonly timeout: number;
  readonly jobs?: number;
  readonly run?: string;
  readonly each?: string;
  readonly csv?: string;
  readonly sandbox?: boolean;
  readonly roster?: string;
  readonly due?: string;
  readonly dates?: DateOrder;
  readonly gradebook?: string;
  readonly column?: string;
  readonly fresh?: boolean;
  readonly reports?: string;
  readonly sources?: string;
  readonly json?: boolean;
  readonly junit?: string;
  readonly gradescope?: string;
}

/** The assignments that come with Trovekit. Each loads only when it is marked, so that other commands start fast. */
export const ASSIGNMENTS = {
  stones: {
    title: "Stones",
    load: async () => (await import("../../classroom/assignments/stones/mark.ts")).STONES_ASSIGNMENT,
    flags: [
      new Option("--any-order", "count a task even if an earlier one is incomplete"),
      new Option("--loose-space", "let differences in white space pass"),
    ],
    othersRefuseFlags: false,
  },
  pacman: {
    title: "Pacman",
    load: async () => (await import("../../classroom/assignments/pacman/mark.ts")).PACMAN_ASSIGNMENT,
    flags: [
      new Option("--map-name <file>", "the fixed file name that the program opens"),
      new Option("--lower-case", "send the keys in lower case"),
    ],
    othersRefuseFlags: true,
  },
};

export type AssignmentName = keyof typeof ASSIGNMENTS;
