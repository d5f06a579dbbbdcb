// What a terminal shows of output with colours and cursor movements. Loaded only for programs that print those.
import { type IBufferCell, Terminal } from "@xterm/headless/lib-headless/xterm-headless.mjs";
import type { Piece } from "../../../runtime/api.ts";

export interface Span {
  text: string;
  readonly style: Readonly<Record<string, string | number | undefined>>;
}

export interface Row {
  readonly spans: Span[];
  /** The index, in all the text, of the last character that was printed on this row. */
  source?: number;
}

/** Wider than most lines. The page wraps them to its own width. */
const COLUMNS = 200;
/** Room for a program that moves the cursor below what it has printed. */
const SPARE_ROWS = 60;

/** Typed lines are bold and standard error is italic, as in plain output. */
const EMPHASIS = { output: ["", ""], input: ["\x1b[1m", "\x1b[22m"], error: ["\x1b[3m", "\x1b[23m"] };

/** The terminal is tall enough for all of the text, so clearing its screen clears everything. */
export async function rowsOf(pieces: readonly Piece[]): Promise<Row[]> {
  const all = pieces.map(({ text }) => text).join("");
  const rows = all.split("\n").length + Math.ceil((2 * all.length) / COLUMNS) + SPARE_ROWS;
  const terminal = new Terminal({
    cols: COLUMNS,
    rows,
    scrollback: 0,
    convertEol: true,
    allowProposedApi: true,
    logLevel: "off",
  });
  const sources: number[] = [];
  let length = 0;
  for (const { stream, text } of pieces) {
    const [on, off] = text.includes("\x1b") ? EMPHASIS.output : EMPHASIS[stream];
    for (const part of text.split(/(\n)/).filter(Boolean)) {
      length += part.length;
      const source = length - 1;
      terminal.write(on + part + off, () => {
        if (part !== "\n") sources[terminal.buffer.active.cursorY] = source;
      });
    }
  }
  await new Promise<void>((written) => terminal.write("", written));
  const found = read(terminal, sources);
  terminal.dispose();
  return found;
}

function read({ buffer: { active }, rows: height }: Terminal, sources: readonly number[]): Row[] {
  const rows: Row[] = [];
  let used = 0;
  for (let y = 0; y < height; y++) {
    const line = active.getLine(y);
    if (!line?.isWrapped || rows.length === 0) rows.push({ spans: [] });
    const row = rows[rows.length - 1];
    row.source = sources[y] ?? row.source;
    const isEmpty = !line || line.translateToString(true) === "";
    if (!isEmpty || y === active.cursorY) used = rows.length;
    if (isEmpty) continue;
    const cells = Array.from({ length: COLUMNS }, (_, x) => line.getCell(x) ?? []).flat();
    for (const cell of cells.slice(0, cells.findLastIndex((cell) => cell.getChars() !== "") + 1)) {
      // The second half of a wide character.
      if (cell.getWidth() === 0) continue;
      const [text, style, last] = [cell.getChars() || " ", styleOf(cell), row.spans.at(-1)];
      if (last && Object.keys(style).every((name) => style[name] === last.style[name])) last.text += text;
      else row.spans.push({ text, style });
    }
  }
  return rows.slice(0, used);
}

function styleOf(cell: IBufferCell): Span["style"] {
  const back = cell.isBgDefault() ? undefined : colourOf(cell.getBgColor(), cell.isBgRGB(), "plain");
  // On the page's own background a colour follows the theme, so that yellow and blue can be read on both.
  const shade = back || cell.isInverse() ? "plain" : "themed";
  const ink = cell.isFgDefault() ? undefined : colourOf(cell.getFgColor(), cell.isFgRGB(), shade);
  const [color, background] = cell.isInverse() ? [back ?? "var(--sunken)", ink ?? "var(--ink)"] : [ink, back];
  return {
    color: cell.isInvisible() ? "transparent" : color,
    background,
    fontWeight: cell.isBold() ? 700 : undefined,
    fontStyle: cell.isItalic() ? "italic" : undefined,
    opacity: cell.isDim() ? 0.75 : undefined,
    textDecoration: cell.isUnderline() ? "underline" : cell.isStrikethrough() ? "line-through" : undefined,
  };
}

/** Black, red, green, yellow, blue, magenta, cyan and white. */
const COLOURS = {
  plain: ["#000", "#d63a30", "#2a9d4b", "#e0b800", "#3575e0", "#b449b8", "#1aa5b0", "#e5e5e5"],
  onLight: ["#000", "#a3201a", "#1c6330", "#725400", "#174fb0", "#8a238f", "#0a6068", "#5a5a5a"],
  onDark: ["#9aa3b5", "#ff8f85", "#7fdb96", "#f5d35c", "#8cb8ff", "#eea0f0", "#6fdce6", "#fff"],
};

function colourOf(value: number, isRgb: boolean, shade: "plain" | "themed"): string {
  if (isRgb) return `#${value.toString(16).padStart(6, "0")}`;
  if (value < 16)
    return shade === "plain"
      ? COLOURS.plain[value % 8]
      : `light-dark(${COLOURS.onLight[value % 8]}, ${COLOURS.onDark[value % 8]})`;
  // The rest of the 256 are a cube of 6 × 6 × 6 colours, and then 24 greys.
  const level = (weight: number) => [0, 95, 135, 175, 215, 255][Math.floor((value - 16) / weight) % 6];
  const parts = value < 232 ? [36, 6, 1].map(level) : Array(3).fill(8 + 10 * (value - 232));
  return `rgb(${parts.join(" ")})`;
}
