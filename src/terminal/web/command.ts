import type { Command } from "commander";
import { examples, wholeNumber } from "../io/arguments.ts";

/** TROV on a telephone's keys. */
export const DEFAULT_PORT = 8768;
/** A browser keeps saved games by port, so neighbours are tried first: the same one is likely to be free next time. */
const NEIGHBOURS_TRIED = 20;

export function defineWeb(program: Command): void {
  program
    .command("web")
    .description("play all three games in the browser")
    .option(
      "--port <number>",
      `listen on this port; 0 means any free port (default: the first free one from ${DEFAULT_PORT})`,
      wholeNumber({ least: 0, most: 65_535 }),
    )
    .option("--no-open", "only print the address")
    .addHelpText(
      "after",
      examples([
        ["trove web", "serve the app and open it"],
        ["trove web --port 3000 --no-open", "serve it at http://127.0.0.1:3000/"],
      ]),
    )
    .action(async ({ port, open }: { port?: number; open: boolean }) => {
      const usual = Array.from({ length: NEIGHBOURS_TRIED }, (_, index) => DEFAULT_PORT + index);
      await (await import("./run.ts")).run(port === undefined ? [...usual, 0] : [port], open);
    });
}
