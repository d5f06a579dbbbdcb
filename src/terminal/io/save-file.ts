import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { prettyJson } from "../../core/json.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { ProblemError } from "../../core/problem.ts";
import { tooManyMoves } from "../../core/schema.ts";
import { definitionOf, makeGameFile, type SavedGame } from "../../games/catalogue.ts";
import type { SavingOptions } from "./arguments.ts";
import { fileError } from "./files.ts";
import { warn } from "./output.ts";
import { checkSaveTarget, type SaveTarget, type Sources } from "./save-target.ts";

/** Saving may take this much of the running time before piped moves start to share one write. */
const TIME_SHARE = 0.2;
const FREE_MILLISECONDS = 500;

/** The file behind `--save`. It is always whole, and it replaces nothing but a saved game. */
export class SaveFile {
  private readonly target: SaveTarget;
  private unwritten?: () => SavedGame;
  private spentMilliseconds = 0;

  /** Refuses a wrong path at once, before any move is made. */
  constructor(
    private readonly path: string,
    sources: Sources = {},
  ) {
    this.target = checkSaveTarget(path, sources);
  }

  static open({ save, load }: SavingOptions, level?: string): SaveFile | undefined {
    return save === undefined ? undefined : new SaveFile(save, { level, load });
  }

  /** At a game's start. An earlier saved game stays until the first move is made. */
  begin(saved: SavedGame): void {
    if (this.target.mode === undefined) this.write(saved);
    if (this.target.holdsOtherGame)
      warn(`warning: ${this.path}: The first move replaces the game saved here.`);
  }

  /** After a move. Under a flood of piped moves the write waits for the next pause, to keep play linear. */
  update(game: () => SavedGame): void {
    const isWaiting = this.unwritten !== undefined;
    this.unwritten = game;
    if (isWaiting) return;
    if (this.spentMilliseconds < FREE_MILLISECONDS + TIME_SHARE * performance.now()) this.flush();
    else {
      process.once("exit", this.flush);
      setImmediate(this.flush);
    }
  }

  write(saved: SavedGame): void {
    if (saved.moves.length > MAX_MOVES) throw new ProblemError(tooManyMoves().problem, this.path);
    const file = makeGameFile(saved);
    // Even an empty `moves` is written: it is what tells a saved game from a level.
    const moves = file.moves ?? definitionOf(saved).writeMoves(saved.level, []).slice(0, 0);
    const text = prettyJson({ ...file, moves });
    const draft = join(dirname(this.target.path), `.trove-${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, text, { flag: "wx", mode: this.target.mode, flush: true });
      renameSync(draft, this.target.path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw fileError(error, this.path, "Cannot save here.");
    }
  }

  private readonly flush = (): void => {
    process.off("exit", this.flush);
    const game = this.unwritten;
    this.unwritten = undefined;
    const start = performance.now();
    if (game) this.write(game());
    this.spentMilliseconds += performance.now() - start;
  };
}
