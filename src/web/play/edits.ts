// Undo and redo for a map that is drawn on. It is the games' history: the first map is the level, and a stroke is a move.
import * as v from "valibot";
import { History } from "../../core/history.ts";
import { ok, type Result, unwrap } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import { MOST_CORRECTED } from "./recent.ts";

type Rows = readonly string[];
/** The rows that changed, by their index. */
type Change = Readonly<Record<string, string>>;
export type Edits = History<Rows, Rows, Change>;

const MOST_STEPS = 200;
/** The steps are stored, so a large map has fewer. */
const MOST_CHARACTERS = 50_000;

const rules: Rules<Rows, Rows, Change> = {
  start: (first) => first,
  step: (_, map, change) => ok(map.map((row, index) => change[index] ?? row)),
  outcome: () => "playing",
};

export const startEdits = (map: Rows): Edits => History.start(rules, map);

/** One more step, unless nothing has changed. A map of another height starts a new history. */
export function withEdit(edits: Edits, map: Rows): Edits {
  if (map.length !== edits.state.length) return startEdits(map);
  const changed = [...map.entries()].filter(([index, row]) => row !== edits.state[index]);
  if (changed.length === 0) return edits;
  const next = unwrap(edits.play(Object.fromEntries(changed)));
  const moves = next.moves.slice(-MOST_STEPS);
  while (moves.length > 1 && JSON.stringify(moves).length > MOST_CHARACTERS) moves.shift();
  if (moves.length === next.length) return next;
  return unwrap(History.of(rules, { level: next.seek(next.length - moves.length).state, moves }));
}

/** Whether `next` has drawn over more undone steps than a small correction does. */
export function dropsSteps(last: Edits, next: Edits): boolean {
  const undone = last.undoneMoves;
  return undone.length > MOST_CORRECTED && !next.canRedo && next.lastMove !== undone.at(-1);
}

export const hasSteps = (edits: Edits) => edits.canUndo || edits.canRedo;

export function writeEdits(edits: Edits) {
  if (!hasSteps(edits)) return undefined;
  return { first: edits.level, steps: [...edits.moves, ...edits.undoneMoves], done: edits.length };
}

const schema = v.object({
  first: v.array(v.string()),
  steps: v.array(v.record(v.string(), v.string())),
  done: v.number(),
});

/** The steps that were stored beside `map`. Throws unless they lead to it, and `parse` accepts the map after each. */
export function readEdits(data: unknown, map: Rows, parse: (map: Rows) => Result<unknown>): Edits {
  if (data === undefined) return startEdits(map);
  const { first, steps, done } = v.parse(schema, data);
  let edits = startEdits(first);
  unwrap(parse(first));
  for (const step of steps) {
    edits = unwrap(edits.play(step));
    unwrap(parse(edits.state));
  }
  edits = edits.seek(done);
  if (String(edits.state) !== String(map)) throw new Error("The steps do not lead to the map.");
  return edits;
}
