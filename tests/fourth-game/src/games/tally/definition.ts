import * as v from "valibot";
import { fail, ok } from "../../core/problem.ts";
import { gameFields, parseFields, parseMoves, text, wholeNumber } from "../../core/schema.ts";
import type { Definition } from "../definition.ts";

export interface TallyFile {
  readonly game: "tally";
  readonly version: 1;
  readonly goal: number;
  readonly moves?: string;
}

const LETTERS = ["a", "d"];
const schema = gameFields("tally", { goal: wholeNumber(1, 99), moves: v.optional(text, "") });

/** Count from 1 to the goal, by adding one or doubling. The level is the goal, and the state is the count. */
export const tally: Definition<
  number,
  number,
  string,
  TallyFile,
  { game: "tally"; step: number; count: number }
> = {
  name: "tally",
  title: "Tally",
  rules: {
    start: () => 1,
    step(goal, count, move) {
      const next = move === "a" ? count + 1 : count * 2;
      return next > goal ? fail("blocked", "That is past the goal.") : ok(next);
    },
    outcome: (goal, count) => (count === goal ? "won" : "playing"),
  },
  win: "won",
  letters: LETTERS,
  moveNoun: "move",
  nameMove: (move) => (move === "a" ? "add one" : "double"),
  writeMoves: (_goal, moves) => moves.join(""),
  parseFile(data) {
    const file = parseFields(schema, data);
    if (!file.ok) return file;
    const moves = parseMoves(file.value.moves, LETTERS);
    return moves.ok ? ok({ game: "tally", level: file.value.goal, moves: moves.value, warnings: [] }) : moves;
  },
  makeFile: ({ level, moves }) => ({ game: "tally", version: 1, goal: level, moves: moves.join("") }),
  draw: (goal, count) => [`${count} of ${goal}`],
  bot: {
    sees: (_goal, count, step) => ({ game: "tally", step, count }),
    lines: ({ count }) => [`count ${count}`],
  },
};
