import { accessSync, constants, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText, parseJson } from "../../core/decode.ts";
import { isRecord, prettyJson } from "../../core/json.ts";
import { MAX_FILE_BYTES, MAX_MOVES } from "../../core/limits.ts";
import { ProblemError, usageError } from "../../core/problem.ts";
import { tooManyMoves } from "../../core/schema.ts";
import { definitionOf, makeGameFile, parseGameFile, type SavedGame } from "../../games/catalogue.ts";
import { replaceFile, withFileErrors } from "../../host/files.ts";
import { isSameFile } from "../../host/overwrite.ts";
import type { SavingOptions } from "./arguments.ts";
import { STANDARD_INPUT } from "./files.ts";
import { warn } from "./output.ts";

/** Saving may take this much of the running time before piped moves start to share one write. */
const TIME_SHARE = 0.2;
const FREE_MILLISECONDS = 500;
const CANNOT_SAVE = "Cannot save here.";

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
    this.target = withFileErrors(path, CANNOT_SAVE, () => checkSaveTarget(path, sources));
  }

  static open({ save, load }: SavingOptions, level?: string): SaveFile | undefined {
    return save === undefined ? undefined : new SaveFile(save, { level, load });
  }

  /** At a game's start. An earlier saved game stays until the first move is made. */
  begin(saved: SavedGame): void {
    if (this.target === "new") this.write(saved);
    if (this.target === "another game")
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
    replaceFile(this.path, prettyJson({ ...file, moves }), CANNOT_SAVE);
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

/** The files that a command reads its game from. */
interface Sources {
  /** Played from its start. */
  readonly level?: string;
  /** Gone on with. */
  readonly load?: string;
}

type SaveTarget = "new" | "another game" | "empty or this game";

/** Decides whether a file may be replaced by a saved game. */
function checkSaveTarget(path: string, { level, load }: Sources): SaveTarget {
  if (path === STANDARD_INPUT || path === "") throw usageError("--save needs the name of a file.");
  const stats = statSync(path, { throwIfNoEntry: false });
  const real = stats ? realpathSync(path) : path;
  accessSync(dirname(real), constants.W_OK);
  if (!stats) return "new";
  const is = (other?: string) => other !== undefined && isSameFile(path, other);
  const content = contentOf(path, stats);
  const refuse = (what: string, advice = "Save under another name.") =>
    new ProblemError(
      { code: "not-a-saved-game", message: `This is ${what}, so it is not overwritten. ${advice}` },
      path,
    );
  if (content === "other") throw refuse(stats.isDirectory() ? "a folder" : "not a saved game");
  if (content === "level" && !is(load)) throw refuse("a level, not a saved game");
  if (is(level))
    throw refuse(
      "the saved game that you are starting again",
      "Use --load to continue it, or save under another name.",
    );
  accessSync(path, constants.W_OK);
  return content === "saved game" && !is(load) ? "another game" : "empty or this game";
}

function contentOf(path: string, stats: Stats): "nothing" | "saved game" | "level" | "other" {
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return "other";
  if (stats.size === 0) return "nothing";
  const text = decodeText(readFileSync(path));
  const data = text.ok ? parseJson(text.value) : text;
  if (!data.ok || !isRecord(data.value) || !parseGameFile(data.value).ok) return "other";
  return "moves" in data.value ? "saved game" : "level";
}
