// Talks to the game for you. Keep this file beside your program.
//
// A cell is a pair [row, column], counted from 0 at the top left. This file always gives the very same
// pair for the same cell, so its cells can be compared with === and kept in a Map or a Set.

import { readSync, writeSync } from "node:fs";

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const KINDS = { s: "square", c: "circle", t: "triangle" };

// The game reads all ordinary output as moves, so console.log goes to standard error.
console.log = console.error;

const cells = [];
const board = [];
const wishlist = {};
const bytes = new Uint8Array(65536);
let unread = "";
let here;
let isMyTurn = false;

/** True until the game is over. */
export function playing() {
  while (!isMyTurn) {
    const line = readLine();
    if (line === undefined) return false;
    const [word, ...values] = line.split(" ");
    if (word === "want") wishlist[values[0]] = Number(values[1]);
    if (word === "robot" && values[0] === "0") here = cellAt(Number(values[1]), Number(values[2]));
    for (let row = 0; word === "map" && row < Number(values[0]); row++) {
      board[row] = readLine();
      if (board[row].includes("@")) here = cellAt(row, board[row].indexOf("@"));
    }
    isMyTurn = word === "go";
  }
  return true;
}

/** Makes a move, such as "R", or several, such as "RRU". */
export function move(letters) {
  if (!playing()) process.exit(0);
  const isMoves = typeof letters === "string" && /^[UDLR.]+$/i.test(letters);
  if (!isMoves) refuse('bot.move needs the letters "U", "D", "L" or "R"', letters);
  writeSync(1, `${letters}\n`);
  isMyTurn = false;
}

/** The cell that you are on. */
export function position() {
  playing();
  return here;
}

/** A pair [move, next cell] for each way out of a cell that is not a wall. */
export function neighbours(cell) {
  playing();
  const [row, column] = checked(cell);
  return Object.entries(STEPS)
    .filter(([, [down, right]]) => (board[row + down]?.[column + right] ?? "*") !== "*")
    .map(([letter, [down, right]]) => [letter, cellAt(row + down, column + right)]);
}

/** The cells of the ghosts that are still to be touched. */
export function ghosts() {
  return cellsWith("$");
}

/** The cells of the treasures that still lie on the field. */
export function treasures() {
  return cellsWith(Object.keys(KINDS));
}

/** What lies on a cell: "square", "circle", "triangle" or undefined. */
export function kind(cell) {
  playing();
  const [row, column] = checked(cell);
  return KINDS[board[row]?.[column]];
}

/** How many more treasures of a kind the wishlist asks for. */
export function wanted(name) {
  playing();
  if (!Object.values(KINDS).includes(name)) refuse('bot.wanted needs "square", "circle" or "triangle"', name);
  return wishlist[name] ?? 0;
}

/** The move that leads on to a treasure beside you, or "." (wait) if there is none. */
export function look() {
  return neighbours(position()).find(([, cell]) => kind(cell))?.[0] ?? ".";
}

/** How many steps away a cell is, if no wall is in the way. */
export function distance(cell) {
  const [[row, column], [myRow, myColumn]] = [checked(cell), position()];
  return Math.abs(row - myRow) + Math.abs(column - myColumn);
}

/** Walks to a cell, if no wall is in the way. A robot that is there already waits. */
export function walkTo(cell) {
  const [[row, column], [myRow, myColumn]] = [checked(cell), position()];
  const along = (steps, back, on) => (steps < 0 ? back : on).repeat(Math.abs(steps));
  move(along(row - myRow, "U", "D") + along(column - myColumn, "L", "R") || ".");
}

function cellAt(row, column) {
  cells[row] ??= [];
  cells[row][column] ??= Object.freeze([row, column]);
  return cells[row][column];
}

function cellsWith(symbols) {
  playing();
  return board.flatMap((line, row) =>
    [...line].flatMap((symbol, column) => (symbols.includes(symbol) ? [cellAt(row, column)] : [])),
  );
}

function checked(cell) {
  const isCell = Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  return isCell ? cell : refuse("One cell is needed here, such as [2, 5]", cell);
}

function refuse(need, value) {
  const got =
    typeof value === "function"
      ? "a function. To use a function, put () after its name"
      : JSON.stringify(value);
  throw new Error(`${need}, but it got ${got}.`);
}

function readLine() {
  while (!unread.includes("\n")) {
    let count = 0;
    try {
      count = readSync(0, bytes);
    } catch (error) {
      if (error.code === "EAGAIN") continue;
      if (error.code !== "EOF") throw error;
    }
    if (count === 0) return undefined;
    unread += new TextDecoder().decode(bytes.subarray(0, count));
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}
