#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { ProblemError } from "../core/problem.ts";
import { defineAssignment } from "./assignment/command.ts";
import { defineBot } from "./bot/command.ts";
import { defineGenerate } from "./generate/command.ts";
import { defineInspect } from "./inspect/command.ts";
import { examples } from "./io/arguments.ts";
import { withDashes } from "./io/dashes.ts";
import { EXIT, endQuietlyOnClosedPipe, warn } from "./io/output.ts";
import { defineMark } from "./mark/command.ts";
import { defineRecord } from "./record/command.ts";
import { defineReplay } from "./replay/command.ts";
import { defineSample } from "./sample/command.ts";
import { defineSearch } from "./search/command.ts";
import { defineServer } from "./server/command.ts";
import { defineSolve } from "./solve/command.ts";
import { defineSubmit } from "./submit/command.ts";
import { TERMINAL_GAMES } from "./views.ts";
import { defineWeb } from "./web/command.ts";

/** Each only describes its command, and loads the code that runs it when it is chosen. */
const COMMANDS = [
  defineWeb,
  ...Object.values(TERMINAL_GAMES).map(({ define }) => define),
  defineInspect,
  defineSolve,
  defineSearch,
  defineReplay,
  defineGenerate,
  defineMark,
  defineAssignment,
  defineRecord,
  defineServer,
  defineSubmit,
  defineSample,
  defineBot,
];

const HELP = `${examples([
  ["trove web", "play all three games in the browser"],
  ["trove pacman --keys", "play full-screen with the arrow keys"],
  ["trove pacman maze.txt --save game.json", "play your own map, and keep the game"],
  ["trove hunt hunt-2", "watch two robots collect a wishlist"],
  ["trove solve maze.txt", "find par, the fewest moves that win"],
  ["trove search rings --method bfs", "watch a search find a ghost"],
  ["trove generate pacman --difficulty hard", "make a new map"],
  ["trove mark stones", "mark the Stones homework in this folder"],
  ["trove sample mark", "try marking on a sample class"],
  ["trove assignment new", "set homework of your own"],
  ["trove server start class", "let a class hand in, and get marks at once"],
  ["trove bot --suite pacman -- python3 bot.py", "race your bot against par"],
])}

FILE is a Pacman map, a .lay layout, a game file, - for standard input, or a
built-in level such as courtyard, rings, caverns, hunt-1, hunt-2 or hunt-3.
For a command's options and examples: trove help COMMAND`;

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ran : EXIT.badInput;
    return;
  }
  const cause = error instanceof Error ? error.message : String(error);
  warn(
    error instanceof ProblemError ? `error: ${cause}` : `error: Something unexpected went wrong: ${cause}`,
  );
  process.exitCode = EXIT.badInput;
}

endQuietlyOnClosedPipe();
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

/** Runs the command in `process.argv`. It is exported so that tests can run many commands in one process. */
export async function main(): Promise<void> {
  const program = new Command("trove")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(...text.trimEnd().split("\n")) })
    .addHelpText("after", HELP);
  for (const define of COMMANDS) define(program);
  if (process.argv.length <= 2) return program.outputHelp();
  try {
    process.argv = [...process.argv.slice(0, 2), ...(await withDashes(program, process.argv.slice(2)))];
    await program.parseAsync();
  } catch (error) {
    report(error);
  }
}

void main();
