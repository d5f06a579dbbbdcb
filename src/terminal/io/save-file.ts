import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isRecord, parseJson, prettyJson } from "../../core/json.ts";
import { MAX_FILE_BYTES, MAX_MOVES } from "../../core/limits.ts";
import { ProblemError } from "../../core/problem.ts";
import { tooManyMoves } from "../../core/schema.ts";
import { decodeText } from "../../core/text.ts";
import { makeGameFile, parseGameFile, type SavedGame } from "../../games/catalogue.ts";
import { usageError } from "./arguments.ts";
import { fileError, STANDARD_INPUT } from "./files.ts";

/** Saving may take this much of the running time before piped moves start to share one write. */
const TIME_SHARE = 0.2;
const FREE_MILLISECONDS = 500;

/** The file behind `--save`. It is always whole, and it replaces nothing but a saved game. */
export class SaveFile {
  private readonly target: string;
  private readonly mode?: number;
  private unwritten?: () => SavedGame;
  private spentMilliseconds = 0;

  /** Refuses a wrong path at once, before any move is made. `source` is the file that is being played. */
  constructor(
    private readonly path: string,
    source?: string,
  ) {
    if (path === STANDARD_INPUT || path === "") throw usageError("--save needs the name of a file.");
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      this.target = stats ? realpathSync(path) : path;
      this.mode = stats?.mode;
      accessSync(dirname(this.target), constants.W_OK);
      if (!stats) return;
      const content = stats.isFile() && stats.size <= MAX_FILE_BYTES ? contentOf(path) : "other";
      const isSource = source !== undefined && statSync(source, { throwIfNoEntry: false })?.ino === stats.ino;
      if (content === "other" || (content === "level" && !isSource)) {
        const what = stats.isDirectory() ? "a folder" : content === "level" ? "a level" : "something else";
        const message = `This is ${what}, not a saved game, so it is not overwritten. Save under another name.`;
        throw new ProblemError({ code: "not-a-saved-game", message }, path);
      }
      accessSync(path, constants.W_OK);
    } catch (error) {
      throw fileError(error, path, "Cannot save here.");
    }
  }

  static open({ save }: { readonly save?: string }, source?: string): SaveFile | undefined {
    return save === undefined ? undefined : new SaveFile(save, source);
  }

  /** At a game's start. An earlier saved game stays until the first move is made. */
  begin(saved: SavedGame): void {
    if (this.mode === undefined) this.write(saved);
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
    const text = prettyJson({ ...file, moves: file.moves ?? (file.game === "hunt" ? [] : "") });
    const draft = join(dirname(this.target), `.trove-${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, text, { flag: "wx", mode: this.mode, flush: true });
      renameSync(draft, this.target);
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

function contentOf(path: string): "nothing" | "saved game" | "level" | "other" {
  const bytes = readFileSync(path);
  if (bytes.length === 0) return "nothing";
  const text = decodeText(bytes);
  const data = text.ok ? parseJson(text.value) : text;
  if (!data.ok || !isRecord(data.value) || !parseGameFile(data.value).ok) return "other";
  return "moves" in data.value ? "saved game" : "level";
}
