import type { Scheme } from "../../marking/scheme.ts";

const START = "Initialisation";
const SHOW = "toString";
const TURN = "Player's turn";
const PICK = "Picking up items";
const DROP = "Dropping items";
const OVER = "Game over";
const LOOPS = "Loops";
const STONES = "Picking up/dropping stones";

export const STONES_SCHEME = {
  askCombination: [START, 2, "Asks for the combination"],
  askMoves: [START, 2, "Asks for the allowed moves"],
  askName: [START, 1, "Asks for the name"],
  showPlayer: [SHOW, 5, "Shows the player"],
  showGround: [SHOW, 5, "Shows the stones"],
  showChest: [SHOW, 5, "Shows the chest and ends the line"],
  prompt: [TURN, 4, "Asks for a move"],
  right: [TURN, 3, "r moves right"],
  left: [TURN, 3, "l moves left"],
  pick: [PICK, 8, "p picks up a stone"],
  pickWithFullHands: [PICK, 4, "p with full hands changes nothing"],
  pickNothing: [PICK, 3, "p where no stone lies changes nothing"],
  drop: [DROP, 10, "d places the stone on the chest"],
  dropNothing: [DROP, 5, "d with empty hands changes nothing"],
  win: [OVER, 4, "The right order wins"],
  openChest: [OVER, 3, "Shows the open chest"],
  staysShut: [OVER, 3, "After a wrong order the game goes on"],
  outOfMoves: [OVER, 3, "The game ends when the moves run out"],
  lastMoveWins: [OVER, 2, "A win on the last move counts"],
  winLine: [LOOPS, 4, "Closes a won game"],
  loseLine: [LOOPS, 4, "Closes a lost game"],
  tooLow: [LOOPS, 3, "Asks again after 4, and accepts 5"],
  tooHigh: [LOOPS, 4, "Keeps asking after combinations above 10, and accepts 10"],
  takeBack: [STONES, 4, "p at the chest takes back the stone placed last"],
  takeNothing: [STONES, 1, "p at the chest needs a stone there and empty hands"],
  dropOnGround: [STONES, 3, "d lays the stone on an empty position"],
  noRoom: [STONES, 2, "d elsewhere on the ground changes nothing"],
} as const satisfies Scheme<string>;

export type Check = keyof typeof STONES_SCHEME;

/** Moves that change nothing. */
export const IDLE: readonly Check[] = [
  "pickNothing",
  "pickWithFullHands",
  "dropNothing",
  "takeNothing",
  "noRoom",
];
/** Moves that the shortest win has no use for. */
export const UNUSUAL: readonly Check[] = [...IDLE, "takeBack", "dropOnGround"];

/** A command that never does anything also changes nothing, so these earn marks only once it works. */
export const NEEDS: Partial<Record<Check, Check>> = {
  pickNothing: "pick",
  dropNothing: "drop",
  takeNothing: "takeBack",
  noRoom: "dropOnGround",
};

/** Checks that one mistake fails together. After an unusual move, the failure is left to those listed. */
export const SAME_CAUSE: Partial<Record<Check, readonly Check[]>> = {
  takeNothing: ["pickWithFullHands", "pickNothing", "drop"],
  takeBack: ["drop"],
  dropOnGround: ["drop"],
  noRoom: ["dropNothing", "drop"],
};
