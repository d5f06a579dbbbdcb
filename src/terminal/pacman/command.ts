import type { Command } from "commander";
import { examples, onDemand, withPlayOptions } from "../io/arguments.ts";

export function definePacman(program: Command): void {
  withPlayOptions(program.command("pacman"))
    .description("play Pacman: touch every ghost in the maze")
    .argument("[map]", "a map's file, or a built-in map's name or number")
    .addHelpText(
      "after",
      examples([
        ["trove pacman", "the menu, on the first built-in map"],
        ["trove pacman rings --keys", "full-screen, with undo and hints"],
        ["trove pacman maze.txt --save game.json", "your own map, saved as you go"],
        ["trove pacman --load game.json --save game.json", "go on with that game"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
