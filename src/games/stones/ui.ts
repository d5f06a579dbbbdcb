import { parseCombination, parseMaxMoves } from "./level.ts";
import { STONES_MOVES } from "./rules.ts";

/** All that the game knows of the outside. Implement it to play anywhere else, with no other change. */
export interface UI {
  /** Shows the prompt, with no line end, and gives the line typed. Rejects when there is no more input. */
  ask(prompt: string): Promise<string>;
  /** Shows one line of the dialogue. */
  print(line: string): void;
  /** Shows a hint that is not part of the dialogue. */
  warn(line: string): void;
}

/** The assignment's wording, which is compared character for character. */
export const DIALOGUE = {
  askCombination: "Enter combination for the treasure chest (5-10): ",
  invalidCombination: "Invalid combination.",
  askMaxMoves: "Enter maximum allowed moves: ",
  invalidMaxMoves: "Invalid number of moves.",
  askName: "Enter player name: ",
  askMove: "Move (l/r/p/d): ",
  won: "You unlocked the treasure!",
  lost: "You lose.",
};

/** All that is said to the player, and how the answers are read. */
export class Dialogue {
  constructor(private readonly ui: UI) {}

  async askLevel() {
    const { askCombination, invalidCombination, askMaxMoves, invalidMaxMoves, askName } = DIALOGUE;
    const combination = await this.askNumber(askCombination, parseCombination, invalidCombination);
    const maxMoves = await this.askNumber(askMaxMoves, parseMaxMoves, invalidMaxMoves);
    const name = await this.ui.ask(askName);
    return { combination, maxMoves, name: name.trim() };
  }

  /** The first character that is not a space counts, in either case. An unknown move gives `undefined`. */
  async askMove() {
    const answer = await this.ui.ask(DIALOGUE.askMove);
    const move = STONES_MOVES.find((letter) => letter === answer.trim().charAt(0).toLowerCase());
    if (!move) this.ui.warn("Type l to go left, r to go right, p to pick up or d to drop.");
    return move;
  }

  showState(line: string): void {
    this.ui.print(line);
  }

  showEnding(isWon: boolean): void {
    this.ui.print(isWon ? DIALOGUE.won : DIALOGUE.lost);
  }

  private async askNumber(question: string, parse: (text: string) => number | undefined, complaint: string) {
    while (true) {
      const number = parse(await this.ui.ask(question));
      if (number !== undefined) return number;
      this.ui.print(complaint);
    }
  }
}
