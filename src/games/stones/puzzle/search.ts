// The shortest win from the middle of a puzzle, where stones may have to be taken back or moved aside. Six stones
// have 731,520 states, so each is one number, and the search makes no objects.
import type { StonesMove, StonesState } from "../rules.ts";
import { answersOf } from "./answers.ts";
import { type Puzzle, SYMBOLS } from "./level.ts";

/** A stone's place is the hand, a position on the ground, or the chest's position plus the stones under it. */
const HAND = 0;
const NO_STONE = -1;

/** A move's place in this list is what the search notes for the state that it leads to. */
const NOTES = [undefined, "start", "l", "r", "p", "d"] as const;
const [START, LEFT, RIGHT, PICK_UP, DROP] = [1, 2, 3, 4, 5];

/** Breadth-first search. The puzzle must have an answer; every move can be taken back, so it can be reached. */
export function shortestWinFrom(puzzle: Puzzle, from: StonesState): StonesMove[] {
  const answers = answersOf(puzzle);
  const count = puzzle.stones.length;
  const chest = count + 1;
  const places = chest + answers[0].order.length;
  // A state is the player's position, and above it one digit for the place of each stone.
  const weights = Int32Array.from({ length: count + 1 }, (_, stone) => (chest + 1) * places ** stone);
  const stoneIn = new Int8Array(places);

  /** Fills `stoneIn` with the stone in each place, and gives the first free place on the chest. */
  function unpack(state: number): number {
    for (let place = 0; place < places; place++) stoneIn[place] = NO_STONE;
    let top = chest;
    for (let stone = 0, rest = (state / weights[0]) | 0; stone < count; stone++, rest = (rest / places) | 0) {
      const place = rest % places;
      stoneIn[place] = stone;
      if (place >= chest) top++;
    }
    return top;
  }

  /** Picks up with empty hands and drops with full ones, so doing it twice changes nothing. */
  function afterHandling(state: number): number {
    const [position, top] = [state % weights[0], unpack(state)];
    if (position === 0) return state;
    if (stoneIn[HAND] === NO_STONE) {
      const place = position === chest ? top - 1 : position;
      return place >= position && stoneIn[place] !== NO_STONE
        ? state - place * weights[stoneIn[place]]
        : state;
    }
    const place = position === chest ? top : position;
    return place < places && stoneIn[place] === NO_STONE ? state + place * weights[stoneIn[HAND]] : state;
  }

  const keyOf = (stones: ArrayLike<number>, first: number) => {
    let key = 0;
    for (let index = first; index < stones.length; index++) key = key * chest + stones[index] + 1;
    return key;
  };
  const winning = new Set(
    answers.map(({ order }) =>
      keyOf(
        order.map((position) => position - 1),
        0,
      ),
    ),
  );
  const isWon = (state: number) => unpack(state) === places && winning.has(keyOf(stoneIn, chest));

  const reachedBy = new Uint8Array(weights[count]);
  const queue: number[] = [];
  function reach(state: number, note: number): void {
    if (reachedBy[state]) return;
    reachedBy[state] = note;
    queue.push(state);
  }

  function movesTo(end: number): StonesMove[] {
    const moves: StonesMove[] = [];
    for (let state = end; ; ) {
      const move = NOTES[reachedBy[state]];
      if (move === undefined || move === "start") return moves.reverse();
      moves.push(move);
      if (move === "l") state++;
      else state = move === "r" ? state - 1 : afterHandling(state);
    }
  }

  reach(pack(from, weights), START);
  for (const state of queue) {
    const position = state % weights[0];
    if (position === chest && isWon(state)) return movesTo(state);
    if (position > 0) reach(state - 1, LEFT);
    if (position < chest) reach(state + 1, RIGHT);
    const handled = afterHandling(state);
    reach(handled, handled < state ? PICK_UP : DROP);
  }
  throw new RangeError("The search missed an answer.");
}

function pack({ player, ground, chest }: StonesState, weights: Int32Array): number {
  return [...ground.stones, ...chest.stones].reduce(
    (state, stone, place) => (stone ? state + place * weights[SYMBOLS.indexOf(stone.symbol)] : state),
    player.position,
  );
}
