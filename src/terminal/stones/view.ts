import { replay } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { formatNumber, printable, shortened } from "../../core/text.ts";
import type { StonesLevel } from "../../games/stones/level.ts";
import { LETTERS } from "../../games/stones/puzzle/formula.ts";
import { isPuzzle, SYMBOLS } from "../../games/stones/puzzle/level.ts";
import { PuzzleChest } from "../../games/stones/puzzle/pieces.ts";
import { STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "../../games/stones/rules.ts";
import type { Stone } from "../../games/stones/stone.ts";
import { chestPosition, chestSize, formula, stateLine, stonesOf } from "../../games/stones/text.ts";
import { DIALOGUE } from "../../games/stones/ui.ts";
import { paint, type Style } from "../io/output.ts";
import { outcomeLine, type ViewWithKeys } from "../screen/view.ts";

const STONE_STYLES: readonly Style[] = ["cyan", "yellow", "magenta", "green", "red", "blue"];
const PLACE_WIDTH = 8;
const LEAST_CHEST_WIDTH = 9;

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
  draw({ level, state, length }, { rows, columns }) {
    const goal = paint(formula(state), "bold");
    const moves = `Moves: ${formatNumber(length)}. Moves left: ${formatNumber(state.movesLeft)}.`;
    const whole = [
      "",
      `Place ${isPuzzle(level) ? chestSize(state.chest) : "all four"} stones so that ${goal}`,
      worth(state, drawStone),
      "",
      ...scene(state),
      "",
      paint(printable(stateLine(state)), "dim"),
      moves,
    ];
    return whole.length <= rows && sceneWidth(state) <= columns
      ? whole
      : [goal, ...(isPuzzle(level) ? [worth(state, drawStone)] : []), printable(stateLine(state)), moves];
  },
  inspect: (level) => ({
    lines: [
      ...introduction(level),
      printable(stateLine(stonesRules.start(level))),
      `Allowed moves: ${formatNumber(level.maxMoves)}`,
    ],
    json: level,
  }),
  drawEnd: (played, outcome) => [...transcript(played), outcomeLine(outcome, played.moves.length)],
  drawRoute: transcript,
};

/** What a player must know of a puzzle, beyond its state line. */
export function describePuzzle(state: StonesState): string[] {
  return [`Place ${chestSize(state.chest)} stones so that ${formula(state)}`, worth(state, String)];
}

function introduction(level: StonesLevel): string[] {
  return isPuzzle(level) ? describePuzzle(stonesRules.start(level)) : [];
}

function worth(state: StonesState, draw: (stone: Stone) => string): string {
  return `Worth: ${stonesOf(state)
    .map((stone) => `${draw(stone)} ${stone.value}`)
    .join("   ")}`;
}

/** Between the chest's sides: room for its stones, and for its combination. */
function chestWidth({ chest }: StonesState): number {
  return Math.max(LEAST_CHEST_WIDTH, 2 * chestSize(chest) + 1, String(chest.combination).length + 4);
}

/** The chest takes up two places, or more. */
function sceneWidth(state: StonesState): number {
  return PLACE_WIDTH * (chestPosition(state) + 2) + chestWidth(state) - LEAST_CHEST_WIDTH;
}

function drawStone(stone: Stone | undefined, otherwise = " "): string {
  return stone ? paint(stone.symbol, STONE_STYLES[SYMBOLS.indexOf(stone.symbol)], "bold") : otherwise;
}

function scene(state: StonesState): string[] {
  const { player, ground, chest } = state;
  const places = Array.from({ length: chestPosition(state) + 1 }, (_, position) => position);
  const figure = player.stone
    ? [` ${drawStone(player.stone)} `, "\\o/", " | ", "/ \\"]
    : ["   ", " o ", "/|\\", "/ \\"];
  const wood = (text: string) => paint(text, "yellow");
  const width = chestWidth(state);
  const centred = (text: string, filler: string) =>
    text.padStart((width + text.length) >> 1, filler).padEnd(width, filler);
  const letters = [...LETTERS.slice(0, chestSize(chest))];
  const indent = " ".repeat(1 + ((width + 1 - 2 * letters.length) >> 1));
  const label =
    chest instanceof PuzzleChest ? ` ${chest.combination} ` : `${String(chest.combination).padStart(2)} `;
  const box = [
    chest.isOpen()
      ? paint(` \\${centred("* * *", " ").slice(1, -1)}/`, "yellow", "bold")
      : paint(indent + letters.join(" "), "dim"),
    indent + letters.map((_, index) => drawStone(chest.stones[index], "_")).join(" "),
    wood(`|${chest.isOpen() ? centred("OPEN!", " ") : centred(label, "=")}|`),
    wood(`|${"_".repeat(width)}|`),
  ];
  const row = (line: number) =>
    places.map((position) => {
      const body = position === player.position ? figure[line] : "   ";
      if (position === chestPosition(state)) return `${body} ${box[line]}`;
      return `${body} ${line === figure.length - 1 ? drawStone(ground.stones[position]) : " "}   `;
    });
  return [
    ...figure.map((_, line) => row(line).join("")),
    paint("▀".repeat(sceneWidth(state)), "gray"),
    paint(places.map((position) => `   ${position}`.padEnd(PLACE_WIDTH)).join(""), "dim"),
  ];
}

/** The state line at the start and after every move, each behind its move, and safe to print. */
function transcript({ level, moves }: Playthrough<StonesLevel, StonesMove>): string[] {
  // Every line repeats the name, so a very long one would multiply with the moves.
  const shown = { ...level, name: printable(shortened(level.name)) };
  const start = stonesRules.start(shown);
  const lines = [...introduction(level), `   ${stateLine(start)}`];
  replay(stonesRules, { level: shown, moves }, start, (state, move) => {
    const isAtPuzzleChest = isPuzzle(level) && state.player.position === chestPosition(state);
    const sum = isAtPuzzleChest && (move === "p" || move === "d") ? `   ${formula(state)}` : "";
    lines.push(`${move}  ${stateLine(state)}${sum}`);
  });
  return lines;
}
