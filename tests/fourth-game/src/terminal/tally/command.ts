import type { Command } from "commander";
import { print } from "../io/output.ts";

export function defineTally(program: Command): void {
  program.command("tally").action(() => print("Count from 1 to the goal."));
}
