import { modelSolution } from "../../../src/classroom/lessons/solutions.ts";

/** For each lesson: the cause that a typical slip is given, and that slip in each language. */
export const ANSWERS = {
  "robot-first-move": [
    /ended after 1 move, with 1 treasure still/,
    ["bot.look()", '"R"'],
    ["bot.look()", '"R"'],
  ],
  "robot-loop": [
    /time ran out .* pushing against the edge/,
    [
      "while bot.playing():\n    bot.move(bot.look())",
      "way = bot.look()\nwhile bot.playing():\n    bot.move(way)",
    ],
    [
      "while (bot.playing()) bot.move(bot.look())",
      "for (const way = bot.look(); bot.playing(); ) bot.move(way)",
    ],
  ],
  "robot-closest": [
    /but the one at \(\d+, \d+\) was only \d+ away|time ran out/,
    ["min(", "max("],
    ["<=", ">"],
  ],
  "robot-wishlist": [/stood on a \w+, but the wishlist asks for no more/, ["> 0", ">= 0"], ["> 0", ">= 0"]],
  "robot-haul": [/equal scores have changed places/, ["> int", ">= int"], ["> Number", ">= Number"]],

  "lock-orders": [
    /Your order makes \d × \d − \d = .*, but the combination is/,
    ["[a, b, c]", "[c, b, a]"],
    ["carry([a, b, c])", "carry([c, b, a])"],
  ],

  "stones-questions": [
    /space is missing at the end of the third question/,
    ['name: "', 'name:"'],
    ['name: "', 'name:"'],
  ],
  "stones-state": [
    /"8" in the first state line|first state line/,
    ['f"/{combination}', 'f"/8'],
    [/`\/\$\{combination\}/, "`/8"],
  ],
  "stones-walk": [
    /l should take the player from position/,
    ["position -= 1", "position += 1"],
    ["position -= 1", "position += 1"],
  ],
  "stones-pick": [
    /not removed from the ground/,
    ['ground[position] = ""', ""],
    ['ground[position] = "";', ""],
  ],
  "stones-drop": [
    /still in the player's hands/,
    [/(append\(held\))\s+held = ""/, "$1"],
    [/(push\(held\);)\s+held = "";/, "$1"],
  ],
  "stones-over": [
    /chest should open now|opens too easily/,
    [/return \((.*)\) \*/, "return $1 *"],
    [/return \((.*)\) \*/, "return $1 *"],
  ],
  "stones-whole": [
    /ask in a loop/,
    ["while combination", "if combination"],
    ["while (combination", "if (combination"],
  ],
  "stones-undo": [/must take the stone placed last/, ["pop()", "pop(0)"], ["pop()", "shift()"]],

  "pacman-load": [
    /map is not in the output|row is missing/,
    ["in board:", "in board[:12]:"],
    ["of board)", "of board.slice(0, 12))"],
  ],
  "pacman-positions": [/ghost's position .* is not printed/, ['"@$"', '"@"'], ['"@$"', '"@"']],
  "pacman-menu": [/goes on after E/, ["break", "pass"], ["break", "continue"]],
  "pacman-move": [
    /drawn more than once/,
    ["board[row][column] = under", ""],
    ["board[row][column] = under;", ""],
  ],
  "pacman-walls": [
    /walks into a wall/,
    [
      'board[row + down][column + right] == "*"',
      "not (0 < row + down < len(board) - 1 and 0 < column + right < len(board[0]) - 1)",
    ],
    [
      'board[row + down][column + right] === "*"',
      "(row + down) % (board.length - 1) === 0 || (column + right) % (board[0].length - 1) === 0",
    ],
  ],
  "pacman-ghosts": [/must become a # and stay a #/, ['"$#"', '"$"'], ['"$#"', '"$"']],
  "pacman-restart": [
    /S does not bring back the map/,
    [/( +)board = load\(\)/, "$1"],
    ["  board = load();", ""],
  ],
  "pacman-win": [/still changes after the last ghost/, [" and moves:", ":"], [" && moves.length > 0", ""]],

  "par-search": [/the shortest way takes \d+/, ["pop(0)", "pop()"], ["shift()", "pop()"]],
  "par-nearest": [
    /but the one at \(\d+, \d+\) was only \d+ away/,
    [", key=len", ""],
    [/shortest\(bot.ghosts.*/, "bot.ghosts()[0]));"],
  ],
  "par-better": [
    /the same as nearest-first/,
    ["order = other", "other = order"],
    ["order = other", "order = [...order]"],
  ],
  "par-best": [
    /the shortest way takes \d+/,
    ["permutations(order)", "([order[0], *rest] for rest in permutations(order[1:]))"],
    ["ordersOf(order), ", "ordersOf(order.slice(1)).map((rest) => [order[0], ...rest]), "],
  ],
};

export const EXTENSIONS = { python: "py", javascript: "mjs" };

export function wrongAnswer(id, language) {
  const [cause, python, javascript] = ANSWERS[id];
  return { cause, source: modelSolution(id, language).replace(...{ python, javascript }[language]) };
}
