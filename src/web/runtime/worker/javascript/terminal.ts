// The escape codes with which Node's readline and a terminal's streams move the cursor.
import { TERMINAL } from "../../limits.ts";

type Output = { write(text: string): unknown };

const CSI = "\x1b[";
export const CLEAR_SCREEN = `${CSI}H${CSI}2J`;

const move = (count: number, back: string, on: string) =>
  count ? `${CSI}${Math.abs(count)}${count < 0 ? back : on}` : "";

export const CURSOR = {
  cursorTo: (output: Output, x: number, y?: number) =>
    output.write(typeof y === "number" ? `${CSI}${y + 1};${x + 1}H` : `${CSI}${x + 1}G`),
  moveCursor: (output: Output, x: number, y: number) => output.write(move(x, "D", "C") + move(y, "A", "B")),
  clearLine: (output: Output, direction: number) =>
    output.write(`${CSI}${direction < 0 ? 1 : direction > 0 ? 0 : 2}K`),
  clearScreenDown: (output: Output) => output.write(`${CSI}0J`),
};

/** What a stream has only when it leads to a terminal. */
export function terminalParts(output: Output) {
  const methods = Object.entries(CURSOR).map(([name, work]) => [
    name,
    (...given: unknown[]) => Reflect.apply(work, undefined, [output, ...given]),
  ]);
  return { ...Object.fromEntries(methods), ...TERMINAL, isTTY: true, hasColors: () => true };
}
