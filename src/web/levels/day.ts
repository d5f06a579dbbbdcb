// A day is written `2027-03-09`. Only `localDay` knows of time zones, so a day means the same everywhere.
import { signal } from "@preact/signals";
import type { Progress } from "./progress-file.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
export const dayBefore = (day: string) => dayAt(Date.parse(day) - DAY_MS);

/** The date on the player's own calendar. */
export function localDay(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** `Tuesday 9 March`. */
export function nameOfDay(day: string): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString("en-GB", format);
}

/** Both the puzzle's seed and its place in the player's progress. */
export const idOfDay = (day: string) => `daily/${day}`;

/** Days solved in a row. A run is not broken until today is over. */
export function streakOn(today: string, progress: Progress): number {
  const isSolved = (day: string) => progress.has(idOfDay(day));
  let days = 0;
  for (let day = isSolved(today) ? today : dayBefore(today); isSolved(day); day = dayBefore(day)) days++;
  return days;
}

/** The day of a game that was opened from a file or from the recent games, while it is on show. */
export const openedDay = signal<string>();
