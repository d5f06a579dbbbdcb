import { Attempt } from "../../core/attempt.ts";
import type { Par } from "../../core/par.ts";
import { type Problem, usageError } from "../../core/problem.ts";
import { describeAgainstPar } from "../../core/solution.ts";
import { counted, formatNumber, printable } from "../../core/text.ts";
import { definitionOf, type SavedGame, withHint, withMoves } from "../../games/catalogue.ts";
import { keyboard, releaseInput } from "../io/input.ts";
import { isInteractive, paint, printStyled } from "../io/output.ts";
import type { SaveFile } from "../io/save-file.ts";
import { solveInBackground } from "../solve/solver.ts";
import { keyHelp, type Screen, showScene } from "./screen.ts";
import type { ViewWithKeys } from "./view.ts";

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
  const keys = hasLevelOnInput || process.stdin.isTTY ? keyboard() : undefined;
  releaseInput(keys);
  if (keys && isInteractive()) return;
  throw usageError("--keys needs a terminal. Leave it out to play line by line.");
}

export async function playWithKeys(
  view: ViewWithKeys,
  start: SavedGame,
  { title, saveFile, warnings = [] }: PlaySetting,
): Promise<void> {
  const game = definitionOf(start);
  let screen: Screen | undefined;
  /** The terminal's own remark, until the next key. */
  let notice: string | undefined = warnings[0]?.message;
  const attempt = new Attempt(game, start, {
    usedHint: start.usedHint,
    solve: ({ moves }, { seconds, signal }) =>
      solveInBackground(withMoves(start, moves), { seconds, signal }),
    onChange(event) {
      const { history } = attempt.state;
      // A restart leaves the saved game until the next move, so a slip of the finger loses nothing.
      if (event === "restarted")
        notice = history.canRedo ? "Back at the start. Press y to redo your moves." : "";
      else if (event === "par" || event === "remark") screen?.redraw();
      else saveFile?.update(() => withHint(withMoves(start, history.moves), attempt.state.usedHint));
    },
  });

  function onKey(key: string): void {
    const move = view.movesByKey.get(key);
    notice = undefined;
    if (move) attempt.play(move);
    else if (key === "z" || key === "backspace") attempt.undo();
    else if (key === "y") attempt.redo();
    else if (key === "s") attempt.restart();
    else if (key === "h") attempt.hint();
    else if (key === "q" || key === "escape") screen?.close();
  }

  function result(): string {
    const { outcome, length } = attempt.state.history;
    if (outcome === "playing") return "";
    const par = attempt.par.state.solution;
    const isWon = outcome === game.win;
    const ending = paint(view.endings[outcome], isWon ? "green" : "red", "bold");
    if (!par || par.bound === null) return `${ending} ${counted(length, "move")}.`;
    if (isWon && par.status !== "unsolvable") return `${ending} ${describeAgainstPar(length, par)}`;
    // A hunt's par need not be a win, and its bound may be 0.
    if ("count" in par)
      return `${ending} ${counted(length, "move")} made; the best plan found collects ${counted(par.count, "treasure")} in ${par.length}.`;
    return `${ending} ${counted(length, "move")} made; the shortest win takes ${par.bound}.`;
  }

  await showScene((opened) => {
    screen = opened;
    attempt.par.start();
    return {
      draw({ rows, columns }) {
        const { history, remark } = attempt.state;
        const footer = [
          result() || paint(notice ?? remark?.text ?? "", "cyan"),
          ...keyHelp([...view.keys, ...COMMON_KEYS], columns).slice(rows < ROWS_FOR_WHOLE_HELP ? -1 : 0),
        ];
        const picture = view.draw(history, { rows: rows - footer.length - 1, columns });
        return [
          `${paint(printable(title), "bold")}  ${describePar(attempt.par.state)}`,
          ...picture,
          ...footer,
        ];
      },
      onKey,
      onClose: () => attempt.close(),
    };
  });
  const { length } = attempt.state.history;
  const tip = saveFile || length === 0 ? "" : " Next time, add --save FILE to keep the game.";
  printStyled([result() || `Stopped after ${counted(length, "move")}.${tip}`]);
}

function describePar({ phase, solution }: Par): string {
  if (!solution) return phase === "failed" ? "No par: the solver failed" : "Finding par…";
  if (solution.status === "unsolvable") return paint("Cannot be won", "red");
  return `${solution.status === "optimal" ? "Par" : "Best found"} ${formatNumber(solution.length)}`;
}
