// Makes Python written for one system's console behave the same under the marker, on any system.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawsWithCursor, type Source, stemOf } from "../../submission/sources.ts";
import type { Project } from "../../toolchain.ts";
import STAND_IN_SOURCE from "./trove_console.py?raw";

/** Clearing the screen and pausing do something else on each system, and are no part of any dialogue. */
const CONSOLE_COMMAND = /(?<![\w.])(?:os\.)?system\( *["'](cls|clear|pause)\b(?:[^()\n]|\([^()\n]*\))*\)/gi;
const CLEAR = String.raw`print(end="\033[2J\033[H")`;
const IMPORT = /(?<=(?:^|[:;])[ \t]*)(?:from +\w+(?= +import\b)|import +[\w., ]+)/gm;
const CONSOLE_MODULES = ["msvcrt", "winsound", "termios", "tty"];
/** It has a name of its own, because Python's library takes any `msvcrt` for a sign of Windows. */
const STAND_IN = "trove_console";

/** Rewrites the sources, whose imports start from `importRoot`. Every line keeps its number. */
export function imitateConsole(project: Project, parts: readonly Source[], importRoot: string): void {
  const modules = CONSOLE_MODULES.filter((name) => !parts.some(({ path }) => stemOf(path) === name));
  const withStandIn = (statement: string) =>
    statement.replace(/(?<=^\w+ +|, *)(\w+)(?![\w.])( +as\b)?/g, (whole, name: string, as?: string) => {
      if (!modules.includes(name)) return whole;
      return STAND_IN + (as ?? (statement.startsWith("from") ? "" : ` as ${name}`));
    });
  const clear = drawsWithCursor(parts) ? CLEAR : "0";
  for (const { path, text, bare } of parts) {
    const portable = text
      .replace(IMPORT, (statement, at: number) =>
        bare[at] === text[at] ? withStandIn(statement) : statement,
      )
      .replace(CONSOLE_COMMAND, (_, command: string) => (/pause/i.test(command) ? "0" : clear));
    writeFileSync(join(project.root, path), portable);
    if (portable.includes(STAND_IN))
      writeFileSync(join(project.root, importRoot, `${STAND_IN}.py`), STAND_IN_SOURCE);
  }
}
