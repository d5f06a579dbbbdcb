import { History } from "../../core/history.ts";
import { type Problem, unwrap } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import { describeAgainstPar, type Solution } from "../../core/solution.ts";
import { counted, formatNumber, printable } from "../../core/text.ts";
import { usageError } from "../io/arguments.ts";
import { keyboard } from "../io/input.ts";
import { isInteractive, paint, printStyled } from "../io/output.ts";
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

export interface PlaySetting {
  readonly title: string;
  readonly saveFile?: SaveFile;
  /** Of the level's file. The second screen hides what was printed before. */
  readonly warnings?: readonly Problem[];
}

/** In a window lower than this, the help gives way to the board. */
const ROWS_FOR_WHOLE_HELP = 16;

export function requireTerminal(hasLevelOnInput: boolean): void {
  if (isInteractive() && (hasLevelOnInput ? keyboard() : process.stdin.isTTY)) return;
  throw usageError("--keys needs a terminal. Leave it out to play line by line.");
}

export async function playWithKeys<Level, State, Move extends string>(
  game: Playable<Level, State, Move>,
  start: Playthrough<Level, Move>,
  { title, saveFile, warnings = [] }: PlaySetting,
): Promise<void> {
  let history = unwrap(History.of(game.rules, start));
  let notice = warnings[0]?.message ?? "";
  let par: Solution | undefined;
  const coach = new Coach(game.saved(start));

  function goTo(next: typeof history): void {
    history = next;
    saveFile?.update(() => game.saved(next));
  }

  function play(move: Move): void {
    const played = history.play(move);
    if (played.ok) goTo(played.value);
    else notice = played.problem.message;
  }

  function undo(): void {
    if (history.canUndo) goTo(history.undo());
    else notice = "There is nothing to undo.";
  }

  function redo(): void {
    if (history.canRedo) goTo(history.redo());
    else notice = "There is nothing to redo.";
  }

  /** The saved game stays until the next move, so a slip of the finger loses nothing. */
  function restart(): void {
    history = history.restart();
    notice = history.canRedo ? "Back at the start. y redoes your moves." : "";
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
    notice = "";
    if (move) play(move);
    else if (key === "z" || key === "backspace") undo();
    else if (key === "y") redo();
    else if (key === "s") restart();
    else if (key === "h" && history.outcome === "playing") void giveHint(screen);
    else if (key === "q" || key === "escape") screen.close();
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
          ...keyHelp([...game.keys, ...COMMON_KEYS], columns).slice(rows < ROWS_FOR_WHOLE_HELP ? -1 : 0),
        ];
        const picture = game.draw(history, { rows: rows - footer.length - 1, columns });
        return [`${paint(printable(title), "bold")}  ${describePar(par)}`, ...picture, ...footer];
      },
      onKey: (key) => onKey(key, screen),
    };
  }).finally(() => coach.dismiss());
  const tip = saveFile || history.length === 0 ? "" : " With --save FILE a game is kept for later.";
  printStyled([result() || `Stopped after ${counted(history.length, "move")}.${tip}`]);
}

function describePar(par: Solution | undefined): string {
  if (!par) return "Finding par…";
  if (par.status === "unsolvable") return paint("Cannot be won", "red");
  return `${par.status === "optimal" ? "Par" : "Best found"} ${formatNumber(par.length)}`;
}
