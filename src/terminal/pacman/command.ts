import type { Command } from "commander";
import { examples, onDemand, withPlayOptions } from "../io/arguments.ts";

export function definePacman(program: Command): void {
  withPlayOptions(program.command("pacman"))
    .description("play Pacman: touch every ghost in the maze")
    .argument("[map]", "a map's file, or a built-in map's name or number")
    .addHelpText(
      "after",
      examples([
        ["trove pacman", "play the first built-in map, with the menu"],
        ["trove pacman rings --keys", "full-screen, with undo and hints"],
        ["trove pacman maze.txt --save game.json", "play your own map, and save each move"],
        ["trove pacman --load game.json --save game.json", "continue that game"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
