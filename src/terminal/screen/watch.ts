import { History } from "../../core/history.ts";
import { Playback, type PlaybackOptions, type Timer } from "../../core/playback.ts";
import { unwrap } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { definitionOf, type SavedGame } from "../../games/catalogue.ts";
import { paint } from "../io/output.ts";
import { keyHelp, showScene } from "./screen.ts";
import type { Size } from "./symbols.ts";
import type { View } from "./view.ts";

/** How long the last position stays, at any speed, so that it can be seen. */
const LAST_LOOK_MILLISECONDS = 900;

/** A playback asks for no time at its last position. */
const timer: Timer = (milliseconds, callback) => {
  const timeout = setTimeout(callback, milliseconds || LAST_LOOK_MILLISECONDS);
  return () => clearTimeout(timeout);
};

const WATCH_KEYS = [
  ["space", "pause"],
  ["←→", "step"],
  ["+-", "speed"],
  ["enter", "skip to the end"],
  ["q", "stop"],
] as const;

interface Show extends Omit<PlaybackOptions, "timer" | "onChange" | "onEnd"> {
  readonly title: string;
  /** What stands between the heading and the keys, in that much space. */
  draw(position: number, space: Size): readonly string[];
  onMove?(position: number): void;
}

/** Plays full-screen, with the keys to pause and step. Gives whether the user skipped to the end. */
export async function showPlayback({ title, draw, onMove, ...options }: Show): Promise<boolean> {
  let isSkipped = false;
  await showScene((screen) => {
    const playback = new Playback({
      ...options,
      timer,
      onChange({ position }, before) {
        if (position === before.position) return;
        onMove?.(position);
        screen.redraw();
      },
      onEnd: screen.close,
    });
    return {
      draw({ rows, columns }) {
        const { position, isPlaying, speed } = playback.state;
        const pace = speed === 1 ? "" : `speed × ${speed}`;
        const heading = `${paint(printable(title), "bold")}  ${isPlaying ? pace : paint("Paused", "inverse")}`;
        const help = keyHelp(WATCH_KEYS, columns);
        return [heading, ...draw(position, { rows: rows - help.length - 1, columns }), ...help];
      },
      onKey(key) {
        if (key === "space") playback.setPlaying(!playback.state.isPlaying);
        if (key === "left" || key === "right") playback.step(key === "left" ? -1 : 1);
        if (key === "+" || key === "=" || key === "-") playback.shiftSpeed(key === "-" ? -1 : 1);
        if (key === "return" || key === "enter") isSkipped = true;
        if (isSkipped || key === "q" || key === "escape") screen.close();
      },
      onClose: () => playback.close(),
    };
  });
  return isSkipped;
}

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
export async function watch(
  view: View,
  saved: SavedGame,
  { title, from = 0, onMove, caption }: WatchOptions,
): Promise<number> {
  const { level, moves } = saved;
  let history = unwrap(History.of(definitionOf(saved).rules, { level, moves: moves.slice(0, from) }));
  const isSkipped = await showPlayback({
    title,
    stepMilliseconds: view.moveMilliseconds,
    position: from,
    length: moves.length,
    onMove(position) {
      history = position < history.length ? history.undo() : unwrap(history.play(moves[history.length]));
      onMove?.(position);
    },
    draw(position, { rows, columns }) {
      const footer = caption ? [printable(caption(position) ?? "")] : [];
      return [...view.draw(history, { rows: rows - footer.length, columns }), ...footer];
    },
  });
  return isSkipped ? moves.length : history.length;
}
