import type { Problem } from "../../../core/problem.ts";
import { drawField } from "../../../games/hunt/field.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import type { HuntLevel, LevelNumber, Strategy } from "../../../games/hunt/level.ts";
import { nearestRun } from "../../../games/hunt/nearest.ts";
import { beginsWith } from "../../../games/hunt/strategy.ts";
import type { TrialSetting } from "../../play/play.tsx";
import { type Run, runNearest, runOf, savedOf } from "./run.ts";
import { draftOf, emptyDraft, type SetUpDraft, type Stage } from "./set-up/draft.ts";

/** What is shown of a hunt that is over. */
export const RESULT_TABS = ["sort-by", "sort", "replay", "compare"] as const;
export type ResultTab = (typeof RESULT_TABS)[number];

export type Phase =
  | { readonly name: "set-up"; readonly draft: SetUpDraft; readonly stage: Stage }
  /** A whole level waits for Start, or for the solver's plan. */
  | { readonly name: "ready" | "planning"; readonly saved: SavedHunt }
  | { readonly name: "steering"; readonly saved: SavedHunt }
  | { readonly name: "hunting"; readonly run: Run; readonly step: number; readonly paused: boolean }
  | { readonly name: "over"; readonly run: Run; readonly tab: ResultTab };

export interface Session {
  readonly phase: Phase;
  readonly strategy: Strategy;
  /** What was odd about the file just opened. */
  readonly warnings?: readonly Problem[];
}

/** What the screen hands to the component of each phase. */
export interface Hunt {
  readonly number: LevelNumber;
  readonly strategy: Strategy;
  readonly setStrategy: (strategy: Strategy) => void;
  readonly warnings?: readonly Problem[];
  readonly dismissWarnings: () => void;
  readonly go: (phase: Phase) => void;
  /** Starts the level again with an empty field. */
  readonly clear?: () => void;
  /** Given when another screen runs the hunt at an address of its own. */
  readonly trial?: Pick<TrialSetting, "title" | "back" | "storeAs">;
}

export function freshSession(number: LevelNumber): Session {
  return { phase: { name: "set-up", draft: emptyDraft(number), stage: "welcome" }, strategy: "nearest" };
}

/** Whether there is anything to lose. */
export function isBegun(phase: Phase): boolean {
  if (phase.name !== "set-up") return true;
  const { treasures, robots, grid } = phase.draft.field;
  return phase.stage !== "welcome" || treasures.length + robots.length > 0 || grid.walls.includes(1);
}

/** The whole hunt of a phase after the set-up. */
export function huntOf(phase: Exclude<Phase, { name: "set-up" }>): SavedHunt {
  return "saved" in phase ? phase.saved : savedOf(phase.run);
}

/** Whether all of `last` is still in `next`, or is a strategy's run, which can be made again. */
export function carriesOn(last: Phase, next: Phase): boolean {
  if (next.name === "set-up") return last.name === "set-up";
  const { level, moves } = huntOf(next);
  if (last.name === "set-up") return String(drawField(last.draft.field)) === String(drawField(level));
  if (huntOf(last).level !== level) return false;
  return ("run" in last && last.run.driver !== "recording") || beginsWith(moves, huntOf(last).moves);
}

/** Starts the hunt: from the beginning, or from where the moves already `made` end. */
export function setOff(level: HuntLevel, strategy: Strategy, made?: Run): Phase {
  const moves = made?.moves ?? [];
  if (strategy === "optimal") return { name: "planning", saved: { game: "hunt", level, moves } };
  const run = made
    ? runOf(level, [...moves, ...nearestRun(level, made.end).moves], "recording")
    : runNearest(level);
  return { name: "hunting", run, step: moves.length, paused: false };
}

export function setUpAgain(level: HuntLevel): Phase {
  return { name: "set-up", draft: draftOf(level), stage: "scores" };
}

/** A level waits for Start, a hunt that `nearest` was in the middle of is paused, and the rest are replays. */
export function phaseOfFile(saved: SavedHunt): Phase {
  const { level, moves } = saved;
  if (moves.length === 0) return { name: "ready", saved };
  const nearest = runNearest(level);
  if (moves.length < nearest.moves.length && beginsWith(nearest.moves, moves))
    return { name: "hunting", run: nearest, step: moves.length, paused: true };
  return { name: "over", run: runOf(level, moves, "recording"), tab: "replay" };
}

export function afterLastStep(run: Run): Phase {
  return { name: "over", run, tab: run.end.haul.length > 0 ? "sort-by" : "replay" };
}
