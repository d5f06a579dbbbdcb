// The levels of a `bot` task, and their par.
import * as v from "valibot";
import { DIFFICULTIES } from "../../../../core/difficulty.ts";
import { unwrap } from "../../../../core/problem.ts";
import { fields, oneOf } from "../../../../core/schema.ts";
import type { Solution } from "../../../../core/solution.ts";
import { quote } from "../../../../core/text.ts";
import { BUILT_IN_LEVELS } from "../../../../games/built-in.ts";
import { GAME_NAMES, readGame, type SavedGame, withoutMoves } from "../../../../games/catalogue.ts";
import { CannotTell } from "../../../marking/remarks.ts";
import type { Fault } from "../kind.ts";
import type { Task } from "../read.ts";
import { inEditor, number, optional, text } from "../values.ts";

const MOST_LEVELS = 50;
/** The solver asks every few milliseconds. Counted, not timed, so that every computer proves the same levels. */
const MOST_SOLVER_ROUNDS = 3000;
const OVER_PAR = 'a number of moves, a percentage such as 10%, or "any"';
const LEVELS = `a list of up to ${MOST_LEVELS} levels`;

export interface Playable {
  readonly saved: SavedGame;
  readonly par: Solution;
}

export interface Level {
  readonly id: string;
  readonly title: string;
  readonly isHidden: boolean;
  /** Throws `CannotTell` if it has no proven par. */
  open(seed: string): Promise<Playable>;
}

const levels = v.pipe(
  v.unknown(),
  v.transform((given) => (Array.isArray(given) ? given : [given])),
  v.array(text),
  v.maxLength(MOST_LEVELS, LEVELS),
  inEditor({ type: ["array", "string", "object"], items: { type: ["string", "object"] } }),
);

const BOT = fields({
  levels: optional("Each is the name of a built-in level, a file, or a level's text.", levels),
  hiddenLevels: optional("Students see only whether each is passed, and their copy leaves them out.", levels),
  generate: optional(
    "Fresh levels, which are made from the seed.",
    fields({
      game: oneOf(GAME_NAMES),
      count: number(/^\d+$/, 1, MOST_LEVELS, `a whole number from 1 to ${MOST_LEVELS}`, "integer"),
      difficulty: v.nullish(oneOf(DIFFICULTIES)),
    }),
  ),
  overPar: optional(
    `How far over par still earns full marks: ${OVER_PAR}. 0 if left out.`,
    v.pipe(
      v.string(OVER_PAR),
      v.check((written) => /^(\d+|\d+(\.\d+)? ?%|any)$/i.test(written), OVER_PAR),
      v.transform((written) => ({
        amount: /^\d/.test(written) ? Number.parseFloat(written) : Number.POSITIVE_INFINITY,
        isPercent: written.endsWith("%"),
      })),
      inEditor({ type: ["integer", "string"], minimum: 0 }),
    ),
  ),
});

export const BOT_FIELDS = {
  bot: optional(
    "The program plays these levels as a bot, and is marked against par.",
    v.pipe(
      BOT,
      // Each level is solved once for a whole class.
      v.transform((bot) => ({ ...bot, solved: new Map<string, Promise<Playable>>() })),
    ),
  ),
};

const readLevel = (written: string) => readGame(BUILT_IN_LEVELS.get(written) ?? written);

export function faultOfLevels(task: Task): Fault | undefined {
  if (levelsOf(task).length === 0)
    return { at: ["bot"], message: 'A bot needs "levels", "hiddenLevels" or "generate".' };
  for (const field of ["levels", "hiddenLevels"] as const)
    for (const [index, written] of (task.bot?.[field] ?? []).entries()) {
      const level = readLevel(written);
      if (level.ok) continue;
      const message = /^[\w-]+$/.test(written)
        ? `There is no built-in level ${quote(written)}. They are: ${[...BUILT_IN_LEVELS.keys()].join(", ")}.`
        : `This level cannot be read. ${level.problem.message}`;
      return { at: ["bot", field, index], message };
    }
  return undefined;
}

export function levelsOf({ bot, name }: Task): Level[] {
  if (!bot) return [];
  const { generate, solved } = bot;
  function level(
    id: string,
    title: string,
    isHidden: boolean,
    make: (seed: string) => Promise<SavedGame>,
  ): Level {
    const open = (seed: string) => {
      const key = `${id} ${seed}`;
      const known = solved.get(key) ?? make(seed).then((saved) => withPar(saved, `${name}: ${title}`));
      solved.set(key, known);
      return known;
    };
    return { id, title, isHidden, open };
  }
  const written = (texts: readonly string[], kind: string, isHidden: boolean) =>
    texts.map((one, index) => {
      const numbered = `${kind} ${index + 1}`;
      const title = !isHidden && BUILT_IN_LEVELS.has(one) ? `Level ${one}` : numbered;
      return level(`${isHidden ? "hidden-" : ""}${index + 1}`, title, isHidden, async () =>
        withoutMoves(unwrap(readLevel(one))),
      );
    });
  const fresh = generate
    ? Array.from({ length: generate.count }, (_, index) =>
        level(`fresh ${index}`, `Fresh level ${index + 1}`, false, async (seed) => {
          const { canGenerate, generateLevel } = await import("../../../../games/generate.ts");
          const { game, difficulty } = generate;
          if (!canGenerate(game)) throw new CannotTell(`Trovekit cannot generate levels of ${game}.`);
          return unwrap(
            generateLevel({ game, difficulty: difficulty ?? undefined, seed: `${seed}/${name}/${index}` }),
          );
        }),
      )
    : [];
  return [
    ...written(bot.levels ?? [], "Level", false),
    ...fresh,
    ...written(bot.hiddenLevels ?? [], "Hidden level", true),
  ];
}

async function withPar(saved: SavedGame, title: string): Promise<Playable> {
  const { solveLevel } = await import("../../../../games/solve.ts");
  let rounds = 0;
  const par = solveLevel(saved, { shouldStop: () => ++rounds > MOST_SOLVER_ROUNDS });
  if (par.status === "optimal") return { saved, par };
  const why = par.status === "unsolvable" ? "cannot be won" : "is too large for its par to be proven";
  throw new CannotTell(
    `${quote(title, 200)} ${why}, so no bot can be marked on it. The teacher must change that level.`,
  );
}
