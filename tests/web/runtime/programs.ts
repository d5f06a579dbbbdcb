import { readFileSync } from "node:fs";
import { unwrap } from "../../../src/core/problem.ts";
import { readGame } from "../../../src/games/catalogue.ts";
import { oneFile } from "../../../src/web/runtime/code.ts";

export const python = (source, given?) => oneFile("python", source, given);
export const javascript = (source, given?) => oneFile("javascript", source, given);
/** The first file is the entry point. */
export const folder = (texts) => {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
  return { language: files[0].path.endsWith(".py") ? "python" : "javascript", entry: files[0].path, files };
};
/** Breakpoints in the entry point. */
export const linesOf = ({ entry }, ...lines) => lines.map((line) => ({ file: entry, line }));
export const codeOf = (path) => (path.endsWith(".py") ? python : javascript)(readFileSync(path, "utf8"));

export const CORRIDOR = unwrap(readGame("******\n*@  $*\n******\n"));

export const printed = ({ pieces }, wanted = "output") =>
  pieces.flatMap(({ stream, text }) => (stream === wanted ? text : [])).join("");
