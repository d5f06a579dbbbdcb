import { type Direction, isDirection } from "../../core/grid.ts";
import { History } from "../../core/history.ts";
import { ProblemError, unwrap } from "../../core/problem.ts";
import { counted, listed, quote } from "../../core/text.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { pacmanRules } from "../../games/pacman/rules.ts";
import { drawMap, openChoices, positionLines, statusLine } from "../../games/pacman/text.ts";
import type { Prompter } from "../io/input.ts";
import { print, printStyled, warn } from "../io/output.ts";
import type { SaveFile } from "../io/save-file.ts";
import { paintMap } from "../screen/symbols.ts";

/** The assignment's menu, until E or the end of the input. `nextMap` loads the map for S. */
export async function playDialogue(
  prompter: Prompter,
  start: SavedPacman,
  nextMap: () => Promise<SavedPacman | undefined>,
  saveFile?: SaveFile,
): Promise<void> {
  let game = unwrap(History.of(pacmanRules, start));

  function printMap(): void {
    printStyled(paintMap(drawMap(game.level, game.state)));
  }

  function printMenu(): void {
    if (game.outcome === "won") {
      print(
        game.length > 0
          ? `You touched every ghost in ${counted(game.length, "move")}. You win!`
          : "No ghost is left: this map is already won.",
      );
    }
    print("", ...openChoices(game.state).map(({ key, label }) => `${label} (${key})`));
  }

  function printOpening(): void {
    printMap();
    print(...positionLines(game.level, game.state));
    if (game.length > 0) print(statusLine(game.state, game.length));
    printMenu();
  }

  async function startAgain(): Promise<void> {
    try {
      const next = await nextMap();
      if (!next) return;
      game = History.start(pacmanRules, next.level);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      warn(`error: ${error.message}`, "The game in progress stays.");
      return;
    }
    print("");
    printOpening();
  }

  function move(direction: Direction): void {
    if (game.outcome === "won") {
      print("The game is over, so you cannot move. Choose S, P or E.");
      return;
    }
    const played = game.play(direction);
    if (played.ok) {
      game = played.value;
      saveFile?.update(() => ({ game: "pacman", level: played.value.level, moves: played.value.moves }));
    }
    // Piped input leaves the prompt's line open, and the map needs lines of its own.
    print("");
    printMap();
    print(...(played.ok ? [] : [played.problem.message]), statusLine(game.state, game.length));
    if (game.state.ghostsLeft === 0) printMenu();
  }

  printOpening();
  while (true) {
    const keys = openChoices(game.state).map(({ key }) => key);
    const answer = await prompter.askOrEnd(`Choose (${keys.join("/")}): `);
    const choice = answer?.trim().toUpperCase() ?? "E";
    if (choice === "E") return;
    if (choice === "S") await startAgain();
    else if (isDirection(choice)) move(choice);
    else if (choice === "P") {
      print("");
      printMap();
      print(...positionLines(game.level, game.state), statusLine(game.state, game.length));
    } else
      warn(
        `${choice && `${quote(answer ?? "")} is not on the menu. `}Type one letter: ${listed(keys, "or")}.`,
      );
  }
}
