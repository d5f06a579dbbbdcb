// A starter bot for all three games. Run it with: trove bot --suite all -- node starter.mjs
import { createInterface } from "node:readline";

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Breadth-first search: the moves to the closest cell that shows one of the goal symbols. */
function pathToNearest(board, start, goals, blocked) {
  const queue = [[start, ""]];
  const seen = new Set([String(start)]);
  for (const [[row, column], path] of queue) {
    if (goals.includes(board[row][column])) return path;
    for (const [move, [down, right]] of Object.entries(STEPS)) {
      const next = [row + down, column + right];
      const symbol = board[next[0]]?.[next[1]];
      if (symbol === undefined || blocked.includes(symbol) || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([next, path + move]);
    }
  }
  return "";
}

/** Works out a formula such as (A+B)*C. The last + or - outside brackets is done last, or else the last *. */
function workOut(formula, values) {
  for (const signs of ["+-", "*"]) {
    for (let at = formula.length - 1, depth = 0; at >= 0; at--) {
      depth += { ")": 1, "(": -1 }[formula[at]] ?? 0;
      if (depth > 0 || !signs.includes(formula[at])) continue;
      const [left, right] = [workOut(formula.slice(0, at), values), workOut(formula.slice(at + 1), values)];
      return { "+": left + right, "-": left - right, "*": left * right }[formula[at]];
    }
  }
  return formula[0] === "(" ? workOut(formula.slice(1, -1), values) : values["ABCDEF".indexOf(formula)];
}

function ordersOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const players = {
  pacman({ board }) {
    const row = board.findIndex((symbols) => symbols.includes("@"));
    return pathToNearest(board, [row, board[row].indexOf("@")], "$", "*") || "U";
  },

  /** One step for each robot, around the traps. Both robots may chase the same treasure. */
  hunt({ board, wanted, robots }) {
    return robots.map((robot) => pathToNearest(board, robot, wanted, "*x")[0] ?? ".").join(" ");
  },

  /** The whole plan at once: the first order that opens the chest. Only a puzzle names its stones and formula. */
  stones({ combination, values = [1, 2, 3, 4], formula = "(A+B)*C" }) {
    const chest = values.length + 1;
    const opens = (order) =>
      workOut(
        formula,
        order.map((n) => values[n - 1]),
      ) === combination;
    // Stones after the formula's last letter are fetched only if the chest is still shut.
    const order = ordersOf(values.map((_, index) => index + 1)).find(opens) ?? [];
    return (
      "r".repeat(chest) + order.map((n) => `${"l".repeat(chest - n)}p${"r".repeat(chest - n)}d`).join("")
    );
  },
};

const emptyFrame = () => ({ rows: 0, board: [], wanted: [], robots: [] });
let frame = emptyFrame();
for await (const line of createInterface({ input: process.stdin })) {
  const words = line.split(" ");
  if (frame.board.length < frame.rows) frame.board.push(line);
  else if (words[0] === "game") frame.game = words[1];
  else if (words[0] === "map") frame.rows = Number(words[1]);
  else if (words[0] === "want" && words[2] > 0) frame.wanted.push(words[1][0]);
  else if (words[0] === "robot") frame.robots.push([Number(words[2]), Number(words[3])]);
  else if (words[0] === "stones") frame.values = words.slice(1).map(Number);
  else if (words[0] === "formula") frame.formula = words[1];
  else if (words[0] === "line") frame.combination = Number(words.at(-1).match(/-?\d+/)[0]);
  else if (words[0] === "go") {
    console.log(players[frame.game](frame));
    frame = emptyFrame();
  }
}
