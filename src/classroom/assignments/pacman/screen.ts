// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal is steered by these
import type { Terminal } from "@xterm/headless";
import { WALL } from "../../../core/map-rows.ts";
import type { Conversation } from "../../marking/runner.ts";
import type { Printed } from "../../program.ts";

/** Any move of the cursor but the one home, which mostly goes with clearing the screen. */
const CURSOR_MOVE = /\x1b\[(?:\d*[A-G]|(?![01]?(?:;[01]?)?[Hf])[\d;]+[Hf])/;
/** A line end or an escape sequence. The text between two of them is printed on one row. */
const BETWEEN_TEXT = /(\n|\x1b\[[\d;?]*[@-~]|\x1b\][^\x07\n]{0,200}\x07|\x1b\(?.)/;
/** Each clearing costs time for every cell, and a program may clear the screen without end. */
const SIZE = { rows: 60, cols: 250, scrollback: 0 };
const LONGEST_TRANSCRIPT = 2_000_000;
/** Commands that repeat as often as the program says, which could hang the marker. */
const REPEATING = "bILMSTZ";

export const movesCursor = (output: string) => CURSOR_MOVE.test(output);

/** What a program draws by moving the cursor. Few do, so the terminal is loaded on demand. */
export class Screen {
  /** All that `show` has given. */
  transcript = "";
  private firstChanged = Number.POSITIVE_INFINITY;

  static async open(): Promise<Screen> {
    const { Terminal } = (await import("@xterm/headless")).default;
    return new Screen(new Terminal({ ...SIZE, convertEol: true, allowProposedApi: true, logLevel: "off" }));
  }

  private constructor(private readonly terminal: Terminal) {
    const { parser, buffer } = terminal;
    for (const final of REPEATING) parser.registerCsiHandler({ final }, () => true);
    // Leaving the second screen would lose the last picture.
    for (const final of "hl") parser.registerCsiHandler({ prefix: "?", final }, () => true);
    parser.registerCsiHandler({ final: "J" }, ([mode]) => {
      if (mode === 2 || (mode === 0 && buffer.active.cursorX + buffer.active.cursorY === 0)) this.record();
      return false;
    });
    terminal.onScroll(() => {
      this.firstChanged = Math.max(0, this.firstChanged - 1);
    });
  }

  /** What the output changes, as plain text: the screen before each clearing, and at the end. */
  async show(output: string): Promise<string> {
    const { terminal, transcript } = this;
    const noteChange = () => {
      this.firstChanged = Math.min(this.firstChanged, terminal.buffer.active.cursorY);
    };
    // As on Windows, clearing the screen also moves the cursor home.
    const pieces = output.replace(/\x1b\[2J|\x1bc/g, "\x1b[2J\x1b[H").split(BETWEEN_TEXT);
    for (const [at, piece] of pieces.entries())
      if (piece) terminal.write(piece, at % 2 === 0 && /[^\0-\x1f]/.test(piece) ? noteChange : undefined);
    await new Promise<void>((done) => terminal.write("\0", done));
    this.record();
    return this.transcript.slice(transcript.length);
  }

  /** From the first change down, so that a map that has scrolled by is not seen again. */
  private record(): void {
    let first = this.firstChanged;
    this.firstChanged = Number.POSITIVE_INFINITY;
    if (first >= SIZE.rows || this.transcript.length > LONGEST_TRANSCRIPT) return;
    const screen = this.terminal.buffer.active;
    const textOf = (row: number, end?: number) => screen.getLine(row)?.translateToString(true, 0, end) ?? "";
    const rows = Array.from({ length: SIZE.rows }, (_, row) => textOf(row));
    while (rows.at(-1) === "") rows.pop();
    if (first >= rows.length) return;
    // One changed cell brings its whole map.
    while (rows[first].includes(WALL) && rows[first - 1]?.includes(WALL)) first--;
    const lines = rows.slice(first);
    // The prompt is where the cursor is, and has to come last.
    const prompt = screen.cursorY < rows.length - 1 ? textOf(screen.cursorY, screen.cursorX) : "";
    if (prompt.trim() !== "" && !prompt.includes(WALL)) lines.push(prompt);
    this.transcript += `${lines.join("\n")}\n`;
  }
}

/** The same conversation, with each reply as the screen shows it. */
export async function seenOn(screen: Screen, conversation: Conversation): Promise<Conversation> {
  const seen = async (printed: Printed, echo = "") => ({
    ...printed,
    output: await screen.show(echo + printed.output),
  });
  return {
    ...conversation,
    opening: await seen(conversation.opening),
    // The Enter that ends a typed line moves the cursor too.
    answer: async (line) => seen(await conversation.answer(line), "\n"),
  };
}
