import { unwrap } from "../../../core/problem.ts";
import { CHEST_POSITION, START_POSITION, type StonesLevel } from "../../../games/stones/level.ts";
import { type StonesMove, type StonesState, stonesRules } from "../../../games/stones/rules.ts";
import type { Stone } from "../../../games/stones/stone.ts";
import type { Script } from "../runner.ts";
import { type Check, IDLE } from "./scheme.ts";

export interface Step {
  readonly move: StonesMove;
  readonly before: StonesState;
  readonly after: StonesState;
  /** The check that this kind of move belongs to. */
  readonly check: Check;
}

/** A scripted game, with what the engine makes of each move. */
export interface Play extends Script {
  /** The check that it is played for. */
  readonly about: Check;
  readonly level: StonesLevel;
  /** Invalid combinations, typed before the valid one. */
  readonly refused: readonly number[];
  readonly steps: readonly Step[];
}

export const changesNothing = ({ check }: Step) => IDLE.includes(check);

function checkOf(move: StonesMove, before: StonesState, after: StonesState): Check {
  if (move === "l" || move === "r") return move === "l" ? "left" : "right";
  const { stone, position } = before.player;
  const worked = after.player.stone !== stone;
  if (position === CHEST_POSITION) {
    if (move === "p") return worked ? "takeBack" : "takeNothing";
    return worked ? "drop" : "dropNothing";
  }
  if (move === "d") return worked ? "dropOnGround" : "noRoom";
  if (worked) return "pick";
  return stone ? "pickWithFullHands" : "pickNothing";
}

/** Writes a script by saying where to go. It never walks past either end, which the assignment leaves open. */
export class ScriptWriter {
  private readonly moves: StonesMove[] = [];
  private state: StonesState;

  constructor(private readonly level: Omit<StonesLevel, "maxMoves">) {
    this.state = stonesRules.start({ ...level, maxMoves: 0 });
  }

  make(...moves: StonesMove[]): this {
    for (const move of moves) this.state = this.state.after(move);
    this.moves.push(...moves);
    return this;
  }

  goTo(position: number): this {
    while (this.state.player.position !== position)
      this.make(this.state.player.position < position ? "r" : "l");
    return this;
  }

  visit(stone: Stone): this {
    return this.goTo(this.state.ground.stones.indexOf(stone));
  }

  fetch(stone: Stone): this {
    return this.visit(stone).make("p");
  }

  place(): this {
    return this.goTo(CHEST_POSITION).make("d");
  }

  deliver(...stones: Stone[]): this {
    for (const stone of stones) this.fetch(stone).place();
    return this;
  }

  /** The game that allows `spare` moves more than the route has. */
  play(about: Check, spare: number, refused: readonly number[] = []): Omit<Play, "name"> {
    const level = { ...this.level, maxMoves: this.moves.length + spare };
    // Input must not run out, also for a program that miscounts or does not count a move that changes nothing.
    while (this.moves.length < level.maxMoves + 8) {
      this.make(this.state.player.position > START_POSITION + 3 ? "l" : "r");
    }
    const steps: Step[] = [];
    for (let before = stonesRules.start(level); stonesRules.outcome(level, before) === "playing"; ) {
      const move = this.moves[steps.length];
      const after = unwrap(stonesRules.step(level, before, move));
      steps.push({ move, before, after, check: checkOf(move, before, after) });
      before = after;
    }
    const answers = [...refused, level.combination, level.maxMoves, level.name].map(String);
    return { about, level, refused, steps, input: [...answers, ...this.moves] };
  }
}
