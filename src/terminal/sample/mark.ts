import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { withFileErrors } from "../../host/files.ts";
import { openHost } from "../../host/host.ts";
import { warn } from "../io/output.ts";
import { inSample } from "../io/package.ts";

/** Runs the same command that a teacher would type, and shows it. */
export async function run(program: Command, folder: string): Promise<void> {
  const host = openHost({ sandbox: "if-possible" });
  // These programs are our own, so they may run where there is no sandbox.
  const unconfined = host.sandbox ? [] : ["--no-sandbox"];
  host.close();
  const words = (input: (name: string) => string, output: (name: string) => string) => [
    ...["mark", input("assignment.yaml"), "--each", input("submissions"), "--roster", input("roster.csv")],
    ...["--due", "2026-10-02T11:00", "--reports", output("feedback"), "--gradebook", output("marks.csv")],
  ];
  warn(`The sample class is in ${inSample("")}. In that folder, a teacher would type:`, "");
  warn(`  trove ${words(String, String).join(" ")}`, "");
  withFileErrors(folder, "Cannot make this folder.", () => mkdirSync(folder, { recursive: true }));
  const command = [...words(inSample, (name) => join(folder, name)), ...unconfined];
  await program.parseAsync(command, { from: "user" });
}
