import { homedir } from "node:os";
import { basename } from "node:path";
import { type Direction, isDirection } from "../../core/grid.ts";
import { History } from "../../core/history.ts";
import { ProblemError, unwrap, usageError, type Warned } from "../../core/problem.ts";
import { counted, listed, quote } from "../../core/text.ts";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { printedRows } from "../../games/pacman/map/print.ts";
import { readMap } from "../../games/pacman/map/read.ts";
import { pacmanRules } from "../../games/pacman/rules.ts";
import { drawMap, openChoices, positionLines, statusLine } from "../../games/pacman/text.ts";
import { levelSource, type PlayOptions } from "../io/arguments.ts";
import { loadGameOf, STANDARD_INPUT, sourceName, startingPoint } from "../io/files.ts";
import { converse, keyboard, type Prompter } from "../io/input.ts";
import { print, printStyled, warn } from "../io/output.ts";
import { SaveFile } from "../io/save-file.ts";
import { playWithKeys, requireTerminal } from "../screen/play.ts";
import { paintMap } from "../screen/symbols.ts";
import { pacmanView } from "./view.ts";

export async function run(map: string | undefined, options: PlayOptions): Promise<void> {
  const source = levelSource(map, options);
  const isPiped = source === STANDARD_INPUT;
  if (options.keys) requireTerminal(isPiped);
  const saveFile = SaveFile.open(options, map);
  const loaded = await loadMap(source ?? "1");
  const start = startingPoint(loaded, map);
  saveFile?.begin(start);

  if (options.keys) {
    const name = basename(sourceName(source ?? BUILT_IN_MAPS[0].name));
    return playWithKeys(pacmanView, start, { title: `Pacman: ${name}`, saveFile, warnings: loaded.warnings });
  }
  const input = isPiped && process.stdout.isTTY ? keyboard() : undefined;
  await converse({ echo: options.echo, input }, (prompter) => {
    const nextMap = async () => {
      if (source === undefined) return askForMap(prompter);
      return isPiped ? loaded : loadMap(source);
    };
    return playDialogue(prompter, start, nextMap, saveFile);
  });
}

/** A built-in map by its number, or else whatever any other command would load. */
async function loadMap(source: string): Promise<Warned<SavedPacman>> {
  const builtIn = BUILT_IN_MAPS.find((_, index) => source === String(index + 1));
  return builtIn ? unwrap(readMap(builtIn.text)) : loadGameOf("pacman", source);
}

/** Gives nothing at the end of the input. */
async function askForMap(prompter: Prompter): Promise<SavedPacman | undefined> {
  prompter.print(
    "",
    ...BUILT_IN_MAPS.map(({ name, description }, index) => `${index + 1}. ${name}: ${description}`),
  );
  const answer = await prompter.askOrEnd(`Map number (1-${BUILT_IN_MAPS.length}) or file name: `);
  if (answer === undefined) return undefined;
  // No shell reads this line, but people type it as for one; and a file dragged in arrives in quotes.
  const source = answer
    .trim()
    .replace(/^(["'])(.+)\1$/, "$2")
    .replace(/^~(?=\/)/, homedir);
  if (source === "" || source === STANDARD_INPUT)
    throw usageError("You did not choose a map. Type a number or a file name.");
  return loadMap(source);
}

/** The assignment's menu, until E or the end of the input. `nextMap` loads the map for S. */
async function playDialogue(
  prompter: Prompter,
  start: SavedPacman,
  nextMap: () => Promise<SavedPacman | undefined>,
  saveFile?: SaveFile,
): Promise<void> {
  let game = unwrap(History.of(pacmanRules, start));

  function printMap(): void {
    printStyled(paintMap(printedRows(drawMap(game.level, game.state))));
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
      warn(`error: ${error.message}`, "Your current game is not changed.");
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
