// Uses what the user docs show of the library, as a user's program would.
import assert from "node:assert/strict";
import {
  type Bot,
  type BotResult,
  type BotState,
  Game,
  type GameFile,
  generate,
  type HuntReport,
  hint,
  Player,
  type Problem,
  ProblemError,
  readGame,
  replay,
  runBot,
  runHunt,
  type Solution,
  Stone,
  solve,
  TreasureChest,
  type UI,
} from "trovekit";

type IsAny<Value> = 0 extends 1 & Value ? true : false;

/** Checks a value, and that its declared type fits `Type` and has not decayed to `any`. */
const is =
  <Type>(expected: Type) =>
  <Actual extends Type>(actual: Actual, ..._notAny: IsAny<Actual> extends true ? [never] : []) =>
    assert.deepEqual(actual, expected);

type Counts = { readonly square: number; readonly circle: number; readonly triangle: number };
type Outcome = "playing" | "won" | "lost" | "complete" | "exhausted" | "timeout";

// Game files

const stones = { game: "stones", version: 1, combination: 8, maxMoves: 30, name: "Ada", moves: "rp" } as const;
const pacman = { game: "pacman", version: 1, map: ["*$@  $*"], moves: "R" } as const;
const hunt = {
  game: "hunt",
  version: 1,
  level: 3,
  seconds: 10,
  sort: "ascending",
  map: ["Rs.x.c.t"],
  scores: { square: 5, circle: 20, triangle: 7 },
  wishlist: { square: 1, circle: 1, triangle: 1 },
  moves: ["R"],
} as const;

function fieldsOf(file: GameFile): unknown[] {
  is<number>(1)(file.version);
  switch (file.game) {
    case "stones":
      return [file.combination.toFixed(), file.maxMoves.toFixed(), file.name?.trim(), file.moves?.trim()];
    case "pacman":
      return [file.map.join(), file.moves?.trim()];
    case "hunt":
      return [file.level, file.seconds, file.sort, file.map.join(), file.scores?.circle, file.wishlist?.square, file.moves?.join()];
  }
}

for (const file of [stones, pacman, hunt] satisfies GameFile[]) {
  for (const input of [file, JSON.stringify(file), new TextEncoder().encode(JSON.stringify(file))]) {
    const read = readGame(input);
    assert(read.ok);
    assert.deepEqual(fieldsOf(read.value.file), fieldsOf(file));
    is<Outcome>("playing")(replay(input).outcome);
  }
}
is<number>(2)(replay(stones).length);
const small = readGame("*@ $*");
assert(small.ok);
is<boolean>(true)(small.value.warnings[0].length > 0);

// Problems

const refused = readGame("****\n*@x*\n****");
assert(!refused.ok);
is<string>("unknown-symbol")(refused.problem.code);
is<number | undefined>(2)(refused.problem.line);
is<number | undefined>(3)(refused.problem.column);
is<boolean>(true)(refused.problem.message.includes("x"));

assert.throws(
  () => solve(pacman, { timeLimit: -1 }),
  (error) => error instanceof ProblemError && error.problem.code === "bad-option" && error.problem.field === "timeLimit",
);

// Solving

const route = solve(pacman, {
  timeLimit: 60,
  onProgress: (best) => assert(best.bound <= best.length && best.moves.length === best.length && best.status),
});
assert(route.status !== "unsolvable");
is<"optimal" | "best-found">("optimal")(route.status);
is<number[]>([5, 5])([route.length, route.bound]);
is<string>("LRRRR")(route.moves);
is<Outcome>("won")(replay({ ...pacman, moves: route.moves }).outcome);

const walledOff = solve({ game: "pacman", version: 1, map: ["@*$"] });
assert(walledOff.status === "unsolvable");
is<null[]>([null, null])([walledOff.length, walledOff.moves]);
is<number[][]>([[0, 2]])(walledOff.unreachable.map(({ row, column }) => [row, column]));

const tooFew = solve({ ...stones, maxMoves: 5 });
assert(tooFew.status === "unsolvable");
is<number | null>(25)(tooFew.bound);
is<boolean>(true)(tooFew.reason.length > 0);

const lure = { game: "hunt", version: 1, level: 1, seconds: 10, map: ["s..R.c...t"] } as const;
const plan = solve(lure);
is<number[]>([3, 225, 12, 12])([plan.count, plan.score, plan.length, plan.bound]);
is<readonly string[]>(["LLLRRRRRRRRR"])(plan.moves);

const fromText: Solution = solve("*@ $*");
is<number | null>(2)(fromText.length);

is<string | undefined>("L")(hint({ ...pacman, moves: "" }, { timeLimit: 60 }));
is<string | undefined>("LR")(hint({ ...lure, map: ["s.RR.t"] }));
is<string | undefined>(undefined)(hint({ ...pacman, moves: route.moves }));

// Hunts

is<number[]>([15, 12])([runHunt(lure, { strategy: "nearest" }).steps, runHunt(lure, { strategy: "optimal" }).steps]);
const report: HuntReport = runHunt(hunt);
const haul = (list: HuntReport["collected"]) =>
  list.map(({ type, row, column, score, robot, step }) => [type, row, column, score, robot, step].join(" "));
is<"playing" | "complete" | "exhausted" | "timeout">("exhausted")(report.outcome);
is<number>(27)(report.score);
is<number>(report.steps)(report.moves[0].length);
is<string[]>(["square 0 1 5 0 1"])(haul(report.lost));
is<number[]>([20, 7])(report.collected.map(({ score }) => score));
is<string[]>(haul(report.collected).reverse())(haul(report.sorted));
is<Counts>({ square: 1, circle: 0, triangle: 0 })(report.shortfall);

// Generating

const maze = generate({ game: "pacman", seed: "7b", rows: 13, columns: 15, ghosts: 5, style: "rooms", difficulty: "easy" });
is<number[]>([13, 15, 5])([maze.map.length, maze.map[0].length, maze.map.join().split("$").length - 1]);
const field = generate({ game: "hunt", seed: "7b", level: 2, treasures: 4, robots: 2, difficulty: "easy" });
is<1 | 2 | 3>(2)(field.level);
is<number>(2)(field.map.join().split("R").length - 1);
const requests: Parameters<typeof generate>[0][] = [{ game: "pacman", seed: "a" }, { game: "hunt", seed: "a" }];
is<string[]>(["pacman", "hunt"])(requests.map((request) => generate(request).game));

// Bots

const chaser: Bot<"pacman"> = ({ map: [row] }) => (row.lastIndexOf("$") > row.indexOf("@") ? "R" : "L");
const chased: BotResult = runBot(pacman, chaser, { maxMoves: 50, timeLimit: 60 });
is<Outcome | "failed">("won")(chased.outcome);
is<boolean[]>([true, true])([chased.finished, chased.parProven]);
is<number>(7)(chased.length);
is<(number | null)[]>([5, 5, 2])([chased.par, chased.nearest, chased.gap]);
is<string | readonly string[] | undefined>("RRRLLLL")(chased.moves);
is<Problem | undefined>(undefined)(chased.fault);
is<boolean>(true)(runBot({ ...lure, map: ["s.RR.t"] }, ({ robots }) => robots.map(({ column }) => (column < 3 ? "L" : "R"))).finished);

function describe(state: BotState): string {
  switch (state.game) {
    case "stones":
      return [state.step, state.left, `[${state.chest}]`, state.line].join(" ");
    case "pacman":
      return [state.step, ...state.map].join(" ");
    case "hunt": {
      const [{ row, column, haul, stall }] = state.robots;
      return [state.step, state.left, state.want.square, state.scores.circle, row, column, haul, stall, ...state.map].join(" ");
    }
  }
}
const told: string[] = [];
const confused: Bot = (state) => {
  told.push(describe(state));
  return "?";
};
for (const file of [stones, pacman, hunt]) {
  is<string | undefined>("unknown-move")(runBot(JSON.stringify(file), confused).fault?.code);
}
is<string[]>(["0 30 [] Ada(0) #(1) @(2) %(3) $(4) Treasure/8\\(5)", "0 *$@  $*", "0 50 1 20 0 0 0 0 .s.x.c.t"])(told);

// The classes of Stones

is<string[]>(["function", "function", "function"])([typeof Player, typeof Stone, typeof TreasureChest]);

class Script implements UI {
  readonly shown: string[] = [];
  warnings = 0;
  constructor(private readonly answers: string[]) {}
  async ask(prompt: string): Promise<string> {
    this.shown.push(prompt);
    return this.answers.shift() ?? assert.fail("No more input.");
  }
  print(line: string): void {
    this.shown.push(line);
  }
  warn(_line: string): void {
    this.warnings++;
  }
}

const script = new Script(["4", "8", "x", "2", " Ada ", "?", "r", "p"]);
const game: Game = await Game.setUp(script);
await game.turn();
await game.turn();
is<boolean>(false)(game.isOver());
is<string>("Ada(1) #(1) @(2) %(3) $(4) Treasure/8\\(5)")(game.toString());
await game.play();
is<number>(1)(script.warnings);
is<boolean>(true)(game.isOver());
is<string[]>([
  "Enter combination for the treasure chest (5-10): ",
  "Invalid combination.",
  "Enter combination for the treasure chest (5-10): ",
  "Enter maximum allowed moves: ",
  "Invalid number of moves.",
  "Enter maximum allowed moves: ",
  "Enter player name: ",
  "Move (l/r/p/d): ",
  "Move (l/r/p/d): ",
  "Ada(1) #(1) @(2) %(3) $(4) Treasure/8\\(5)",
  "Move (l/r/p/d): ",
  "Ada#(1) (1) @(2) %(3) $(4) Treasure/8\\(5)",
  "You lose.",
])(script.shown);

console.log("The program ran to its end.");
