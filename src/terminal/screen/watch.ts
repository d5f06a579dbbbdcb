import { History } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import { printable } from "../../core/text.ts";
import { paint } from "../io/output.ts";
import { keyHelp, showScene } from "./screen.ts";
import type { View } from "./view.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** How long the last position stays, so that it can be seen. */
const LAST_LOOK_MILLISECONDS = 900;

const KEYS = [
  ["space", "pause"],
  ["←→", "step"],
  ["+-", "speed"],
  ["enter", "skip to the end"],
  ["q", "stop"],
] as const;

export interface WatchOptions {
  readonly title: string;
  /** The number of moves that are already made when the show begins. */
  readonly from?: number;
  /** Called with the number of moves made, whenever it changes. */
  onMove?(length: number): void;
  /** A line to show under the board when so many moves are made. */
  caption?(length: number): string | undefined;
}

/** Plays the moves full-screen. Gives the number of them that were made when the show ended. */
export async function watch<Level, State, Move>(
  view: View<Level, State, Move>,
  { level, moves }: Playthrough<Level, Move>,
  { title, from = 0, onMove, caption }: WatchOptions,
): Promise<number> {
  let history = unwrap(History.of(view.rules, { level, moves: moves.slice(0, from) }));
  let reached = from;
  let speed = SPEEDS.indexOf(1);
  let isPaused = false;
  let timer: NodeJS.Timeout | undefined;

  function go(direction: 1 | -1): void {
    if (direction < 0) history = history.undo();
    else if (history.length < moves.length) history = unwrap(history.play(moves[history.length]));
    reached = history.length;
    onMove?.(reached);
  }

  await showScene((screen) => {
    function schedule(): void {
      const isAtEnd = history.length === moves.length;
      timer = setTimeout(tick, isAtEnd ? LAST_LOOK_MILLISECONDS : view.moveMilliseconds / SPEEDS[speed]);
    }

    // The timer runs on through a pause, so that quick presses of the key neither gain nor cost time.
    function tick(): void {
      if (!isPaused && history.length === moves.length) screen.close();
      else if (!isPaused) go(1);
      screen.redraw();
      schedule();
    }

    schedule();
    return {
      draw({ rows, columns }) {
        const state = isPaused
          ? paint("Paused", "inverse")
          : SPEEDS[speed] === 1
            ? ""
            : `speed × ${SPEEDS[speed]}`;
        const footer = [
          ...(caption ? [printable(caption(history.length) ?? "")] : []),
          ...keyHelp(KEYS, columns),
        ];
        const picture = view.draw(history, { rows: rows - footer.length - 1, columns });
        return [`${paint(printable(title), "bold")}  ${state}`, ...picture, ...footer];
      },
      onKey(key) {
        if (key === "space") isPaused = !isPaused;
        if (key === "left" || key === "right") {
          isPaused = true;
          go(key === "left" ? -1 : 1);
        }
        if (key === "+" || key === "=") speed = Math.min(speed + 1, SPEEDS.length - 1);
        if (key === "-") speed = Math.max(speed - 1, 0);
        if (key === "return" || key === "enter") reached = moves.length;
        if (["return", "enter", "q", "escape"].includes(key)) screen.close();
      },
    };
  }).finally(() => clearTimeout(timer));
  return reached;
}
