import type { Problem } from "../../../core/problem.ts";
import type { SavedOf } from "../../../games/catalogue.ts";
import { makeHuntFile, type SavedHunt } from "../../../games/hunt/file.ts";
import type { HuntLevel, LevelNumber, Strategy } from "../../../games/hunt/level.ts";
import { nearestRun } from "../../../games/hunt/nearest.ts";
import { beginsWith } from "../../../games/hunt/strategy.ts";
import { THIS_TAB } from "../../platform/tab-storage.ts";
import { dropsSteps } from "../../play/edits.ts";
import type { TrialSetting } from "../../play/play.tsx";
import { type Run, runNearest, runOf, savedOf } from "./run.ts";
import { isAllAnswered } from "./set-up/checks.ts";
import { draftOf, emptyDraft, hasWork, levelOf, type SetUpDraft, type Stage } from "./set-up/draft.ts";

/** What is shown of a hunt that is over. */
export const RESULT_TABS = ["sort-by", "sort", "replay", "compare"] as const;
export type ResultTab = (typeof RESULT_TABS)[number];

export type Phase =
  /** `changedIn` is the tab that last changed it. */
  | {
      readonly name: "set-up";
      readonly draft: SetUpDraft;
      readonly stage: Stage;
      readonly changedIn?: string;
    }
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

export function settingUp(draft: SetUpDraft, stage: Stage): Phase {
  return { name: "set-up", draft, stage, changedIn: THIS_TAB };
}

/** Whether there is anything to lose. */
export const isBegun = (phase: Phase) => phase.name !== "set-up" || hasWork(phase.draft);

/** Names a hunt. The order of its sort is left out, as it changes no move. */
export function huntKey(level: HuntLevel): string {
  return JSON.stringify({ ...makeHuntFile({ level, moves: [] }), sort: undefined });
}

export const isSameHunt = (a: HuntLevel, b: HuntLevel) => a === b || huntKey(a) === huntKey(b);

/** The hunt that a set-up describes, once it is complete. */
export function savedIfWhole(draft: SetUpDraft): SavedHunt | undefined {
  if (!isAllAnswered(draft)) return undefined;
  const level = levelOf(draft);
  return level.ok ? { game: "hunt", level: level.value, moves: [] } : undefined;
}

/** The whole hunt of a phase after the set-up. */
export function huntOf(phase: Exclude<Phase, { name: "set-up" }>): SavedHunt {
  return "saved" in phase ? phase.saved : savedOf(phase.run);
}

/** The moves that could not be made again. A strategy's run can. */
export function ownMoves(phase: Exclude<Phase, { name: "set-up" }>): SavedHunt["moves"] {
  return "run" in phase && phase.run.driver !== "recording" ? [] : huntOf(phase).moves;
}

/** Whether `next` is `last` further on, so that `last` need not be kept beside it. */
export function carriesOn(last: Phase, next: Phase): boolean {
  if (next.name === "set-up") {
    // What another tab has set up is that tab's work, and it may still be on its screen.
    if (last.name !== "set-up" || last.changedIn !== next.changedIn) return false;
    return !dropsSteps(last.draft.edits, next.draft.edits);
  }
  const { level, moves } = huntOf(next);
  const before = last.name === "set-up" ? savedIfWhole(last.draft) : huntOf(last);
  if (!before || !isSameHunt(before.level, level)) return false;
  return last.name === "set-up" || beginsWith(moves, ownMoves(last));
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
  return settingUp(draftOf(level), "scores");
}

/** A level waits for Start, a hunt that `nearest` was in the middle of is paused, and the rest are replays. */
export function phaseOfFile(saved: SavedHunt): Phase {
  const { level, moves, usedHint }: SavedOf<"hunt"> = saved;
  if (moves.length === 0) return { name: "ready", saved };
  const nearest = runNearest(level);
  if (moves.length < nearest.moves.length && beginsWith(nearest.moves, moves))
    return { name: "hunting", run: { ...nearest, usedHint }, step: moves.length, paused: true };
  return { name: "over", run: { ...runOf(level, moves, "recording"), usedHint }, tab: "replay" };
}

export function afterLastStep(run: Run): Phase {
  return { name: "over", run, tab: run.end.haul.length > 0 ? "sort-by" : "replay" };
}
