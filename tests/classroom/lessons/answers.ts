import { readFileSync } from "node:fs";

/** For each lesson: its model solution, the cause that a typical slip is given, and that slip in each language. */
export const ANSWERS = {
  "robot-first-move": [
    "robot",
    1,
    /ended after 1 move, with 1 treasure still/,
    ["bot.look()", '"R"'],
    ["bot.look()", '"R"'],
  ],
  "robot-loop": [
    "robot",
    2,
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
    "robot",
    3,
    /but the one at \(\d+, \d+\) was only \d+ away|time ran out/,
    ["min(", "max("],
    ["<=", ">"],
  ],
  "robot-wishlist": [
    "robot",
    4,
    /stood on a \w+, but the wishlist asks for no more/,
    ["> 0", ">= 0"],
    ["> 0", ">= 0"],
  ],
  "robot-haul": [
    "haul",
    1,
    /equal scores have changed places/,
    ["> int", ">= int"],
    ["> Number", ">= Number"],
  ],

  "lock-orders": [
    "lock",
    1,
    /Your order makes \d × \d − \d = .*, but the combination is/,
    ["[a, b, c]", "[c, b, a]"],
    ["carry([a, b, c])", "carry([c, b, a])"],
  ],

  "stones-questions": [
    "stones",
    1,
    /space is missing at the end of the third question/,
    ['name: "', 'name:"'],
    ['name: "', 'name:"'],
  ],
  "stones-state": [
    "stones",
    2,
    /"8" in the first state line|first state line/,
    ['f"/{combination}', 'f"/8'],
    [/`\/\$\{combination\}/, "`/8"],
  ],
  "stones-walk": [
    "stones",
    3,
    /l should take the player from position/,
    ["position -= 1", "position += 1"],
    ["position -= 1", "position += 1"],
  ],
  "stones-pick": [
    "stones",
    4,
    /not removed from the ground/,
    ['ground[position] = ""', ""],
    ['ground[position] = "";', ""],
  ],
  "stones-drop": [
    "stones",
    5,
    /still in the player's hands/,
    [/(append\(held\))\s+held = ""/, "$1"],
    [/(push\(held\);)\s+held = "";/, "$1"],
  ],
  "stones-over": [
    "stones",
    6,
    /chest should open now|opens too easily/,
    [/return \((.*)\) \*/, "return $1 *"],
    [/return \((.*)\) \*/, "return $1 *"],
  ],
  "stones-whole": [
    "stones",
    7,
    /ask in a loop/,
    ["while combination", "if combination"],
    ["while (combination", "if (combination"],
  ],
  "stones-undo": ["stones", 8, /must take the stone placed last/, ["pop()", "pop(0)"], ["pop()", "shift()"]],

  "pacman-load": [
    "pacman",
    1,
    /map is not in the output|row is missing/,
    ["in board:", "in board[:12]:"],
    ["of board)", "of board.slice(0, 12))"],
  ],
  "pacman-positions": ["pacman", 2, /ghost's position .* is not printed/, ['"@$"', '"@"'], ['"@$"', '"@"']],
  "pacman-menu": ["pacman", 3, /goes on after E/, ["break", "pass"], ["break", "continue"]],
  "pacman-move": [
    "pacman",
    4,
    /drawn more than once/,
    ["board[row][column] = under", ""],
    ["board[row][column] = under;", ""],
  ],
  "pacman-walls": [
    "pacman",
    5,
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
  "pacman-ghosts": ["pacman", 6, /is a # from then on/, ['"$#"', '"$"'], ['"$#"', '"$"']],
  "pacman-restart": [
    "pacman",
    7,
    /S does not bring back the map/,
    [/( +)board = load\(\)/, "$1"],
    ["  board = load();", ""],
  ],
  "pacman-win": [
    "pacman",
    8,
    /still changes after the last ghost/,
    [" and moves:", ":"],
    [" && moves.length > 0", ""],
  ],

  "par-search": ["par", 1, /the shortest way takes \d+/, ["pop(0)", "pop()"], ["shift()", "pop()"]],
  "par-nearest": [
    "par",
    2,
    /but the one at \(\d+, \d+\) was only \d+ away/,
    [", key=len", ""],
    [/shortest\(bot.ghosts.*/, "bot.ghosts()[0]));"],
  ],
  "par-better": [
    "par",
    3,
    /the same as nearest-first/,
    ["order = other", "other = order"],
    ["order = other", "order = [...order]"],
  ],
  "par-best": [
    "par",
    4,
    /the shortest way takes \d+/,
    ["permutations(order)", "([order[0], *rest] for rest in permutations(order[1:]))"],
    ["ordersOf(order), ", "ordersOf(order.slice(1)).map((rest) => [order[0], ...rest]), "],
  ],
};

export const EXTENSIONS = { python: "py", javascript: "mjs" };

/** In a solution's file, the lines after `lesson 3` belong to that lesson and the later ones, unless `only` follows. */
export function modelSolution(id, language) {
  const [name, number] = ANSWERS[id];
  const file = new URL(`solutions/${name}.${EXTENSIONS[language]}`, import.meta.url);
  let belongs = true;
  const lines = readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => {
      const [, from, only] = /(?:#|\/\/) lesson (\d)( only)?$/.exec(line) ?? [];
      if (from) belongs = only ? number === Number(from) : number >= Number(from);
      return belongs && !from;
    });
  return lines.join("\n");
}

export function wrongAnswer(id, language) {
  const [, , cause, python, javascript] = ANSWERS[id];
  return { cause, source: modelSolution(id, language).replace(...{ python, javascript }[language]) };
}
