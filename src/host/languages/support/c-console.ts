// Makes code written for a console on Windows behave the same under the marker, on any system.
import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { IS_WINDOWS } from "../../process-tree.ts";
import { drawsWithCursor, nearest, type Source } from "../../submission/sources.ts";
import { OUTPUT_FOLDER, type Project, writeOutput } from "../../toolchain.ts";
import CONIO_H from "./conio.h?raw";
import CONSOLE_C from "./console.c?raw";
import CONSOLE_H from "./console.h?raw";
import WINDOWS_H from "./windows.h?raw";

export const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
const WINDOWS_HEADERS = IS_WINDOWS ? [] : ["windows.h", "tchar.h"];
const PRECOMPILED_HEADERS = ["stdafx.h", "pch.h"];

export const CONSOLE_HEADERS = ["-iquote", OUTPUT_FOLDER, "-include", `${OUTPUT_FOLDER}/console.h`];

/** Rewrites the sources, and gives what the compiler's command needs besides them. */
export function imitateConsole(project: Project, parts: readonly Source[]): string[] {
  for (const part of parts) writeFileSync(join(project.root, part.path), portable(part, parts));
  writeOutput(project, "console.c", CONSOLE_C);
  writeOutput(project, "console.h", CONSOLE_H);
  writeOutput(project, "trove-conio.h", CONIO_H);
  writeOutput(project, "trove-windows.h", WINDOWS_H);
  return [`${OUTPUT_FOLDER}/console.c`, ...CONSOLE_HEADERS];
}

/** As on Windows, where letter case and the kind of slash make no difference. */
export function findIncluded({ path }: Source, name: string, sources: readonly Source[]): Source | undefined {
  const file = posix.basename(name.replaceAll("\\", "/")).toLowerCase();
  return nearest(
    path,
    sources.filter((other) => posix.basename(other.path).toLowerCase() === file),
  );
}

const CONSOLE_COMMAND =
  /(?:\bstd::|::)?\bsystem[ \t]*\([ \t]*"[ @]*(?:cls|clear|pause|color|title|chcp|mode)\b[^"\n]*"[ \t]*\)/gi;
const DISCARD_INPUT = /(?:\bstd::)?\b(?:fflush|rewind)[ \t]*\([ \t]*stdin[ \t]*\)/g;

/** The source as it has to be to do here what it does in a console on Windows. Every line keeps its number. */
function portable(source: Source, parts: readonly Source[]): string {
  const text = source.text.replace(INCLUDE, (line, name: string) => {
    const own = findIncluded(source, name, parts);
    const file = name.toLowerCase();
    if (own && (line.endsWith('"') || !/^(std|string|time|math|ctype)/.test(file))) {
      return `#include "${posix.relative(posix.dirname(source.path), own.path)}"`;
    }
    // On Windows too, where the real one reads the keyboard and not standard input.
    if (file === "conio.h") return '#include "trove-conio.h"';
    if (WINDOWS_HEADERS.includes(file)) return '#include "trove-windows.h"';
    return PRECOMPILED_HEADERS.includes(file) ? "#include <stdio.h>" : line;
  });
  const clear = drawsWithCursor(parts) ? "trove_clear_screen()" : "(0)";
  return text
    .replace(CONSOLE_COMMAND, (call) => (/"[ @]*(cls|clear)/i.test(call) ? clear : "(0)"))
    .replace(/(?:::)?\bSetConsoleCursorPosition\b/g, "trove_set_cursor")
    .replace(DISCARD_INPUT, "trove_discard_input()")
    .replace(/(?<![\w.>*])(?:std::)?gets[ \t]*\(/g, "trove_gets(")
    .replace(/\bsprintf_s(\([^,()\n]*,[ \t]*")/g, "sprintf$1")
    .replace(/\bvoid([ \t]+main[ \t]*\()/, source.language === "c" ? "$&" : "int$1");
}
