import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { parseCombination, parseMaxMoves, type StonesLevel } from "./level.ts";
import { type StonesMove, type StonesState, stonesRules } from "./rules.ts";
import { DIALOGUE, parseMove, stateLine } from "./text.ts";
import type { UI } from "./ui.ts";

/** A game of Stones as a dialogue. The rules decide what happens; the UI reads and prints. */
export class Game {
  private readonly made: StonesMove[];
  private state: StonesState;

  /** With `moves`, goes on from where they lead. */
  constructor(
    private readonly ui: UI,
    readonly level: StonesLevel,
    moves: readonly StonesMove[] = [],
  ) {
    this.made = [...moves];
    this.state = stateAfter(stonesRules, { level, moves });
  }

  /** Asks the three questions. */
  static async setUp(ui: UI): Promise<Game> {
    const combination = await askNumber(
      ui,
      DIALOGUE.askCombination,
      parseCombination,
      DIALOGUE.invalidCombination,
    );
    const maxMoves = await askNumber(ui, DIALOGUE.askMaxMoves, parseMaxMoves, DIALOGUE.invalidMaxMoves);
    const name = (await ui.ask(DIALOGUE.askName)).trim();
    return new Game(ui, { combination, maxMoves, name });
  }

  /** The moves made so far. */
  get moves(): readonly StonesMove[] {
    return this.made;
  }

  isOver(): boolean {
    return stonesRules.outcome(this.level, this.state) !== "playing";
  }

  /** Asks for one move and makes it. Gives false for an unknown one, which uses no move. */
  async turn(): Promise<boolean> {
    const move = parseMove(await this.ui.ask(DIALOGUE.askMove));
    if (move === undefined) {
      this.ui.warn("Type l to go left, r to go right, p to pick up or d to drop.");
      return false;
    }
    this.state = unwrap(stonesRules.step(this.level, this.state, move));
    this.made.push(move);
    return true;
  }

  /** Plays to the end. `afterMove` is the place to save the game. */
  async play(afterMove?: () => void): Promise<void> {
    this.ui.print(this.toString());
    while (!this.isOver()) {
      if (await this.turn()) afterMove?.();
      this.ui.print(this.toString());
    }
    this.ui.print(this.state.chest.isOpen() ? DIALOGUE.won : DIALOGUE.lost);
  }

  toString(): string {
    return stateLine(this.state);
  }
}

async function askNumber(
  ui: UI,
  question: string,
  parse: (answer: string) => number | undefined,
  complaint: string,
): Promise<number> {
  while (true) {
    const number = parse(await ui.ask(question));
    if (number !== undefined) return number;
    ui.print(complaint);
  }
}
