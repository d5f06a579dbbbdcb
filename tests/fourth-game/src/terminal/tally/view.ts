import { stateAfter } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { tally } from "../../games/tally/definition.ts";
import { outcomeLine, type View } from "../screen/view.ts";

const drawRoute = (played: Playthrough<number, string>) =>
  tally.draw(played.level, stateAfter(tally.rules, played));

export const tallyView: View<number, number> = {
  moveMilliseconds: 300,
  draw: ({ level, state }) => tally.draw(level, state),
  inspect: (goal) => ({ lines: [`Count to ${goal}.`], json: { goal } }),
  drawEnd: (played, outcome) => [...drawRoute(played), outcomeLine(outcome, played.moves.length)],
  drawRoute,
};
