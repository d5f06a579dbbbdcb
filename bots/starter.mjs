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

const players = {
  pacman({ board }) {
    const row = board.findIndex((symbols) => symbols.includes("@"));
    return pathToNearest(board, [row, board[row].indexOf("@")], "$", "*") || "U";
  },

  /** One step for each robot, round the traps. Both robots may well chase the same treasure. */
  hunt({ board, wanted, robots }) {
    return robots.map((robot) => pathToNearest(board, robot, wanted, "*x")[0] ?? ".").join(" ");
  },

  /** The whole plan at once. The stone worth n lies at position n, and the chest is at 5. */
  stones({ combination }) {
    const all = [1, 2, 3, 4];
    const order = all
      .flatMap((a) => all.flatMap((b) => all.flatMap((c) => all.map((d) => [a, b, c, d]))))
      .find(([a, b, c, d]) => new Set([a, b, c, d]).size === 4 && (a + b) * c === combination);
    return `rrrrr${order.map((n) => `${"l".repeat(5 - n)}p${"r".repeat(5 - n)}d`).join("")}`;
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
  else if (words[0] === "line") frame.combination = Number(words.at(-1).match(/\d+/)[0]);
  else if (words[0] === "go") {
    console.log(players[frame.game](frame));
    frame = emptyFrame();
  }
}
