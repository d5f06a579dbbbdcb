import {
  describeProblem,
  fail,
  ok,
  ProblemError,
  type Result,
  unwrap,
  type Warned,
} from "../core/problem.ts";
import { quote } from "../core/text.ts";
import {
  type GameFile,
  makeGameFile,
  parseGameFile,
  readGame as readSaved,
  type SavedGame,
} from "../games/catalogue.ts";

/** A game file as an object, or the text or bytes of a game file, a Pacman map or a layout. */
export type GameInput = GameFile | string | Uint8Array;

function read(input: unknown): Result<Warned<SavedGame>> {
  if (typeof input === "string" && /^[\w/\\][\w./\\:-]*$/.test(input)) {
    return fail("file-name", `${quote(input)} looks like a file's name. Pass the file's content instead.`);
  }
  return typeof input === "string" || input instanceof Uint8Array ? readSaved(input) : parseGameFile(input);
}

/** Checks any input, and gives it as a clean game file or as the problem with it. Never throws. */
export function readGame(
  input: unknown,
): Result<{ readonly file: GameFile; readonly warnings: readonly string[] }> {
  const saved = read(input);
  if (!saved.ok) return saved;
  return ok({
    file: makeGameFile(saved.value),
    warnings: saved.value.warnings.map((warning) => describeProblem(warning)),
  });
}

export function savedGameOf(input: GameInput): SavedGame {
  return unwrap(read(input));
}

export function badOption(field: string, expected: string): ProblemError {
  return new ProblemError({ code: "bad-option", message: `"${field}" must be ${expected}.`, field });
}

/** A default value stands in for `undefined`, but not for `null`. */
export function checkedOptions<Options>(options: Options): Options {
  if (options === null) throw badOption("options", "an object, or left out");
  return options;
}
