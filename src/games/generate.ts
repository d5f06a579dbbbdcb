import { fail, ok, type Result } from "../core/problem.ts";
import { counted } from "../core/text.ts";
import { levelText } from "./catalogue.ts";
import type { SavedHunt } from "./hunt/file.ts";
import { generateHunt, type HuntRequest } from "./hunt/generate.ts";
import type { SavedPacman } from "./pacman/file.ts";
import { generatePacman, type PacmanRequest } from "./pacman/generate.ts";
import type { SavedStones } from "./stones/file.ts";
import { generateStones, type StonesRequest } from "./stones/puzzle/generate.ts";

export type LevelRequest =
  | ({ readonly game: "stones" } & StonesRequest)
  | ({ readonly game: "pacman" } & PacmanRequest)
  | ({ readonly game: "hunt" } & HuntRequest);

export type GeneratedLevel = SavedPacman | SavedHunt | SavedStones;

/** After so many repeats in a row, the request is taken to have no more levels. */
const MOST_REPEATS = 200;

const GENERATORS = { pacman: generatePacman, hunt: generateHunt, stones: generateStones };

export function canGenerate(game: unknown): game is keyof typeof GENERATORS {
  return Object.keys(GENERATORS).some((name) => name === game);
}

export function generateLevel({ game, ...request }: LevelRequest): Result<GeneratedLevel> {
  return GENERATORS[game](request);
}

/** Levels that all differ. The first ones stay the same when more are asked for. */
export function generateSet(request: LevelRequest, count: number): Result<GeneratedLevel[]> {
  const levels = new Map<string, GeneratedLevel>();
  for (let drawn = 1, repeats = 0; levels.size < count; drawn++) {
    const level = generateLevel({ ...request, seed: `${request.seed}/${drawn}` });
    if (!level.ok) return level;
    const text = levelText(level.value);
    repeats = levels.has(text) ? repeats + 1 : 0;
    levels.set(text, level.value);
    if (repeats > MOST_REPEATS) {
      const message = `Found only ${counted(levels.size, "different level")} of this kind. Ask for fewer levels, or for larger ones.`;
      return fail("impossible-request", message, { field: "count" });
    }
  }
  return ok([...levels.values()]);
}
