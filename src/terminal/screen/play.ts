import { History } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import { counted, formatNumber, printable } from "../../core/text.ts";
import { describeAgainstPar, type Solution } from "../../games/solve.ts";
import { usageError } from "../io/arguments.ts";
import { isInteractive, paint } from "../io/colour.ts";
import { keyboard } from "../io/keyboard.ts";
import { printStyled } from "../io/output.ts";
import type { SaveFile } from "../io/save-file.ts";
import { Coach, type PlayedGame } from "./coach.ts";
import { keyHelp, type Screen, showScene } from "./screen.ts";
import type { View } from "./view.ts";

/** What `--keys` play needs to know of a game. */
export interface Playable<Level, State, Move extends string> extends View<Level, State, Move> {
  readonly movesByKey: ReadonlyMap<string, Move>;
  readonly keys: readonly (readonly [key: string, action: string])[];
  /** What follows `Hint:`, for each move. */
  readonly advice: Readonly<Record<string, string>>;
  readonly endings: Readonly<Record<string, string>>;
  saved(playthrough: Playthrough<Level, Move>): PlayedGame;
}

const COMMON_KEYS = [
  ["z", "undo"],
  ["y", "redo"],
  ["s", "start again"],
  ["h", "hint"],
  ["q", "quit"],
] as const;

export function requireTerminal(hasLevelOnInput: boolean): void {
  if (isInteractive() && (hasLevelOnInput ? keyboard() : process.stdin.isTTY)) return;
  throw usageError("--keys needs a terminal. Leave it out to play line by line.");
}

export async function playWithKeys<Level, State, Move extends string>(
  game: Playable<Level, State, Move>,
  start: Playthrough<Level, Move>,
  title: string,
  saveFile?: SaveFile,
): Promise<void> {
  let history = unwrap(History.of(game.rules, start));
  let notice = "";
  let par: Solution | undefined;
  const coach = new Coach(game.saved(start));

  function change(next: typeof history, whyNot: string): void {
    if (next.length === history.length) notice = whyNot;
    else saveFile?.update(() => game.saved(next));
    history = next;
  }

  async function giveHint(screen: Screen): Promise<void> {
    const asked = history;
    notice = "Thinking…";
    const hint = await coach.hint(game.saved(asked));
    if (history !== asked) return;
    if ("reason" in hint) notice = hint.reason;
    else notice = `Hint: ${game.advice[hint.move]}${hint.isProven ? "" : " (the best found, not proven)"}.`;
    screen.redraw();
  }

  function onKey(key: string, screen: Screen): void {
    const move = game.movesByKey.get(key);
    const played = move && history.play(move);
    notice = played && !played.ok ? played.problem.message : "";
    if (played?.ok) change(played.value, "");
    else if (key === "z" || key === "backspace") change(history.undo(), "There is nothing to undo.");
    else if (key === "y") change(history.redo(), "There is nothing to redo.");
    else if (key === "s") change(history.restart(), "This is the start.");
    else if (key === "h" && history.outcome === "playing") void giveHint(screen);
    else if (key === "q" || key === "e" || key === "escape") screen.close();
  }

  function result(): string {
    const { outcome, length } = history;
    if (outcome === "playing") return "";
    const ending = paint(game.endings[outcome], outcome === "won" ? "green" : "red", "bold");
    if (!par || par.bound === null) return `${ending} ${counted(length, "move")}.`;
    if (outcome === "won" && par.status !== "unsolvable")
      return `${ending} ${describeAgainstPar(length, par)}`;
    return `${ending} ${counted(length, "move")} made; the shortest win takes ${par.bound}.`;
  }

  await showScene((screen) => {
    void coach.par.then((solution) => {
      par = solution;
      screen.redraw();
    });
    return {
      draw({ rows, columns }) {
        const footer = [
          result() || paint(notice, "cyan"),
          ...keyHelp([...game.keys, ...COMMON_KEYS], columns),
        ];
        const picture = game.draw(history, { rows: rows - footer.length - 1, columns });
        return [`${paint(printable(title), "bold")}  ${describePar(par)}`, ...picture, ...footer];
      },
      onKey: (key) => onKey(key, screen),
    };
  }).finally(() => coach.dismiss());
  printStyled([result() || `Stopped after ${counted(history.length, "move")}.`]);
}

function describePar(par: Solution | undefined): string {
  if (!par) return "Finding par…";
  if (par.status === "unsolvable") return paint("Cannot be won", "red");
  return `${par.status === "optimal" ? "Par" : "Best found"} ${formatNumber(par.length)}`;
}
