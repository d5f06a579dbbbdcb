// The parts that every game's file is described with, and the step from a schema's issue to a problem.
import * as v from "valibot";
import { MAX_MOVES } from "./limits.ts";
import { type Failure, fail, ok, type Result } from "./problem.ts";
import { formatNumber, listed, quote } from "./text.ts";

export const FILE_VERSION = 1;

export function refuseNewer(version: unknown, newestKnown: number): Failure | undefined {
  if (typeof version !== "number" || version <= newestKnown) return undefined;
  const message = `The file's "version" is ${version}, newer than the ${newestKnown} that this program reads. Update Trovekit.`;
  return fail("newer-version", message, { field: "version" });
}

/** An object with these fields and no others. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  // Without a prototype, so that a field named `constructor` is as unknown as any other.
  const own: Entries = Object.assign(Object.create(null), entries);
  return v.strictObject(own, `an object with the fields ${listed(Object.keys(entries))}`);
}

export function gameFields<Name extends string, Entries extends v.ObjectEntries>(
  game: Name,
  entries: Entries,
) {
  return fields({ game: v.literal(game), version: v.literal(FILE_VERSION, `${FILE_VERSION}`), ...entries });
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  const expected =
    most === Number.MAX_SAFE_INTEGER
      ? `a whole number of ${least} or more`
      : `a whole number from ${formatNumber(least)} to ${formatNumber(most)}`;
  return v.pipe(
    v.number(expected),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, expected),
  );
}

export function oneOf<const Options extends readonly (string | number)[]>(options: Options) {
  return v.picklist(options, listed(options.map(describeValue), "or"));
}

export const text = v.string("text in quotes");

/** Checked as a whole, so that a list of a million wrong items makes one issue and not a million. */
export const textList = v.custom<string[]>(
  // `every` would pass over the holes of a sparse list.
  (value) => Array.isArray(value) && value.findIndex((item) => typeof item !== "string") < 0,
  "a list of texts in quotes",
);

export function parseFields<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Result<Output> {
  const result = v.safeParse(schema, data);
  if (result.success) return ok(result.output);
  // A misspelt field is both unknown and missing; its own name is the better clue.
  return problemOf(result.issues.find(isUnknownField) ?? result.issues[0]);
}

function isUnknownField(issue: v.BaseIssue<unknown>): boolean {
  return issue.expected === "never";
}

function problemOf(issue: v.BaseIssue<unknown>): Failure {
  const field = v.getDotPath(issue) ?? "";
  const name = quote(field);
  if (isUnknownField(issue)) {
    return fail("unknown-field", `Unknown field ${name}. Expected ${issue.message}.`, { field });
  }
  if (issue.input === undefined)
    return fail("missing-field", `The field ${name} is missing. Add it.`, { field });
  return fail("bad-field", `${name} must be ${issue.message}, not ${describeValue(issue.input)}.`, { field });
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "this list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** One move for each character, in either letter case. */
export function parseMoves<Move extends string>(letters: string, allowed: readonly Move[]): Result<Move[]> {
  if (letters.length > MAX_MOVES) return tooManyMoves();
  const byLetter = new Map(
    allowed.flatMap((move) => [move.toLowerCase(), move.toUpperCase()].map((letter) => [letter, move])),
  );
  const moves: Move[] = [];
  for (const letter of letters) {
    const move = byLetter.get(letter);
    if (move === undefined) {
      const cause = `${quote(letter)} is not ${listed(
        allowed.map((known) => quote(known)),
        "or",
      )}.`;
      return fail("illegal-move", `Move ${moves.length + 1} is not allowed. ${cause}`, { field: "moves" });
    }
    moves.push(move);
  }
  return ok(moves);
}

export function tooManyMoves(): Failure {
  return fail("too-many-moves", `The game is over the limit of ${formatNumber(MAX_MOVES)} moves.`, {
    field: "moves",
  });
}
