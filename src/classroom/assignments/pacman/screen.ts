// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal is steered by these
import { WALL } from "../../../core/map-rows.ts";
import type { Conversation } from "../../marking/runner.ts";
import type { Printed } from "../../program.ts";

/** Any move of the cursor but the one home, which mostly goes with clearing the screen. */
const CURSOR_MOVE = /\x1b\[(?:\d*[A-G]|(?![01]?(?:;[01]?)?[Hf])[\d;]+[Hf])/;
const PIECE = /\x1b\[([\d;?]*)([@-~])|\x1b\][^\x07\n]{0,200}\x07|\x1b\(?(.)|[\s\S]/gu;
/** A program's jump or a line without end must not fill the memory. */
const MOST = { rows: 300, columns: 500, characters: 2_000_000 };
const TAB_STOP = 8;

export const movesCursor = (output: string) => CURSOR_MOVE.test(output);

/** As much of a terminal as it takes to see what a program draws by moving the cursor. */
export class Screen {
  /** All that `show` has given. */
  transcript = "";
  private rows: string[][] = [];
  private row = 0;
  private column = 0;
  private saved = { row: 0, column: 0 };
  private firstChanged = Number.POSITIVE_INFINITY;

  /** What the output changes, as plain text: the screen before each clearing, and at the end. */
  show(output: string): string {
    const start = this.transcript.length;
    for (const [piece, numbers, command, short] of output.matchAll(PIECE)) {
      if (command) this.obey(command, ...numbers.split(";").map((number) => Number(number) || 0));
      else if (short === "c") this.clear();
      else if (short === "7" || short === "8") this.obey(short === "7" ? "s" : "u");
      else if (!piece.startsWith("\x1b")) this.put(piece);
    }
    this.record();
    return this.transcript.slice(start);
  }

  /** The Enter that ends a typed line moves the cursor too. */
  enter(): void {
    this.put("\n");
  }

  private put(character: string): void {
    if (character === "\n") {
      if (this.row === MOST.rows) this.scroll();
      this.moveTo(this.row + 1, 0);
    } else if (character === "\r") this.moveTo(this.row, 0);
    else if (character === "\b") this.moveTo(this.row, this.column - 1);
    else if (character === "\t") this.moveTo(this.row, this.column + TAB_STOP - (this.column % TAB_STOP));
    else if (character >= " ") {
      this.rows[this.row] ??= [];
      this.rows[this.row][this.column] = character;
      this.firstChanged = Math.min(this.firstChanged, this.row);
      this.moveTo(this.row, this.column + 1);
    }
  }

  private obey(command: string, first = 0, second = 0): void {
    const { row, column } = this;
    const count = first || 1;
    if (command === "H" || command === "f") this.moveTo(first - 1, second - 1);
    else if (command === "A" || command === "F") this.moveTo(row - count, command === "A" ? column : 0);
    else if (command === "B" || command === "E") this.moveTo(row + count, command === "B" ? column : 0);
    else if (command === "C") this.moveTo(row, column + count);
    else if (command === "D") this.moveTo(row, column - count);
    else if (command === "G") this.moveTo(row, first - 1);
    else if (command === "s") this.saved = { row, column };
    else if (command === "u") this.moveTo(this.saved.row, this.saved.column);
    else if (command === "J" && (first === 2 || (first === 0 && row + column === 0))) this.clear();
    else if (command === "K" && first > 0) this.rows[row]?.fill(" ", 0, first === 1 ? column + 1 : undefined);
    else if (first === 0 && "JK".includes(command)) {
      this.rows[row]?.splice(column);
      if (command === "J") this.rows.splice(row + 1);
    }
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(0, Math.min(row, MOST.rows));
    this.column = Math.max(0, Math.min(column, MOST.columns));
  }

  private scroll(): void {
    this.rows.shift();
    this.firstChanged = Math.max(0, this.firstChanged - 1);
  }

  private clear(): void {
    this.record();
    this.rows = [];
    this.moveTo(0, 0);
  }

  /** From the first change down, so that a map that has scrolled by is not seen again. */
  private record(): void {
    let first = this.firstChanged;
    this.firstChanged = Number.POSITIVE_INFINITY;
    if (first >= this.rows.length || this.transcript.length > MOST.characters) return;
    // One changed cell brings its whole map.
    while (this.rows[first]?.includes(WALL) && this.rows[first - 1]?.includes(WALL)) first--;
    const textOf = (cells: readonly string[] = []) => Array.from(cells, (cell) => cell ?? " ").join("");
    const lines = Array.from(this.rows.slice(first), (cells) => textOf(cells));
    // The prompt is where the cursor is, and has to come last.
    const prompt = this.row < this.rows.length - 1 ? textOf(this.rows[this.row]?.slice(0, this.column)) : "";
    if (prompt.trim() !== "" && !prompt.includes(WALL)) lines.push(prompt);
    this.transcript += `${lines.join("\n")}\n`;
  }
}

/** The same conversation, with each reply as the screen shows it. */
export function seenOn(screen: Screen, conversation: Conversation): Conversation {
  const seen = (printed: Printed) => ({ ...printed, output: screen.show(printed.output) });
  return {
    ...conversation,
    opening: seen(conversation.opening),
    async answer(line) {
      screen.enter();
      return seen(await conversation.answer(line));
    },
  };
}
