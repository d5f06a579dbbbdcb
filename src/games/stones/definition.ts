import { printable } from "../../core/text.ts";
import type { Definition } from "../definition.ts";
import { makeStonesFile, parseStonesFile, type StonesFile } from "./file.ts";
import type { StonesLevel } from "./level.ts";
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
    sees: (_level, state, step) => ({
      game: "stones",
      step,
      left: state.movesLeft,
      chest: state.chest.stones.join(""),
      line: stateLine(state),
    }),
    // A line end in the player's name must not start a line of the frame.
    lines: ({ left, chest, line }) => [`left ${left}`, `chest ${chest}`.trimEnd(), `line ${printable(line)}`],
  },
};
