import { positionOf } from "../../core/grid.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { drawField } from "../../games/hunt/field.ts";
import { type HuntLevel, STEPS_PER_SECOND } from "../../games/hunt/level.ts";
import { type HuntMove, type HuntState, haulOf, huntRules, scoreOf } from "../../games/hunt/rules.ts";
import { clock, describeOutcome } from "../../games/hunt/text.ts";
import { countByType, TREASURE_LETTERS, WISHLIST_ORDER } from "../../games/hunt/treasure.ts";
import { paint } from "../io/output.ts";
import { board, tiles } from "../screen/symbols.ts";
import type { View } from "../screen/view.ts";

export const huntView: View<HuntLevel, HuntState, HuntMove> = {
  rules: huntRules,
  moveMilliseconds: 1000 / STEPS_PER_SECOND,
  draw({ level, state, outcome }, { rows, columns }) {
    const below = [
      ...state.robots.map((_, robot) => robotLine(state, robot)),
      outcome === "playing" ? "" : paint(describeOutcome(level, state), "bold"),
    ];
    const field = board(fieldWithRobots(level, state), state.robots[0].cell, {
      rows: rows - below.length - 1,
      columns,
    });
    return [statusLine(level, state), ...field, ...below];
  },
};

/** Each robot is drawn as its number, over whatever it stands on. */
function fieldWithRobots(level: HuntLevel, state: HuntState): string[] {
  const rows = drawField({ ...level, robots: [], treasures: state.treasures });
  for (const [robot, { cell }] of state.robots.entries()) {
    const { row, column } = positionOf(level.grid, cell);
    rows[row] = `${rows[row].slice(0, column)}${robot + 1}${rows[row].slice(column + 1)}`;
  }
  return rows;
}

function statusLine(level: HuntLevel, state: HuntState): string {
  const held = countByType(state.haul);
  const wishes = WISHLIST_ORDER.filter((type) => level.wishlist[type] > 0).map(
    (type) => `${tiles(TREASURE_LETTERS[type])}${held[type]}/${level.wishlist[type]}`,
  );
  return [
    `Time ${paint(clock(level, state), "bold")}`,
    `Score ${formatNumber(scoreOf(state))}`,
    ...wishes,
  ].join("   ");
}

function robotLine(state: HuntState, robot: number): string {
  const haul = haulOf(state, robot).map(({ type }) => TREASURE_LETTERS[type]);
  const { stall } = state.robots[robot];
  const trapped = stall > 0 ? paint(` trapped for ${counted(stall, "step")}`, "red") : "";
  return `Robot ${robot + 1}: ${tiles(haul.join(""))}${trapped}`;
}
