import type { LevelNumber } from "../../../../games/hunt/level.ts";

/** In order. `welcome` and the two `place` stages show the field, and the others are windows over it. */
export const STAGES = [
  "welcome",
  "scores",
  "treasures",
  "place-treasures",
  "robots",
  "place-robots",
  "wishlist",
  "timer",
] as const;
export type Stage = (typeof STAGES)[number];

export const WINDOW_TITLES = {
  scores: "Score Assignment",
  treasures: "Treasure",
  robots: "Robot",
  wishlist: "Wishlist",
  timer: "Timer",
} as const;
export type WindowStage = keyof typeof WINDOW_TITLES;
type FieldStage = Exclude<Stage, WindowStage>;

export function isWindow(stage: Stage): stage is WindowStage {
  return stage in WINDOW_TITLES;
}

export function stagesOf(number: LevelNumber): Stage[] {
  return STAGES.filter((stage) => stage !== "wishlist" || number > 1);
}

export function stageBeside(number: LevelNumber, stage: Stage, by: 1 | -1): Stage {
  const stages = stagesOf(number);
  return stages[stages.indexOf(stage) + by] ?? stage;
}

/** What lies under a window, and is left when it is closed. */
export function stageBeneath(stage: Stage): FieldStage {
  if (!isWindow(stage)) return stage;
  return stageBeneath(STAGES[STAGES.indexOf(stage) - 1]);
}
