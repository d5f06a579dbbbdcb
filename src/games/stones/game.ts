import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import type { StonesLevel } from "./level.ts";
import { type StonesMove, type StonesState, stonesRules } from "./rules.ts";
import { Dialogue, type UI } from "./ui.ts";

/** Takes turns until the game is over. It holds no rule and no wording. */
export class Game {
  private readonly dialogue: Dialogue;
  private readonly made: StonesMove[];
  private state: StonesState;

  /** With `moves`, goes on from where they lead. */
  constructor(
    ui: UI,
    readonly level: StonesLevel,
    moves: readonly StonesMove[] = [],
  ) {
    this.dialogue = new Dialogue(ui);
    this.made = [...moves];
    this.state = stateAfter(stonesRules, { level, moves });
  }

  /** Asks the three questions. */
  static async setUp(ui: UI) {
    return new Game(ui, await new Dialogue(ui).askLevel());
  }

  /** The moves made so far. */
  get moves(): readonly StonesMove[] {
    return this.made;
  }

  isOver(): boolean {
    return this.state.isOver();
  }

  /** Asks for one move and makes it. Gives false for an unknown one, which uses no move. */
  async turn() {
    const move = await this.dialogue.askMove();
    if (!move) return false;
    this.state = unwrap(stonesRules.step(this.level, this.state, move));
    this.made.push(move);
    return true;
  }

  /** Plays to the end. `afterMove` is the place to save the game. */
  async play(afterMove?: () => void) {
    this.dialogue.showState(this.toString());
    while (!this.isOver()) {
      if (await this.turn()) afterMove?.();
      this.dialogue.showState(this.toString());
    }
    this.dialogue.showEnding(this.state.isWon());
  }

  toString(): string {
    return this.state.toString();
  }
}
