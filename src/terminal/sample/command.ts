import type { Command } from "commander";
import { examples } from "../io/arguments.ts";
import { portOption } from "../server/command.ts";

export function defineSample(program: Command): void {
  const sample = program
    .command("sample")
    .description("try marking, or the server, on a sample class")
    .addHelpText(
      "after",
      examples([
        ["trove sample mark", "mark the class, and write its feedback and its gradebook"],
        ["trove sample server", "start a server that has the class"],
      ]),
    );
  sample
    .command("mark")
    .description("mark the sample class as a download")
    .argument("[folder]", "where to write the results", "sample-marks")
    .action(async (folder) => (await import("./mark.ts")).run(program, folder));
  sample
    .command("server")
    .description("start a server that has the sample class")
    .argument("[folder]", "where the server keeps its data", "sample-server")
    .addOption(portOption())
    .action(async (folder, { port }) => (await import("./server.ts")).run(folder, port));
}
