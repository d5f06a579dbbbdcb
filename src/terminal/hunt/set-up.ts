// The set-up questions, in the order of the app's windows.
import { fail, ok, type Result, unwrap } from "../../core/problem.ts";
import type { Random } from "../../core/random.ts";
import { listed } from "../../core/text.ts";
import {
  parseCount,
  parseQuantity,
  parseScore,
  parseTimePart,
  parseTimer,
  type Range,
  TRAP_COUNT,
} from "../../games/hunt/answers.ts";
import {
  drawField,
  emptyField,
  type Field,
  freeCells,
  scatter,
  USUAL_FIELD,
} from "../../games/hunt/field.ts";
import { checkWishlist, type HuntLevel, huntLevel, LEVEL_NUMBERS, LIMITS } from "../../games/hunt/level.ts";
import { SORT_ORDERS, type SortOrder } from "../../games/hunt/sort.ts";
import { LEVEL_GOALS } from "../../games/hunt/text.ts";
import {
  type ByType,
  byType,
  countByType,
  DEFAULT_SCORES,
  TREASURE_TYPES,
  type TreasureType,
  WISHLIST_ORDER,
} from "../../games/hunt/treasure.ts";
import type { Prompter } from "../io/input.ts";

export async function askSetUp(prompter: Prompter, random: Random): Promise<HuntLevel> {
  prompter.print("Level Select", ...LEVEL_NUMBERS.map((number) => `  ${number}. ${LEVEL_GOALS[number]}`));
  const number = await askChoice(prompter, "Level (1-3)", LEVEL_NUMBERS, 1);

  prompter.print("", "Score Assignment");
  const scores = await askEachType(TREASURE_TYPES, (type) =>
    ask(prompter, `Score for a ${type}`, parseScore, DEFAULT_SCORES[type]),
  );

  let field = await askTreasures(prompter, emptyField(USUAL_FIELD.rows, USUAL_FIELD.columns), random);
  field = await askRobots(prompter, field, random);

  const wishlist = number === 1 ? countByType(field.treasures) : await askWishlist(prompter, field);
  if (number === 3) {
    const traps = await askCount(prompter, "How many traps (0-100)", TRAP_COUNT, TRAP_COUNT.usual);
    field = scatter(field, { traps }, random);
  }
  const seconds = await askTimer(prompter);
  return unwrap(huntLevel({ ...field, number, scores, wishlist, seconds, sort: "descending" }));
}

export function askSortOrder(prompter: Prompter): Promise<SortOrder> {
  prompter.print("", "Sort By");
  return askChoice(prompter, "Ascending or descending (a/d)", SORT_ORDERS, "d");
}

/** Asks until the answer is right. An empty one stands for `usual`, where there is one. */
async function ask<Value>(
  prompter: Prompter,
  question: string,
  parse: (answer: string) => Result<Value>,
  usual?: string | number,
): Promise<Value> {
  while (true) {
    const answer = await prompter.ask(`${question}${usual === undefined ? "" : ` [${usual}]`}: `);
    const result = parse(answer.trim() || String(usual ?? ""));
    if (result.ok) return result.value;
    prompter.print(result.problem.message);
  }
}

function askCount(prompter: Prompter, question: string, range: Range, usual?: number) {
  return ask(prompter, question, (answer) => parseCount(answer, range), usual);
}

/** Any beginning of a choice will do, in either case. */
function askChoice<Choice extends string | number>(
  prompter: Prompter,
  question: string,
  choices: readonly Choice[],
  usual?: string | number,
): Promise<Choice> {
  const parse = (answer: string): Result<Choice> => {
    const choice = choices.find((choice) => answer !== "" && String(choice).startsWith(answer.toLowerCase()));
    return choice === undefined
      ? fail("bad-choice", `Enter ${listed(choices.map(String), "or")}.`)
      : ok(choice);
  };
  return ask(prompter, question, parse, usual);
}

async function askEachType(
  order: readonly TreasureType[],
  askOne: (type: TreasureType) => Promise<number>,
): Promise<ByType> {
  const answers = byType(() => 0);
  for (const type of order) answers[type] = await askOne(type);
  return answers;
}

async function wantsRandom(prompter: Prompter): Promise<boolean> {
  return (await askChoice(prompter, "Place at random (y/n)", ["yes", "no"], "y")) === "yes";
}

async function askTreasures(prompter: Prompter, empty: Field, random: Random): Promise<Field> {
  prompter.print("", "Treasure");
  const treasures = await askCount(prompter, "How many treasures (2-15)", LIMITS.treasures);
  let field = (await wantsRandom(prompter)) ? scatter(empty, { treasures }, random) : empty;
  while (field.treasures.length < treasures) {
    const name = `Treasure ${field.treasures.length + 1}`;
    const cell = await askCell(prompter, name, field);
    const type = await askChoice(prompter, `${name}: square, circle or triangle (s/c/t)`, TREASURE_TYPES);
    field = { ...field, treasures: [...field.treasures, { type, cell }] };
  }
  return field;
}

async function askRobots(prompter: Prompter, before: Field, random: Random): Promise<Field> {
  prompter.print("", "Robot");
  const robots = await askCount(prompter, "How many robots (1-2)", LIMITS.robots, 1);
  let field = (await wantsRandom(prompter)) ? scatter(before, { robots }, random) : before;
  while (field.robots.length < robots) {
    field = {
      ...field,
      robots: [...field.robots, await askCell(prompter, `Robot ${field.robots.length + 1}`, field)],
    };
  }
  prompter.print("", ...drawField(field));
  return field;
}

function askCell(prompter: Prompter, name: string, field: Field): Promise<number> {
  const { rows, columns } = field.grid;
  return ask(prompter, `${name}: row (1-${rows}) and column (1-${columns})`, (answer) => {
    const [row, column] = /^(\d+)[\s,]+(\d+)$/.exec(answer)?.slice(1).map(Number) ?? [];
    if (!(row >= 1 && row <= rows && column >= 1 && column <= columns)) {
      return fail("bad-cell", "Enter a row and a column on the field, such as 3 12.");
    }
    const cell = (row - 1) * columns + column - 1;
    return freeCells(field).includes(cell)
      ? ok(cell)
      : fail("cell-taken", "That cell is taken. Choose another one.");
  });
}

async function askWishlist(prompter: Prompter, field: Field): Promise<ByType> {
  prompter.print("", "Wishlist");
  const placed = countByType(field.treasures);
  while (true) {
    const wishlist = await askEachType(WISHLIST_ORDER, (type) =>
      ask(prompter, `Quantity of ${type}s (${placed[type]} placed)`, (answer) =>
        parseQuantity(answer, field, type),
      ),
    );
    const failure = checkWishlist(field, wishlist);
    if (!failure) return wishlist;
    prompter.print(failure.problem.message);
  }
}

async function askTimer(prompter: Prompter): Promise<number> {
  prompter.print("", "Timer");
  const askPart = (label: string, part: "minutes" | "seconds") =>
    ask(prompter, label, (answer) => {
      const parsed = parseTimePart(answer, part);
      return parsed.ok ? ok(answer) : parsed;
    });
  while (true) {
    const seconds = parseTimer(await askPart("Minutes", "minutes"), await askPart("Seconds", "seconds"));
    if (seconds.ok) return seconds.value;
    prompter.print(seconds.problem.message);
  }
}
