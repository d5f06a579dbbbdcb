import type { Scheme } from "../../marking/scheme.ts";

const LOAD = "Loading and printing";
const MOVE = "Moving";

export const PACMAN_SCHEME = {
  load: [LOAD, 7, "Prints the map from the file"],
  otherSize: [LOAD, 3, "Prints a map of another size"],
  print: [LOAD, 5, "P prints the map"],
  pacmanPosition: ["Positions", 5, "Says where Pacman is"],
  ghostPositions: ["Positions", 5, "Says where each ghost is"],
  gameMenu: ["Menu", 5, "Offers S, P and E"],
  moveMenu: ["Menu", 5, "Offers U, D, L and R"],
  U: [MOVE, 5, "U moves up"],
  D: [MOVE, 5, "D moves down"],
  L: [MOVE, 5, "L moves left"],
  R: [MOVE, 5, "R moves right"],
  walls: ["Walls", 10, "A wall stops a move"],
  deGhost: ["De-ghosts", 5, "A touched ghost becomes a de-ghost"],
  deGhostStays: ["De-ghosts", 5, "A de-ghost can be walked over, and stays"],
  restart: ["Restart", 3, "S brings back the map as it was"],
  playAgain: ["Restart", 2, "The new game plays like the first"],
  reload: ["Restart", 2, "S reads the file again"],
  restartAfterWin: ["Restart", 3, "S starts a new game after a win"],
  win: ["Winning", 4, "The game goes on until the last ghost"],
  noMoreMoves: ["Winning", 4, "After the win P works, and moves do not"],
  winMenu: ["Winning", 2, "After the win the menu offers no moves"],
  end: ["Ending", 5, "E ends the program"],
} as const satisfies Scheme<string>;

export type Check = keyof typeof PACMAN_SCHEME;
