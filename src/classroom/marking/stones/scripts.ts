import { type Random, seededRandom } from "../../../core/random.ts";
import {
  CHEST_POSITION as CHEST,
  GREATEST_COMBINATION as GREATEST,
  LEAST_COMBINATION as LEAST,
  START_POSITION as START,
} from "../../../games/stones/level.ts";
import { STONES, type Stone } from "../../../games/stones/stone.ts";
import { TreasureChest } from "../../../games/stones/treasure-chest.ts";
import { type Play, ScriptWriter } from "./play.ts";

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
function orderFor(random: Random, combination: number, side = 0): Stone[] {
  const worth = (order: Stone[]) => new TreasureChest(combination, order).value() ?? 0;
  return random.pick(ordersOf(STONES).filter((order) => Math.sign(worth(order) - combination) === side));
}

/** The scripted games. Each brings in as little as it can beyond the ones before it. */
export function stonesScripts(seed: string): Play[] {
  const random = seededRandom(`mark stones ${seed}`);
  const [name, otherName] = random.shuffled(NAMES.split(" "));
  // These two need a C other than 1, which a wrong formula does not survive.
  const [usual, other] = random.shuffled([8, 9]);
  const game = (combination = usual, player = name) => new ScriptWriter({ combination, name: player });
  const spare = () => random.between(4, 8);
  const winning = orderFor(random, usual);
  const [a, b, c, d] = winning;
  const [w, x, y, z] = orderFor(random, other);
  // A and B may come in either order, so one win has the smaller first and one the larger.
  const otherWay = w.value < x.value === a.value < b.value ? [x, w, y, z] : [w, x, y, z];
  const [held, passed] = random.shuffled(STONES);
  const homeOf = (stone: Stone) => STONES.indexOf(stone) + 1;

  const plays = [
    game(6).goTo(CHEST).goTo(START).play("right", spare()),
    game(7, otherName)
      .make("r", "l", "p")
      .fetch(held)
      .make("p")
      .fetch(passed)
      .play("pickWithFullHands", 2 * spare()),
    game(7).deliver(passed).goTo(homeOf(passed)).make("p").play("drop", spare()),
    game()
      .deliver(...winning)
      .play("win", spare()),
    game(other)
      .deliver(...otherWay)
      .play("lastMoveWins", 0),
    game(other)
      .deliver(...orderFor(random, other, 1))
      .play("staysShut", spare()),
    game()
      .deliver(...orderFor(random, usual, -1))
      .play("staysShut", spare()),
    game(LEAST)
      .deliver(...orderFor(random, LEAST))
      .play("tooLow", spare(), [LEAST - 1]),
    game(GREATEST)
      .deliver(...orderFor(random, GREATEST))
      .play("tooHigh", spare(), [GREATEST + 1, random.between(12, 49), random.between(50, 99)]),
    game().deliver(a).make("d").deliver(b, c, d).play("dropNothing", spare()),
    // A wrong order, put right by taking two stones back.
    game()
      .deliver(a)
      .make("p", "d")
      .deliver(b, d)
      .make("p", "d")
      .deliver(c)
      .make("p")
      .goTo(homeOf(d))
      .make("d")
      .goTo(CHEST)
      .make("p")
      .goTo(homeOf(c))
      .make("d")
      .deliver(c, d)
      .play("takeBack", spare()),
    // Every place and state in which d or p at the chest has no effect, then a stone in another's place.
    game()
      .fetch(a)
      .visit(b)
      .make("d")
      .goTo(START)
      .make("d")
      .goTo(homeOf(a))
      .make("d")
      .goTo(CHEST)
      .make("p")
      .deliver(a)
      .fetch(b)
      .goTo(CHEST)
      .make("p")
      .goTo(homeOf(a))
      .make("d", "d")
      .deliver(b, c, d)
      .play("dropOnGround", spare()),
  ];
  return plays.map((play, index) => ({ ...play, name: String(index + 1) }));
}
