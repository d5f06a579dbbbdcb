// What a bot can be run on.
import { unwrap } from "../../../../core/problem.ts";
import { BUILT_IN_LEVELS, SUITES } from "../../../../games/built-in.ts";
import { definitionOf, GAME_NAMES, readGame, type SavedGame } from "../../../../games/catalogue.ts";
import { survey } from "../../../drafts/draft.ts";
import { myLevels, randomWord } from "../../../drafts/my-levels.ts";
import { puzzleOf } from "../../../drafts/puzzle.ts";

export interface NamedLevel {
  readonly name: string;
  readonly saved: SavedGame;
}

export interface LevelChoice {
  readonly id: string;
  readonly group: string;
  readonly label: string;
  /** What stands for it after `trove bot`, if anything does. */
  readonly words?: string;
  /** To show before a run. Fresh levels have none. */
  readonly first?: () => SavedGame;
  levels(): Promise<readonly NamedLevel[]>;
}

const FRESH_COUNT = 5;

export const freshSeed = () => randomWord(6);

/** The same object each time, since par is remembered by it. */
const read = new Map<string, SavedGame>();

function builtIn(name: string): SavedGame {
  const saved = read.get(name) ?? unwrap(readGame(BUILT_IN_LEVELS.get(name) ?? ""));
  read.set(name, saved);
  return saved;
}

function builtInChoice(group: string, label: string, words: string, names: readonly string[]): LevelChoice {
  const levels = async () => names.map((name) => ({ name, saved: builtIn(name) }));
  return { id: words, group, label, words, first: () => builtIn(names[0]), levels };
}

export function choiceOf(id: string, group: string, level: NamedLevel): LevelChoice {
  return { id, group, label: level.name, first: () => level.saved, levels: async () => [level] };
}

export function levelChoices(): LevelChoice[] {
  const games = GAME_NAMES.map((game) => ({
    game,
    title: definitionOf({ game }).title,
    names: SUITES[game].map(([name]) => name),
  }));
  const fresh = (["pacman", "hunt", "stones"] as const).map((game): LevelChoice => {
    return {
      id: `fresh ${game}`,
      group: "Fresh each time",
      label: `${definitionOf({ game }).title}: ${FRESH_COUNT} fresh levels`,
      words: `--generate ${FRESH_COUNT} --game ${game}`,
      async levels() {
        const { generateSet } = await import("../../../../games/generate.ts");
        return numbered(unwrap(generateSet({ game, seed: freshSeed() }, FRESH_COUNT)));
      },
    };
  });
  return [
    ...games.map(({ game, title, names }) =>
      builtInChoice("Suites", `${title} suite`, `--suite ${game}`, names),
    ),
    builtInChoice("Suites", "All suites", "--suite all", [...BUILT_IN_LEVELS.keys()]),
    ...fresh,
    ...myLevels().flatMap(({ id, name, draft }) => {
      const saved = draft.game === "stones" ? puzzleOf(draft) : survey(draft).saved;
      return saved.ok ? [choiceOf(`mine ${id}`, "My levels", { name, saved: saved.value })] : [];
    }),
    ...games.flatMap(({ title, names }) => names.map((name) => builtInChoice(title, name, name, [name]))),
  ];
}

export function numbered(levels: readonly SavedGame[]): NamedLevel[] {
  return levels.map((saved, index) => ({ name: `Level ${index + 1}`, saved }));
}
