// The orders of stones that open a puzzle's chest. From the start, no route to an order is shorter than fetching
// its stones one after another, so the shortest answer is par. docs/solver.md has the proof.
import { unwrap } from "../../../core/problem.ts";
import { evaluate, type Formula, parseFormula } from "./formula.ts";
import type { Puzzle } from "./level.ts";

export interface Answer {
  /** The positions where the stones A, B, C and so on lie at the start. */
  readonly order: readonly number[];
  /** The moves that fetch them. */
  readonly moves: string;
}

/** Every order of the stones by the value that it gives. Each list is in reading order: 1 2 3, 1 2 4, 1 3 2… */
export function answersByValue(stones: readonly number[], formula: Formula): Map<number, Answer[]> {
  const positions = stones.map((_, index) => index + 1);
  let orders: number[][] = [[]];
  for (let placed = 0; placed < formula.size; placed++) {
    orders = orders.flatMap((order) =>
      positions.filter((position) => !order.includes(position)).map((position) => [...order, position]),
    );
  }
  const byValue = new Map<number, Answer[]>();
  for (const order of orders) {
    const values = order.map((position) => stones[position - 1]);
    const value = evaluate(formula, values);
    const answers = byValue.get(value) ?? [];
    answers.push({ order, moves: movesToFetch(order, stones.length + 1) });
    byValue.set(value, answers);
  }
  return byValue;
}

export function answersOf({ stones, formula, combination }: Puzzle): Answer[] {
  return answersByValue(stones, unwrap(parseFormula(formula))).get(combination) ?? [];
}

function movesToFetch(order: readonly number[], chest: number): string {
  const trips = order.map((position, index) => {
    const there = index === 0 ? "r".repeat(position) : "l".repeat(chest - position);
    return `${there}p${"r".repeat(chest - position)}d`;
  });
  return trips.join("");
}

/** There must be an answer. */
export function shortestAnswer(answers: readonly Answer[]): Answer {
  return answers.reduce((best, answer) => (answer.moves.length < best.moves.length ? answer : best));
}

/** The answer of a player who always takes the nearest stone that can still open the chest. There must be one. */
export function nearestAnswer(answers: readonly Answer[]): Answer {
  return answers.reduce((best, answer) => {
    const turn = answer.order.findIndex((position, index) => position !== best.order[index]);
    // The first stone is fetched from the left end, and the others from the chest at the right end.
    const isNearer = turn === 0 ? answer.order[0] < best.order[0] : answer.order[turn] > best.order[turn];
    return isNearer ? answer : best;
  });
}
