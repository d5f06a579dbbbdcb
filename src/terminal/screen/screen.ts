import { emitKeypressEvents, type Key } from "node:readline";
import { onExit } from "signal-exit";
import { keyboard, releaseInput } from "../io/input.ts";
import { EXIT, paint } from "../io/output.ts";
import type { Size } from "./symbols.ts";

// The second screen, with no cursor and no wrapping of long lines; and the way back.
const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE = "\u001b[0m\u001b[?7h\u001b[?25h\u001b[?1049l";
const MARGIN = " ";

export interface Scene {
  /** The lines to show, styled, with all of the user's text made printable. */
  draw(size: Size): readonly string[];
  /** `key` is a name such as `up` or `space`, or a lower-case character. */
  onKey(key: string): void;
  /** Stops whatever the scene has running. */
  onClose(): void;
}

export interface Screen {
  redraw(): void;
  close(): void;
}

/** Shows a scene full-screen until it closes the screen. However the program ends, the terminal is restored. */
export function showScene(makeScene: (screen: Screen) => Scene): Promise<void> {
  const keys = keyboard();
  let isOpen = true;
  let resolve = () => {};
  const scene = makeScene({ redraw, close });

  function redraw(): void {
    if (!isOpen) return;
    const rows = process.stdout.rows || 24;
    const lines = scene
      .draw({ rows, columns: (process.stdout.columns || 80) - 2 * MARGIN.length })
      .slice(0, rows);
    process.stdout.write(`\u001b[H${lines.map((line) => `${MARGIN}${line}\u001b[K`).join("\r\n")}\u001b[J`);
  }

  function onKeypress(character: string | undefined, { name, ctrl }: Key): void {
    if (ctrl && name === "c") process.exit(EXIT.interrupted);
    if (ctrl && name === "z" && process.platform !== "win32") suspend();
    if (ctrl && name === "d") close();
    if (!ctrl) scene.onKey(name ?? character ?? "");
    redraw();
  }

  function take(): void {
    keys?.setRawMode(true);
    process.stdout.write(ENTER);
    redraw();
  }

  function release(): void {
    process.stdout.write(LEAVE);
    keys?.setRawMode(false);
  }

  function suspend(): void {
    release();
    // This returns when the shell continues the program.
    process.kill(0, "SIGTSTP");
    take();
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    stopWatchingExit();
    process.off("uncaughtException", close);
    process.stdout.off("resize", redraw);
    keys?.off("keypress", onKeypress).pause();
    release();
    releaseInput(keys);
    scene.onClose();
    resolve();
  }

  const stopWatchingExit = onExit(close);
  // Ahead of the handler that prints the error, which would be lost with the second screen.
  process.prependListener("uncaughtException", close);
  process.stdout.on("resize", redraw);
  if (keys) emitKeypressEvents(keys);
  keys?.on("keypress", onKeypress).resume();
  return new Promise<void>((done) => {
    resolve = done;
    take();
  }).finally(close);
}

export type KeyHelp = readonly (readonly [key: string, action: string])[];

/** `z undo  y redo`, on as many lines as the width needs. */
export function keyHelp(keys: KeyHelp, columns: number): string[] {
  const lines: string[] = [];
  let room = 0;
  for (const [key, action] of keys) {
    const width = key.length + action.length + 3;
    if (width > room + 2) {
      lines.push("");
      room = columns;
    }
    lines[lines.length - 1] += `${paint(key, "bold")} ${paint(action, "dim")}  `;
    room -= width;
  }
  return lines;
}
