// The library. Every name here is a promise to keep, so there are few.
export { Game } from "./games/stones/game.ts";
export { Player } from "./games/stones/player.ts";
export { Stone } from "./games/stones/stone.ts";
export { TreasureChest } from "./games/stones/treasure-chest.ts";
export type { UI } from "./games/stones/ui.ts";
