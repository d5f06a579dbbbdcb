import { printable } from "../../core/text.ts";
import type { Definition } from "../definition.ts";
import { makeStonesFile, parseStonesFile, type StonesFile } from "./file.ts";
import type { StonesLevel } from "./level.ts";
import { isPuzzle } from "./puzzle/level.ts";
import { STONES_MOVES, type StonesMove, type StonesState, stonesRules } from "./rules.ts";
import { MOVE_NAMES, stateLine } from "./text.ts";

export interface StonesBotState {
  readonly game: "stones";
  /** The number of moves made. */
  readonly step: number;
  /** The number of moves still allowed. */
  readonly left: number;
  /** The symbols of the stones on the chest, in the order placed. */
  readonly chest: string;
  /** The state line. */
  readonly line: string;
  /** Only in a puzzle: the values of the stones, in the order in which they lie at the start. */
  readonly stones?: readonly number[];
  /** Only in a puzzle, with no spaces: `(A+B)*C-D`. */
  readonly formula?: string;
  /** Only in a puzzle. */
  readonly combination?: number;
}

export const stones: Definition<StonesLevel, StonesState, StonesMove, StonesFile, StonesBotState> = {
  name: "stones",
  title: "Stones",
  rules: stonesRules,
  win: "won",
  letters: STONES_MOVES,
  moveNoun: "move",
  nameMove: (move) => MOVE_NAMES[move],
  writeMoves: (_level, moves) => moves.join(""),
  parseFile: parseStonesFile,
  makeFile: makeStonesFile,
  draw: (_level, state) => [stateLine(state)],
  bot: {
    sees: (level, state, step) => ({
      game: "stones",
      step,
      left: state.movesLeft,
      chest: state.chest.stones.join(""),
      line: stateLine(state),
      ...(isPuzzle(level) && {
        stones: [...level.stones],
        formula: level.formula,
        combination: level.combination,
      }),
    }),
    lines: ({ left, chest, line, stones, formula, combination }) => [
      `left ${left}`,
      ...(stones ? [`stones ${stones.join(" ")}`, `formula ${formula}`, `combination ${combination}`] : []),
      `chest ${chest}`.trimEnd(),
      // A line end in the player's name must not start a line of the frame.
      `line ${printable(line)}`,
    ],
  },
};
