// The library. Every name here is a promise to keep, so there are few.

export type { BotResult } from "./classroom/bots/match.ts";
export { type Problem, ProblemError } from "./core/problem.ts";
export type { BotState, GameFile } from "./games/catalogue.ts";
export type { HuntReport } from "./games/hunt/report.ts";
export { Game } from "./games/stones/game.ts";
export { Player } from "./games/stones/player.ts";
export { Stone } from "./games/stones/stone.ts";
export { TreasureChest } from "./games/stones/treasure-chest.ts";
export type { UI } from "./games/stones/ui.ts";
export { generate } from "./library/generating.ts";
export { readGame } from "./library/input.ts";
export { type Bot, replay, runBot, runHunt } from "./library/playing.ts";
export { hint, type Solution, solve } from "./library/solving.ts";
