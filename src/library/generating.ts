import { unwrap } from "../core/problem.ts";
import { type GameFile, makeGameFile } from "../games/catalogue.ts";
import { canGenerate, generateLevel, type LevelRequest } from "../games/generate.ts";
import type { HuntFile } from "../games/hunt/file.ts";
import type { PacmanFile } from "../games/pacman/file.ts";
import type { StonesFile } from "../games/stones/file.ts";
import { badOption } from "./input.ts";

/** The level that `trove generate` writes for the same options. */
export function generate(request: LevelRequest & { readonly game: "pacman" }): PacmanFile;
export function generate(request: LevelRequest & { readonly game: "hunt" }): HuntFile;
export function generate(request: LevelRequest & { readonly game: "stones" }): StonesFile;
export function generate(request: LevelRequest): GameFile;
export function generate(request: LevelRequest): GameFile {
  if (!canGenerate(request?.game)) throw badOption("game", '"stones", "pacman" or "hunt"');
  return makeGameFile(unwrap(generateLevel(request)));
}
