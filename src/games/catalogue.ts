// The table of games, and what works on any of them.

import { decodeText, parseJson } from "../core/decode.ts";
import { replay } from "../core/history.ts";
import { isRecord, prettyJson } from "../core/json.ts";
import { fail, ok, type Result, type Warned } from "../core/problem.ts";
import { describeValue, FILE_VERSION, refuseNewer } from "../core/schema.ts";
import { movesOf, type Solved } from "../core/solution.ts";
import { listed } from "../core/text.ts";
import type { Definition, Outcome } from "./definition.ts";
import { hunt } from "./hunt/definition.ts";
import { pacman } from "./pacman/definition.ts";
import { readMap } from "./pacman/map/read.ts";
import { stones } from "./stones/definition.ts";

export const GAMES = { stones, pacman, hunt };

export type GameName = keyof typeof GAMES;
type Known = (typeof GAMES)[GameName];

interface Hinted {
  /** Whether the player took a hint. A level that nobody has played has no such field. */
  readonly usedHint?: boolean;
}

/** A saved game as plain JSON data. */
export type GameFile = ReturnType<Known["makeFile"]> & Hinted;
export type BotState = ReturnType<Known["bot"]["sees"]>;

/** A level and the moves made on it, all of them legal. */
export type SavedOf<Name extends GameName> = Extract<SavedGame, { readonly game: Name }>;
export type SavedGame = {
  [Name in GameName]: Parameters<(typeof GAMES)[Name]["makeFile"]>[0] & { readonly game: Name } & Hinted;
}[GameName];

export type AnyDefinition = Definition<unknown, unknown, string, GameFile, BotState>;

const DEFINITIONS: readonly Known[] = Object.values(GAMES);
export const GAME_NAMES: readonly GameName[] = DEFINITIONS.map(({ name }) => name);

export function definitionOf({ game }: { readonly game: GameName }): AnyDefinition {
  return GAMES[game];
}

export function isGame<Name extends GameName>(saved: SavedGame, game: Name): saved is SavedOf<Name> {
  return saved.game === game;
}

/** The same level with other moves, which must be legal on it. */
export function withMoves<Saved extends SavedGame>(saved: Saved, moves: readonly string[]): Saved {
  return { ...saved, moves };
}

export function withoutMoves<Saved extends SavedGame>(saved: Saved): Saved {
  return withMoves(withHint(saved, false), []);
}

export function withHint<Saved extends SavedGame>(saved: Saved, usedHint: boolean): Saved {
  return usedHint === (saved.usedHint ?? false) ? saved : { ...saved, usedHint };
}

/** The level with a route from its start as the moves, ready to save or to play back. */
export function withRoute<Saved extends SavedGame>(saved: Saved, route: Solved): Saved {
  return withMoves(withoutMoves(saved), movesOf(route));
}

/** Reads a game file, a Pacman map or a Berkeley layout, told apart by content. */
export function readGame(input: Uint8Array | string): Result<Warned<SavedGame>> {
  const text = decodeText(input);
  if (!text.ok) return text;
  const beginsAsJson = /^[{[]/.test(text.value.trimStart());
  const data = beginsAsJson ? parseJson(text.value) : undefined;
  if (data?.ok) return parseGameFile(data.value);
  // A map's title may be in brackets too.
  const map = readMap(text.value);
  if (map.ok || (data && /^\[.*\]\s/.test(text.value.trimStart()))) return map;
  if (data) return data;
  if (!/"game"\s*:/.test(text.value)) return map;
  return fail("broken-json", "A game file must begin with {. Remove the comment or other text before it.", {
    line: 1,
  });
}

export function parseGameFile(data: unknown): Result<Warned<SavedGame>> {
  if (!isRecord(data)) return fail("not-a-game", 'A game file is one JSON object with a "game" field.');
  // First, because a newer file may have games and fields that this program has never heard of.
  const newer = refuseNewer(data.version, FILE_VERSION);
  if (newer) return newer;
  const game = DEFINITIONS.find(({ name }) => name === data.game);
  if (!game) {
    const found = data.game === undefined ? "but it is missing" : `not ${describeValue(data.game)}`;
    const names = listed(GAME_NAMES.map(describeValue), "or");
    return fail("not-a-game", `"game" must be ${names}, ${found}.`, { field: "game" });
  }
  const { usedHint = false, ...fields } = data;
  if (typeof usedHint !== "boolean") {
    const message = `"usedHint" must be true or false, not ${describeValue(usedHint)}.`;
    return fail("bad-field", message, { field: "usedHint" });
  }
  const saved = game.parseFile(fields);
  if (!saved.ok) return saved;
  const outcome = outcomeOf(saved.value);
  return outcome.ok ? ok(withHint(saved.value, usedHint)) : outcome;
}

/** Plays the moves through the game's rules. An illegal one is refused by its number. */
export function outcomeOf(saved: SavedGame): Result<Outcome> {
  const { rules } = definitionOf(saved);
  const end = replay<unknown, unknown, string>(rules, saved);
  return end.ok ? ok(rules.outcome(saved.level, end.value)) : end;
}

export function makeGameFile(saved: SavedGame): GameFile {
  const { usedHint = false } = saved;
  const isPlayed = usedHint || saved.moves.length > 0;
  return { ...definitionOf(saved).makeFile(saved), ...(isPlayed && { usedHint }) };
}

/** The text of a game file, with a map's rows one below the other. */
export function writeGame(saved: SavedGame): string {
  return prettyJson(makeGameFile(saved));
}

/** A level as plain text in a game that has such a form, and otherwise as a game file. */
export function levelText(saved: SavedGame): string {
  return definitionOf(saved).writeText?.(saved.level) ?? writeGame(saved);
}
