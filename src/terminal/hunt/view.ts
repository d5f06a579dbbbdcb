import { describeCell, positionOf } from "../../core/grid.ts";
import { stateAfter } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { type Solved, wordsOf } from "../../core/solution.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { drawField } from "../../games/hunt/field.ts";
import { type HuntLevel, STEPS_PER_SECOND } from "../../games/hunt/level.ts";
import { huntReport } from "../../games/hunt/report.ts";
import {
  achievementOf,
  type HuntMove,
  type HuntState,
  haulOf,
  huntRules,
  scoreOf,
} from "../../games/hunt/rules.ts";
import {
  clock,
  describeCounts,
  describeOutcome,
  drawHuntRoute,
  NOTHING_COLLECTED,
} from "../../games/hunt/text.ts";
import { countByType, TREASURE_LETTERS, WISHLIST_ORDER } from "../../games/hunt/treasure.ts";
import { paint, table } from "../io/output.ts";
import { board, paintMap, tiles } from "../screen/symbols.ts";
import type { View } from "../screen/view.ts";

export const huntView: View<HuntLevel, HuntState, HuntMove> = {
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
  inspect(level) {
    const { grid, robots, treasures, traps, seconds, scores, wishlist } = level;
    const lines = [
      `Level ${level.number}: collect ${describeCounts(wishlist)} in ${clock(level, huntRules.start(level))}.`,
      ...robots.map((cell, robot) => `robot ${robot + 1} at ${describeCell(grid, cell)}`),
      ...treasures.map(({ type, cell }) => `${type} (${scores[type]}) at ${describeCell(grid, cell)}`),
      ...[...traps].map((cell) => `trap at ${describeCell(grid, cell)}`),
    ];
    const json = {
      level: level.number,
      seconds,
      scores,
      wishlist,
      robots: robots.map((cell) => positionOf(grid, cell)),
      treasures: treasures.map(({ type, cell }) => ({ type, ...positionOf(grid, cell) })),
      traps: [...traps].map((cell) => positionOf(grid, cell)),
    };
    return { map: drawField(level), lines, json };
  },
  drawEnd: huntResult,
  drawRoute: ({ level, moves }) => paintMap(drawHuntRoute(level, moves)),
  describeRoute,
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

/** How the hunt ended, and its sorted haul. */
export function huntResult(saved: Playthrough<HuntLevel, HuntMove>): string[] {
  const { level } = saved;
  const state = stateAfter(huntRules, saved);
  const { steps, score, sorted, lost } = huntReport(saved);
  const haul = sorted.map(({ type, score, row, column, robot, step }) =>
    [type, score, row + 1, column + 1, robot + 1, step].map(String),
  );
  return [
    describeOutcome(level, state),
    `Score: ${formatNumber(score)} after ${counted(steps, "step")}, with ${clock(level, state)} on the clock.`,
    ...(lost.length > 0 ? [`Lost to traps: ${describeCounts(countByType(lost))}.`] : []),
    "",
    ...(haul.length === 0
      ? [NOTHING_COLLECTED]
      : [
          `The haul, sorted by score (${level.sort}):`,
          ...table([["Treasure", "Score", "Row", "Column", "Robot", "Step"], ...haul]),
        ]),
  ];
}

async function describeRoute(
  { level, moves }: Playthrough<HuntLevel, HuntMove>,
  route: Solved,
): Promise<string[]> {
  // The strategies bring in the solver, which inspecting and replaying should not wait for.
  const { describeAchievement, followPlan } = await import("../../games/hunt/strategy.ts");
  const { status, length, bound } = route;
  const found = describeAchievement({ ...achievementOf(stateAfter(huntRules, { level, moves })), length });
  const limit =
    bound > 0
      ? `An equally good plan needs at least ${counted(bound, "step")}.`
      : "A better haul may be possible.";
  const { end } = followPlan(level, moves);
  return [
    status === "optimal" ? `Par: ${found}, proven optimal.` : `Best found: ${found}, not proven. ${limit}`,
    ...(length > 0 ? wordsOf(route.moves).map((word, robot) => `Robot ${robot + 1}: ${word}`) : []),
    ...(huntRules.outcome(level, end) === "complete" ? [] : [describeOutcome(level, end)]),
  ];
}
