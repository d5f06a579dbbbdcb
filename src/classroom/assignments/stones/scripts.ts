import { unwrap } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import {
  CHEST_POSITION,
  GREATEST_COMBINATION,
  LEAST_COMBINATION,
  START_POSITION,
  type StonesLevel,
} from "../../../games/stones/level.ts";
import { type StonesMove, type StonesState, stonesRules } from "../../../games/stones/rules.ts";
import { STONES, type Stone } from "../../../games/stones/stone.ts";
import { TreasureChest } from "../../../games/stones/treasure-chest.ts";
import type { Script } from "../../marking/runner.ts";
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
class ScriptWriter {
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

  pickAt(position: number): this {
    return this.goTo(position).make("p");
  }

  dropAt(position: number): this {
    return this.goTo(position).make("d");
  }

  fetch(stone: Stone): this {
    return this.tryAt([stone], "p");
  }

  /** Tries a move at each of these stones. */
  tryAt(stones: readonly Stone[], move: StonesMove): this {
    for (const stone of stones) this.goTo(this.state.ground.stones.indexOf(stone)).make(move);
    return this;
  }

  deliver(...stones: Stone[]): this {
    for (const stone of stones) this.fetch(stone).dropAt(CHEST_POSITION);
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

/** None starts with a move's letter, or is part of a prompt. */
const NAMES =
  "Aiko Amara Bruno Chidi Farah Gwen Hugo Ingrid Ivan Jonas Kofi Mateo Nadia Omar Sofia Tariq Uma Wanda Yusuf Zofia";

function ordersOf(stones: readonly Stone[]): Stone[][] {
  if (stones.length === 0) return [[]];
  return stones.flatMap((first) =>
    ordersOf(stones.filter((stone) => stone !== first)).map((rest) => [first, ...rest]),
  );
}

/** An order of the stones whose value is below (-1), at (0) or above (1) the combination. */
function orderFor(random: Random, combination: number, side = 0, first?: Stone): Stone[] {
  const worth = (order: Stone[]) => new TreasureChest(combination, order).value() ?? 0;
  const orders = ordersOf(STONES).filter((order) => first === undefined || order[0] === first);
  return random.pick(orders.filter((order) => Math.sign(worth(order) - combination) === side));
}

/** The scripted games. Each brings in as little as it can beyond the ones before it. */
export function stonesScripts(seed: string): Play[] {
  const random = seededRandom(`mark stones ${seed}`);
  const [name, otherName] = random.shuffled(NAMES.split(" "));
  // These two need a C other than 1, which a wrong formula does not survive.
  const [usual, other] = random.shuffled([8, 9]);
  const game = (combination = usual, player = name) => new ScriptWriter({ combination, name: player });
  const delivering = (combination: number, order: Stone[]) => game(combination).deliver(...order);
  const spare = () => random.between(4, 8);
  const winning = orderFor(random, usual);
  const [a, b, c, d] = winning;
  const [w, x, y, z] = orderFor(random, other);
  // A and B may come in either order, so one win has the smaller first and one the larger.
  const otherWay = w.value < x.value === a.value < b.value ? [x, w, y, z] : [w, x, y, z];
  // Each stone often has its own copy of the code. So each is the first of some game, before d has to work.
  const [held, passed, ...rest] = random.shuffled(STONES);
  // No order that begins with the least stone is worth less than 8.
  const [third, fourth] = rest.sort((one, another) => one.value - another.value);
  const [tooHigh, tooLow] = [orderFor(random, other, 1, third), orderFor(random, usual, -1, fourth)];
  const homeOf = (stone: Stone) => STONES.indexOf(stone) + 1;
  const revisiting = game(other).make("r", "l", "p");
  for (const stone of tooHigh) revisiting.deliver(stone).pickAt(homeOf(stone));

  const plays = [
    game(6).goTo(CHEST_POSITION).goTo(START_POSITION).play("right", spare()),
    game(7, otherName)
      .fetch(held)
      .make("p")
      .tryAt([passed, third, fourth], "p")
      .play("pickWithFullHands", 2 * spare()),
    game(7).fetch(passed).tryAt([held], "p").play("pickWithFullHands", spare()),
    revisiting.play("drop", spare()),
    delivering(usual, winning).play("win", spare()),
    delivering(other, otherWay).play("lastMoveWins", 0),
    delivering(other, tooHigh).play("staysShut", spare()),
    delivering(usual, tooLow).play("staysShut", spare()),
    game(LEAST_COMBINATION)
      .deliver(...orderFor(random, LEAST_COMBINATION))
      .play("tooLow", spare(), [LEAST_COMBINATION - 1]),
    game(GREATEST_COMBINATION)
      .deliver(...orderFor(random, GREATEST_COMBINATION))
      .play("tooHigh", spare(), [GREATEST_COMBINATION + 1, random.between(12, 49), random.between(50, 99)]),
    game().deliver(a).make("d").deliver(b, c, d).play("dropNothing", spare()),
    // A wrong order, put right by taking two stones back.
    game()
      .deliver(a)
      .make("p", "d")
      .deliver(b)
      .make("p", "d")
      .deliver(d)
      .make("p", "d")
      .deliver(c)
      .make("p")
      .dropAt(homeOf(d))
      .pickAt(CHEST_POSITION)
      .dropAt(homeOf(c))
      .deliver(c, d)
      .play("takeBack", spare()),
    // Every place and state in which d or p at the chest has no effect, then a stone in another's place.
    game()
      .pickAt(CHEST_POSITION)
      .fetch(a)
      .tryAt([b, c, d], "d")
      .dropAt(START_POSITION)
      .dropAt(homeOf(a))
      .fetch(b)
      .tryAt([a], "d")
      .dropAt(homeOf(b))
      .deliver(a)
      .fetch(b)
      .pickAt(CHEST_POSITION)
      .goTo(homeOf(a))
      .make("d", "d")
      .deliver(b)
      .fetch(c)
      .dropAt(homeOf(b))
      .deliver(c, d)
      .play("dropOnGround", spare()),
  ];
  return plays.map((play, index) => ({ ...play, name: String(index + 1) }));
}
