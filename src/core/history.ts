import { fail, ok, type Result, unwrap } from "./problem.ts";
import type { Playthrough, Rules } from "./rules.ts";

interface Turn<State, Move> {
  readonly move: Move;
  /** The state after the move. */
  readonly state: State;
  readonly rest: Turns<State, Move>;
}

/** A stack as a linked list, so that histories share their turns and each operation takes constant time. */
type Turns<State, Move> = Turn<State, Move> | undefined;

/** A game in progress, with undo and redo. Immutable: every change returns a new history. */
export class History<Level, State, Move, Outcome extends string = string> {
  private constructor(
    private readonly rules: Rules<Level, State, Move, Outcome>,
    readonly level: Level,
    readonly state: State,
    /** The number of moves made and not undone. */
    readonly length: number,
    private readonly done: Turns<State, Move>,
    private readonly undone: Turns<State, Move>,
  ) {}

  static start<Level, State, Move, Outcome extends string>(
    rules: Rules<Level, State, Move, Outcome>,
    level: Level,
  ): History<Level, State, Move, Outcome> {
    return new History(rules, level, rules.start(level), 0, undefined, undefined);
  }

  /** The history after all of a playthrough's moves; an illegal one is refused by its number. */
  static of<Level, State, Move, Outcome extends string>(
    rules: Rules<Level, State, Move, Outcome>,
    { level, moves }: Playthrough<Level, Move>,
  ): Result<History<Level, State, Move, Outcome>> {
    let done: Turns<State, Move>;
    const end = replay(rules, { level, moves }, rules.start(level), (state, move) => {
      done = { move, state, rest: done };
    });
    return end.ok ? ok(new History(rules, level, end.value, moves.length, done, undefined)) : end;
  }

  get outcome(): Outcome | "playing" {
    return this.rules.outcome(this.level, this.state);
  }

  get moves(): Move[] {
    const moves: Move[] = [];
    for (let turn = this.done; turn; turn = turn.rest) moves.push(turn.move);
    return moves.reverse();
  }

  /** The moves that are ready to redo, the next one first. */
  get undoneMoves(): Move[] {
    const moves: Move[] = [];
    for (let turn = this.undone; turn; turn = turn.rest) moves.push(turn.move);
    return moves;
  }

  get lastMove(): Move | undefined {
    return this.done?.move;
  }

  get canUndo(): boolean {
    return this.done !== undefined;
  }

  get canRedo(): boolean {
    return this.undone !== undefined;
  }

  play(move: Move): Result<History<Level, State, Move, Outcome>> {
    const next = this.rules.step(this.level, this.state, move);
    if (!next.ok) return next;
    return ok(this.at(this.length + 1, { move, state: next.value, rest: this.done }, undefined));
  }

  undo(): History<Level, State, Move, Outcome> {
    return this.seek(this.length - 1);
  }

  redo(): History<Level, State, Move, Outcome> {
    return this.seek(this.length + 1);
  }

  /** Back to the start. The moves stay ready to redo, so a restart by mistake loses nothing. */
  restart(): History<Level, State, Move, Outcome> {
    return this.seek(0);
  }

  /** Undoes or redoes until `length` moves stand, or as near to that as there are moves. */
  seek(length: number): History<Level, State, Move, Outcome> {
    let { done, undone, length: reached } = this;
    for (; done && reached > length; reached--) [done, undone] = [done.rest, { ...done, rest: undone }];
    for (; undone && reached < length; reached++) [undone, done] = [undone.rest, { ...undone, rest: done }];
    return this.at(reached, done, undone);
  }

  private at(length: number, done: Turns<State, Move>, undone: Turns<State, Move>) {
    const state = done ? done.state : this.rules.start(this.level);
    return new History(this.rules, this.level, state, length, done, undone);
  }
}

/** Plays moves through the rules, keeping only the last state. An illegal move is refused by its number. */
export function replay<Level, State, Move>(
  rules: Rules<Level, State, Move>,
  { level, moves }: Playthrough<Level, Move>,
  from: State = rules.start(level),
  onStep?: (state: State, move: Move) => void,
): Result<State> {
  let state = from;
  for (let index = 0; index < moves.length; index++) {
    const next = rules.step(level, state, moves[index]);
    if (!next.ok) {
      return fail("illegal-move", `Move ${index + 1} is not allowed. ${next.problem.message}`, {
        field: "moves",
      });
    }
    state = next.value;
    onStep?.(state, moves[index]);
  }
  return ok(state);
}

/** The state after moves that are known to be legal. */
export function stateAfter<Level, State, Move>(
  rules: Rules<Level, State, Move>,
  playthrough: Playthrough<Level, Move>,
  from?: State,
): State {
  return unwrap(replay(rules, playthrough, from));
}

/** A solver's last step: a route that does not win is a fault, never an answer. */
export function assertWins<Level, State, Move>(
  rules: Rules<Level, State, Move>,
  route: Playthrough<Level, Move>,
  from: State,
): void {
  const end = replay(rules, route, from);
  if (!end.ok || rules.outcome(route.level, end.value) !== "won")
    throw new Error("The solver's route does not win.");
}
