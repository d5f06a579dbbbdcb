import { readFileSync } from "node:fs";
import { unwrap } from "../../../src/core/problem.ts";
import { readGame } from "../../../src/games/catalogue.ts";

export const python = (source, files) => ({ language: "python", source, files });
export const javascript = (source, files) => ({ language: "javascript", source, files });
export const codeOf = (path) => (path.endsWith(".py") ? python : javascript)(readFileSync(path, "utf8"));

export const CORRIDOR = unwrap(readGame("******\n*@  $*\n******\n"));

export const printed = ({ pieces }, wanted = "output") =>
  pieces.flatMap(({ stream, text }) => (stream === wanted ? text : [])).join("");
