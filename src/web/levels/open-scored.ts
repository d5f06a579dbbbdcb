// A game on a course level or a daily puzzle opens at that level's address, where a win earns stars.
import type { SavedGame } from "../../games/catalogue.ts";
import { navigate } from "../platform/router.ts";
import { bringTo } from "../play/bring.ts";
import { gamePlace, isSameLevel, type StoredGame } from "../play/stored-game.ts";
import { COURSE, type CourseLevel } from "./course.ts";
import { dailyOf } from "./daily-puzzle.ts";
import { dailyOfSlot, openedDay, slotOfDaily } from "./day.ts";

export function courseLevelOf(saved: SavedGame): CourseLevel | undefined {
  return COURSE.find((level) => isSameLevel(level.saved, saved));
}

/** Returns whether it is such a game. `slot` is where it was played, if that is known. */
export function openScored(game: StoredGame, slot = ""): boolean {
  const level = courseLevelOf(game.saved);
  const dated = dailyOfSlot(slot);
  const daily = level ? undefined : (dated ?? dailyOf(game.saved));
  const isUndated = !dated && daily?.game === "pacman";
  const home = level ? `course/${level.id}` : daily && (isUndated ? "daily" : slotOfDaily(daily));
  if (!home) return false;
  bringTo(gamePlace(home), { ...game, warnings: undefined });
  openedDay.value = isUndated ? daily.day : undefined;
  navigate(`/${home}`);
  return true;
}
