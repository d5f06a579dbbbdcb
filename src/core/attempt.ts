import { History, stateAfter } from "./history.ts";
import { MAX_MOVES } from "./limits.ts";
import { ParSearch, type SolveOptions } from "./par.ts";
import { fail, unwrap } from "./problem.ts";
import type { Playthrough, Rules } from "./rules.ts";
import { haulOfSolution, movesOf, type Solution } from "./solution.ts";
import { counted } from "./text.ts";

/** A player waits for a hint, but not for par, which is sought while they play. */
const HINT_SECONDS = 2;

/** What is shown until the next change to the game. */
export interface Remark<Move> {
  readonly text: string;
  readonly hint?: Move;
  readonly refused?: Move;
}

export interface AttemptState<Level, State, Move> {
  readonly history: History<Level, State, Move>;
  readonly usedHint: boolean;
  /** Watching it after the end leaves the result alone, and counts as a hint once a move is taken back. */
  readonly sawSolution?: boolean;
  readonly remark?: Remark<Move>;
}

/** Why `onChange` is called. All but the last three change the history. */
export type AttemptEvent =
  "played" | "undone" | "redone" | "restarted" | "renewed" | "helped" | "remark" | "par";

export interface AttemptOptions<Level, Move> {
  /** How many of the last moves are only ready to redo. */
  readonly undone?: number;
  readonly usedHint?: boolean;
  readonly sawSolution?: boolean;
  /** The best route onward from where the moves lead. */
  solve(playthrough: Playthrough<Level, Move>, options: SolveOptions): Promise<Solution>;
  onChange(event: AttemptEvent): void;
}

interface AttemptedGame<Level, State, Move> {
  readonly rules: Rules<Level, State, Move>;
  readonly win: string;
  nameMove(move: Move): string;
}

interface Advice<Move> {
  readonly moves: readonly Move[];
  readonly isProven: boolean;
  /** The route gets only a part of the haul that is asked for. */
  readonly fallsShort: boolean;
}

/** One level being played, with undo, hints and par. A face only shows it and passes on what the player does. */
export class Attempt<Level, State, Move extends string> {
  /** Started by the face, when it first shows the game. */
  readonly par: ParSearch;
  private current: AttemptState<Level, State, Move>;
  /** The rest of the last hint's route. Unproven routes from neighbouring cells could send a player to and fro. */
  private advice: Advice<Move> | undefined;
  private hintSearch: AbortController | undefined;

  constructor(
    private readonly game: AttemptedGame<Level, State, Move>,
    start: Playthrough<Level, Move>,
    private readonly options: AttemptOptions<Level, Move>,
  ) {
    const { undone = 0, usedHint = false, sawSolution } = options;
    const history = unwrap(History.of(game.rules, start)).seek(start.moves.length - undone);
    this.current = { history, usedHint, sawSolution };
    this.par = new ParSearch(
      (search) => options.solve({ level: start.level, moves: [] }, search),
      () => options.onChange("par"),
    );
  }

  get state(): AttemptState<Level, State, Move> {
    return this.current;
  }

  get playthrough(): Playthrough<Level, Move> {
    const { level, moves } = this.current.history;
    return { level, moves };
  }

  readonly play = (move: Move): void => {
    const { history } = this.current;
    // A longer game could not be saved and opened again.
    const next =
      history.length < MAX_MOVES
        ? history.play(move)
        : fail("too-many-moves", `A game is limited to ${counted(MAX_MOVES, "move")}.`);
    const { advice } = this;
    const onward = advice?.moves[0] === move ? { ...advice, moves: advice.moves.slice(1) } : undefined;
    if (next.ok) this.goTo(next.value, "played", onward);
    else this.say({ text: next.problem.message, refused: move });
  };

  readonly undo = (): void => {
    if (this.current.history.canUndo) this.goTo(this.current.history.undo(), "undone");
    else this.say({ text: "There is nothing to undo." });
  };

  readonly redo = (): void => {
    if (this.current.history.canRedo) this.goTo(this.current.history.redo(), "redone");
    else this.say({ text: "There is nothing to redo." });
  };

  readonly restart = (): void => this.goTo(this.current.history.restart(), "restarted");

  /** Starts afresh, with no moves to redo and no hint held against it. */
  readonly playAgain = (): void => {
    this.current = { ...this.current, usedHint: false, sawSolution: false };
    this.goTo(History.start(this.game.rules, this.current.history.level), "renewed");
  };

  readonly hint = (): void => {
    if (this.current.history.outcome !== "playing" || this.hintSearch) return;
    if (this.advice?.moves.length) this.showHint(this.advice);
    else void this.seekHint();
  };

  /** Counts viewing the solution as a hint. */
  noteHelp(): void {
    const isOver = this.current.history.outcome !== "playing";
    this.current = { ...this.current, ...(isOver ? { sawSolution: true } : { usedHint: true }) };
    this.options.onChange("helped");
  }

  close(): void {
    this.par.close();
    this.stopHintSearch();
  }

  private async seekHint(): Promise<void> {
    this.hintSearch = new AbortController();
    const { signal } = this.hintSearch;
    this.say({ text: "Looking for a hint…" });
    const solution = await this.options
      .solve(this.playthrough, { seconds: HINT_SECONDS, signal })
      .catch(() => undefined);
    // A first move off par's way may cost treasures for good, so that one hint is worth the wait.
    if (haulOfSolution(solution)?.status === "best-found" && this.current.history.length === 0)
      await this.par.rest();
    if (signal.aborted) return;
    this.hintSearch = undefined;
    if (!solution) return this.say({ text: "The solver failed, so there is no hint. Try again." });
    if (solution.status === "unsolvable") return this.say({ text: solution.reason });
    const { rules, win } = this.game;
    const { level, state } = this.current.history;
    const onPar = solution.status === "optimal" ? undefined : this.restOfParHaul();
    const isProven = (onPar ? this.par.state.solution : solution)?.status === "optimal";
    const moves = onPar ?? movesOf<Move>(solution);
    const fallsShort =
      haulOfSolution(solution) !== undefined &&
      rules.outcome(level, stateAfter(rules, { level, moves }, state)) !== win;
    this.advice = { moves, isProven, fallsShort };
    this.showHint(this.advice);
  }

  /** Par has had longer to search than a hint has, so a player who is on its way is kept to it. */
  private restOfParHaul(): Move[] | undefined {
    const par = haulOfSolution(this.par.state.solution);
    const [planned, made] = [movesOf<Move>(par), this.playthrough.moves];
    return par && made.every((move, index) => move === planned[index])
      ? planned.slice(made.length)
      : undefined;
  }

  private showHint({ moves, isProven, fallsShort }: Advice<Move>): void {
    const verdict = isProven
      ? "The hunt can no longer be completed."
      : "No way to complete the hunt was found.";
    const caveat = fallsShort ? ` ${verdict}` : "";
    const hint = moves.at(0);
    if (hint === undefined) {
      this.say({
        text: `No move ${isProven ? "helps" : "was found that helps"} from here.${caveat} Undo, or restart.`,
      });
      return;
    }
    this.current = { ...this.current, usedHint: true };
    const doubt = isProven ? "" : " (the best found, not proven)";
    this.say({ text: `Hint: ${this.game.nameMove(hint)}${doubt}.${caveat}`, hint });
  }

  private say(remark: Remark<Move>): void {
    this.current = { ...this.current, remark };
    this.options.onChange("remark");
  }

  private goTo(history: History<Level, State, Move>, event: AttemptEvent, advice?: Advice<Move>): void {
    this.stopHintSearch();
    this.advice = advice;
    const { usedHint, sawSolution = false } = this.current;
    this.current = { history, usedHint: usedHint || sawSolution };
    this.options.onChange(event);
  }

  private stopHintSearch(): void {
    this.hintSearch?.abort();
    this.hintSearch = undefined;
  }
}
