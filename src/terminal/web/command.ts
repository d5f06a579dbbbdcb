import type { Command } from "commander";
import { examples, wholeNumber } from "../io/arguments.ts";
import { DEFAULT_PORT } from "./port.ts";

export interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
}

export function defineWeb(program: Command): void {
  program
    .command("web")
    .description("play all three games in the browser")
    .option(
      "--port <number>",
      `listen on this port, or on any free one for 0 (default: the first free one from ${DEFAULT_PORT})`,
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
    .action(async (options: WebOptions) => (await import("./run.ts")).run(options));
}
