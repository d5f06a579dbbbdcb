import { signal } from "@preact/signals";
import { History } from "../../core/history.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { fail, unwrap } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import type { Solution } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { announce } from "../ui/announcer.tsx";
import { movesOfRoute, type TurnGame } from "./game.ts";
import { solveInWorker } from "./par/client.ts";

const HINT_SECONDS = 2;

/** What is shown until the next change to the game. */
interface Remark<Move> {
  readonly text?: string;
  readonly hint?: Move;
  readonly refused?: { readonly move: Move };
}

/** One level being played. It lives in signals, so keys pressed within one frame each see the last one's move. */
export class Session<Level, State, Move extends string> {
  readonly history;
  readonly usedHint;
  readonly remark = signal<Remark<Move>>({});
  /** The history with which the player last ended the game, as opposed to opening it already ended. */
  readonly ending = signal<History<Level, State, Move>>();
  /** The rest of the last hint's route. Unproven routes from neighbouring cells could send a player to and fro. */
  private plan: readonly Move[] = [];
  private hintSearch: AbortController | undefined;

  constructor(
    readonly game: TurnGame<Level, State, Move>,
    playthrough: Playthrough<Level, Move>,
    usedHint: boolean,
  ) {
    this.history = signal(unwrap(History.of(game.rules, playthrough)));
    this.usedHint = signal(usedHint);
  }

  get saved(): SavedGame {
    const { level, moves } = this.history.peek();
    return this.game.save({ level, moves });
  }

  readonly move = (move: Move): void => {
    // A longer game could not be saved and opened again.
    const next =
      this.history.value.length < MAX_MOVES
        ? this.history.value.play(move)
        : fail("too-many-moves", `A game is limited to ${counted(MAX_MOVES, "move")}.`);
    if (!next.ok) {
      this.say({ text: next.problem.message, refused: { move } });
      return;
    }
    const plan = this.plan[0] === move ? this.plan.slice(1) : [];
    this.change(next.value);
    this.plan = plan;
  };

  readonly undo = (): void => this.change(this.history.value.undo(), "Undone. ");
  readonly redo = (): void => this.change(this.history.value.redo(), "Redone. ");
  readonly restart = (): void => this.change(this.history.value.restart(), "Back at the start. ");

  /** A new attempt, with no moves to redo and no hint held against it. */
  readonly playAgain = (): void => {
    this.change(History.start(this.game.rules, this.history.value.level), "New game. ");
    this.usedHint.value = false;
  };

  readonly hint = (): void => {
    if (this.history.value.outcome !== "playing" || this.hintSearch) return;
    if (this.plan.length > 0) {
      this.showHint();
      return;
    }
    this.hintSearch = new AbortController();
    this.remark.value = { text: "Looking for a hint…" };
    solveInWorker(this.saved, { seconds: HINT_SECONDS, signal: this.hintSearch.signal })
      .then(
        (solution) => this.takeHint(solution),
        () => this.say({ text: "The solver failed, so there is no hint." }),
      )
      .finally(() => this.stopSearch());
  };

  /** Takes over moves made elsewhere if they carry on from these, so that the next move here does not erase them. */
  catchUp(moves: readonly Move[], usedHint: boolean): void {
    const { level, moves: made } = this.history.value;
    if (!made.every((move, index) => move === moves[index])) return;
    if (usedHint) this.usedHint.value = true;
    if (moves.length > made.length)
      this.change(unwrap(History.of(this.game.rules, { level, moves })), "Played on in another tab. ");
  }

  stopSearch(): void {
    this.hintSearch?.abort();
    this.hintSearch = undefined;
  }

  private takeHint(solution: Solution): void {
    this.plan = movesOfRoute(this.game, solution.moves);
    if (solution.status === "unsolvable") this.say({ text: solution.reason });
    else if (this.plan.length === 0) this.say({ text: "No move helps from here. Undo, or restart." });
    else this.showHint();
  }

  private showHint(): void {
    this.usedHint.value = true;
    this.say({ text: `Hint: ${this.game.nameMove(this.plan[0])}.`, hint: this.plan[0] });
  }

  private say(remark: Remark<Move> & { text: string }): void {
    this.remark.value = remark;
    announce(remark.text);
  }

  private change(history: History<Level, State, Move>, preface = ""): void {
    const wasPlaying = this.history.value.outcome === "playing";
    this.stopSearch();
    this.plan = [];
    this.remark.value = {};
    this.history.value = history;
    if (wasPlaying && history.outcome !== "playing") this.ending.value = history;
    announce(preface + this.game.describe(history));
  }
}
