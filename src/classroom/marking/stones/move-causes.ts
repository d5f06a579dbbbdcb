import { CHEST_POSITION } from "../../../games/stones/level.ts";
import type { Step } from "./play.ts";
import type { Check } from "./scheme.ts";
import type { ShownState, StateField } from "./state-line.ts";

const NOTHING_SHOULD_CHANGE: Partial<Record<Check, string>> = {
  pickWithFullHands: "With a stone already in hand, p must change nothing.",
  pickNothing: "Where no stone lies, p must change nothing.",
  dropNothing: "With empty hands, d must change nothing.",
  takeNothing: "At an empty chest, or with a stone in hand, p must change nothing.",
  noRoom:
    "d must change nothing unless the player holds a stone at the chest or at an empty position from 1 to 4.",
};

export const LEFTOVER_LINE_END =
  'A left-over line end is read as a move: read whole lines throughout, or in C use scanf(" %c") with the space.';

/** Why the state after a move is wrong, going by the first field that is. */
export function causeOfWrongMove(
  { move, check, before, after }: Step,
  field: StateField,
  shown: ShownState,
): string {
  const from = before.player.position;
  const stone = after.player.stone ?? before.player.stone;
  if (field === "position") {
    if (after.player.position === from) return `${move} must leave the player at position ${from}.`;
    const went = shown.position === from ? "stays where they are" : `is shown at ${shown.position}`;
    return `${move} should take the player from position ${from} to ${after.player.position}, but the player ${went}.`;
  }
  const idle = NOTHING_SHOULD_CHANGE[check];
  if (idle) return idle;
  if (move === "l" || move === "r") return `${move} must change the player's position and nothing else.`;
  if (field === "held") {
    if (move === "d") return "The stone is still in the player's hands after d.";
    if (check === "takeBack" && shown.held !== "") {
      return `p at the chest must take the stone placed last, which is ${stone}, and remove it from the chest.`;
    }
    return `After p the player should hold ${stone}, shown straight after the name.`;
  }
  if (field !== from || from === CHEST_POSITION)
    return `${move} at position ${from} changed position ${field}.`;
  return move === "p"
    ? "The stone that was picked up is not removed from the ground."
    : `The dropped stone should now lie at position ${from}.`;
}
