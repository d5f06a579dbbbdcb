// Checks what is typed while setting up, for the terminal's questions and the app's windows alike.
import { fail, ok, type Result } from "../../core/problem.ts";
import { formatNumber, parseWholeNumber } from "../../core/text.ts";
import type { Field } from "./field.ts";
import { checkWish, LIMITS } from "./level.ts";
import type { TreasureType } from "./treasure.ts";

export const TRAP_COUNT = { least: 0, most: 100, usual: 10 } as const;

export interface Range {
  readonly least: number;
  readonly most: number;
}

export function parseCount(answer: string, { least, most }: Range): Result<number> {
  const count = parseWholeNumber(answer);
  if (count !== undefined && count >= least && count <= most) return ok(count);
  const range = `from ${formatNumber(least)} to ${formatNumber(most)}`;
  return fail(
    "bad-number",
    most === least + 1 ? `Enter ${least} or ${most}.` : `Enter a whole number ${range}.`,
  );
}

export function parseScore(answer: string): Result<number> {
  if (parseWholeNumber(answer) === undefined)
    return fail("bad-number", "Enter a whole number, such as 50 or -10.");
  return parseCount(answer, LIMITS.score);
}

export function parseQuantity(answer: string, field: Field, type: TreasureType): Result<number> {
  const quantity = parseWholeNumber(answer);
  if (quantity === undefined || quantity < 0) {
    return fail("bad-number", "Enter a whole number, or 0 for none.", { field: `wishlist.${type}` });
  }
  return checkWish(field, type, quantity) ?? ok(quantity);
}

/** One of the timer's two fields. A blank one is 0. */
export function parseTimePart(answer: string, field: "minutes" | "seconds"): Result<number> {
  const value = answer.trim() === "" ? 0 : parseWholeNumber(answer);
  if (value !== undefined && value >= 0) return ok(value);
  return fail("bad-time", `Enter a whole number of ${field}, 0 or more.`, { field });
}

/** The time limit in seconds. A failure's `field` is `minutes` or `seconds`. */
export function parseTimer(minutesAnswer: string, secondsAnswer: string): Result<number> {
  if (`${minutesAnswer}${secondsAnswer}`.trim() === "") {
    return fail("bad-time", "Enter minutes, seconds or both.", { field: "minutes" });
  }
  const minutes = parseTimePart(minutesAnswer, "minutes");
  if (!minutes.ok) return minutes;
  const seconds = parseTimePart(secondsAnswer, "seconds");
  if (!seconds.ok) return seconds;
  const total = minutes.value * 60 + seconds.value;
  if (total >= LIMITS.seconds.least && total <= LIMITS.seconds.most) return ok(total);
  const field =
    minutes.value * 60 > LIMITS.seconds.most || secondsAnswer.trim() === "" ? "minutes" : "seconds";
  return fail("bad-time", "The time limit must be from 1 second to 60 minutes.", { field });
}
