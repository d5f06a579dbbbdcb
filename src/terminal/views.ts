// The terminal's table of games. The code of a game's command and of its view loads only when it is needed.
import type { Command } from "commander";
import type { GameName } from "../games/catalogue.ts";
import { defineHunt } from "./hunt/command.ts";
import { definePacman } from "./pacman/command.ts";
import type { View } from "./screen/view.ts";
import { defineStones } from "./stones/command.ts";

interface TerminalGame {
  define(program: Command): void;
  view(): Promise<View>;
}

export const TERMINAL_GAMES: Readonly<Record<GameName, TerminalGame>> = {
  stones: { define: defineStones, view: async () => (await import("./stones/view.ts")).stonesView },
  pacman: { define: definePacman, view: async () => (await import("./pacman/view.ts")).pacmanView },
  hunt: { define: defineHunt, view: async () => (await import("./hunt/view.ts")).huntView },
};

export function viewOf({ game }: { readonly game: GameName }): Promise<View> {
  return TERMINAL_GAMES[game].view();
}
