import { replay } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { formatNumber, printable, shortened } from "../../core/text.ts";
import { CHEST_POSITION, type StonesLevel } from "../../games/stones/level.ts";
import { STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "../../games/stones/rules.ts";
import { STONES, type Stone } from "../../games/stones/stone.ts";
import { formula, stateLine } from "../../games/stones/text.ts";
import { DIALOGUE } from "../../games/stones/ui.ts";
import { paint, type Style } from "../io/output.ts";
import { outcomeLine, type ViewWithKeys } from "../screen/view.ts";

const STONE_STYLES: readonly Style[] = ["cyan", "yellow", "magenta", "green"];
const PLACE_WIDTH = 8;
/** The chest takes up two places. */
const SCENE_WIDTH = PLACE_WIDTH * (CHEST_POSITION + 2);

export const stonesView: ViewWithKeys<StonesLevel, StonesState, StonesMove> = {
  moveMilliseconds: 350,
  movesByKey: new Map<string, StonesMove>([
    ...STONES_MOVES.map((move) => [move, move] as const),
    ["left", "l"],
    ["right", "r"],
    ["up", "p"],
    ["down", "d"],
  ]),
  keys: [
    ["←→", "walk"],
    ["↑", "pick up"],
    ["↓", "drop"],
  ],
  endings: { won: DIALOGUE.won, lost: DIALOGUE.lost },
  draw({ state, length }, { rows, columns }) {
    const goal = paint(formula(state), "bold");
    const moves = `Moves: ${formatNumber(length)}. Moves left: ${formatNumber(state.movesLeft)}.`;
    const whole = [
      "",
      `Place all four stones so that ${goal}`,
      `Worth: ${STONES.map((stone) => `${drawStone(stone)} ${stone.value}`).join("   ")}`,
      "",
      ...scene(state),
      "",
      paint(printable(stateLine(state)), "dim"),
      moves,
    ];
    return whole.length <= rows && SCENE_WIDTH <= columns
      ? whole
      : [goal, printable(stateLine(state)), moves];
  },
  inspect: (level) => ({
    lines: [printable(stateLine(stonesRules.start(level))), `Allowed moves: ${formatNumber(level.maxMoves)}`],
    json: level,
  }),
  drawEnd: (played, outcome) => [...transcript(played), outcomeLine(outcome, played.moves.length)],
  drawRoute: transcript,
};

function drawStone(stone: Stone | undefined, otherwise = " "): string {
  return stone ? paint(stone.symbol, STONE_STYLES[stone.value - 1], "bold") : otherwise;
}

function scene({ player, ground, chest }: StonesState): string[] {
  const places = Array.from({ length: CHEST_POSITION + 1 }, (_, position) => position);
  const figure = player.stone
    ? [` ${drawStone(player.stone)} `, "\\o/", " | ", "/ \\"]
    : ["   ", " o ", "/|\\", "/ \\"];
  const wood = (text: string) => paint(text, "yellow");
  const combination = String(chest.combination).padStart(2);
  const box = [
    chest.isOpen() ? paint(" \\ * * * /", "yellow", "bold") : paint("  A B C D", "dim"),
    `  ${STONES.map((_, index) => drawStone(chest.stones[index], "_")).join(" ")}`,
    wood(chest.isOpen() ? "|  OPEN!  |" : `|===${combination} ===|`),
    wood("|_________|"),
  ];
  const row = (line: number) =>
    places.map((position) => {
      const body = position === player.position ? figure[line] : "   ";
      if (position === CHEST_POSITION) return `${body} ${box[line]}`;
      return `${body} ${line === figure.length - 1 ? drawStone(ground.stones[position]) : " "}   `;
    });
  return [
    ...figure.map((_, line) => row(line).join("")),
    paint("▀".repeat(SCENE_WIDTH), "gray"),
    paint(places.map((position) => `   ${position}`.padEnd(PLACE_WIDTH)).join(""), "dim"),
  ];
}

/** The state line at the start and after every move, each behind its move, and safe to print. */
function transcript({ level, moves }: Playthrough<StonesLevel, StonesMove>): string[] {
  // Every line repeats the name, so a very long one would multiply with the moves.
  const shown = { ...level, name: printable(shortened(level.name)) };
  const start = stonesRules.start(shown);
  const lines = [`   ${stateLine(start)}`];
  replay(stonesRules, { level: shown, moves }, start, (state, move) =>
    lines.push(`${move}  ${stateLine(state)}`),
  );
  return lines;
}
