// Reads and writes the file of any game.
import { replay } from "../core/history.ts";
import { isRecord, parseJson, prettyJson } from "../core/json.ts";
import { fail, ok, type Result, type Warned } from "../core/problem.ts";
import type { Playthrough, Rules } from "../core/rules.ts";
import { describeValue, FILE_VERSION, refuseNewer } from "../core/schema.ts";
import { decodeText } from "../core/text.ts";
import { type HuntFile, makeHuntFile, parseHuntFile, type SavedHunt } from "./hunt/file.ts";
import { huntRules } from "./hunt/rules.ts";
import { makePacmanFile, type PacmanFile, parsePacmanFile, type SavedPacman } from "./pacman/file.ts";
import { readMap } from "./pacman/map/read.ts";
import { pacmanRules } from "./pacman/rules.ts";
import { makeStonesFile, parseStonesFile, type SavedStones, type StonesFile } from "./stones/file.ts";
import { stonesRules } from "./stones/rules.ts";

/** A level and the moves made on it, all of them legal. */
export type SavedGame = SavedStones | SavedPacman | SavedHunt;
export type GameName = SavedGame["game"];

/** A saved game as plain JSON data. */
export type GameFile = StonesFile | PacmanFile | HuntFile;

export const GAME_TITLES: Readonly<Record<GameName, string>> = {
  stones: "Stones",
  pacman: "Pacman",
  hunt: "Robot hunt",
};

const PARSERS = new Map<unknown, (data: unknown) => Result<Warned<SavedGame>>>([
  ["stones", parseStonesFile],
  ["pacman", parsePacmanFile],
  ["hunt", parseHuntFile],
]);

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
  const parse = PARSERS.get(data.game);
  if (!parse) {
    const found = data.game === undefined ? "but it is missing" : `not ${describeValue(data.game)}`;
    return fail("not-a-game", `"game" must be "stones", "pacman" or "hunt", ${found}.`, { field: "game" });
  }
  const saved = parse(data);
  if (!saved.ok) return saved;
  const outcome = outcomeOf(saved.value);
  return outcome.ok ? saved : outcome;
}

export type Outcome = "playing" | "won" | "lost" | "complete" | "exhausted" | "timeout";

/** Plays the moves through the game's rules. An illegal one is refused by its number. */
export function outcomeOf(saved: SavedGame): Result<Outcome> {
  switch (saved.game) {
    case "stones":
      return finalOutcome(stonesRules, saved);
    case "pacman":
      return finalOutcome(pacmanRules, saved);
    case "hunt":
      return finalOutcome(huntRules, saved);
  }
}

function finalOutcome<Level, State, Move>(
  rules: Rules<Level, State, Move, Outcome>,
  playthrough: Playthrough<Level, Move>,
): Result<Outcome> {
  const end = replay(rules, playthrough);
  return end.ok ? ok(rules.outcome(playthrough.level, end.value)) : end;
}

export function makeGameFile(saved: SavedGame): GameFile {
  switch (saved.game) {
    case "stones":
      return makeStonesFile(saved);
    case "pacman":
      return makePacmanFile(saved);
    case "hunt":
      return makeHuntFile(saved);
  }
}

/** The text of a game file, with a map's rows one below the other. */
export function writeGame(saved: SavedGame): string {
  return prettyJson(makeGameFile(saved));
}
