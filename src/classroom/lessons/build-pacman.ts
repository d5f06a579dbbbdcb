import type { Check } from "../assignments/pacman/scheme.ts";
import type { Course, Lesson } from "./lesson.ts";
import { FILES, materials, PACMAN_MAP } from "./materials.ts";
import { soFar } from "./so-far.ts";

/** Each with the marker's checks that it adds. */
const STEPS: readonly (Omit<Lesson, "task"> & { readonly checks: readonly Check[] })[] = [
  {
    id: "pacman-load",
    title: "Load a map",
    checks: ["load", "otherSize"],
    text: [
      "You will write the whole Pacman game, one part in each lesson. The maze is in the file `map.txt`, where `*` is a wall, `@` is Pacman and `$` is a ghost.",
      "`load` reads it into a list of rows. `show` prints only the top row: make it print them all. The Check button tests your program with other maps, of different sizes.",
    ],
    ...materials(FILES.pacman, [
      "`board[0]` is the first row, `board[1]` the second, and so on. `join` turns a row's symbols into one line of text.",
      "You cannot know how many rows there are, so let a `for` loop go through the board.",
      {
        python: 'def show(board):\n    for row in board:\n        print("".join(___))  # Which row?',
        javascript:
          "function show(board) {\n  for (const row of board) {\n    console.log(___); // This row, joined.\n  }\n}",
      },
    ]),
  },
  {
    id: "pacman-positions",
    title: "Who is where",
    checks: ["pacmanPosition", "ghostPositions"],
    text: [
      "Below the map, print where Pacman and each ghost are. You can choose the words, and you may count from 0 or from 1.",
      "@ at row 1, column 1\n$ at row 1, column 10",
      "`board[row][column]` is the symbol in one cell. To visit every cell, put a loop over the columns inside a loop over the rows.",
    ],
    ...materials(FILES.pacman, [
      "This time you need the numbers of the rows and columns, and not only what is in them.",
      {
        python:
          "`for row in range(len(board)):` counts through the rows. There are `len(board[row])` columns.",
        javascript:
          "`for (let row = 0; row < board.length; row++)` counts through the rows. There are `board[row].length` columns.",
      },
      {
        python:
          'for row in range(len(board)):\n    for column in range(len(board[row])):\n        symbol = board[row][column]\n        if ___:  # Is it @ or $?\n            print(f"{symbol} at row {row}, column {column}")',
        javascript:
          'for (let row = 0; row < board.length; row++) {\n  for (let column = 0; column < board[row].length; column++) {\n    const symbol = board[row][column];\n    if (___) { // Is it @ or $?\n      console.log(symbol + " at row " + row + ", column " + column);\n    }\n  }\n}',
      },
    ]),
  },
  {
    id: "pacman-menu",
    title: "The menu",
    checks: ["gameMenu", "moveMenu", "print", "end"],
    text: [
      "After the positions, print this menu and ask for a choice, again and again. `P` prints the map, and `E` ends the program. The other keys do nothing yet.",
      "Start new game (S)\nPrint Map (P)\nMove Up (U)\nMove Down (D)\nMove Left (L)\nMove Right (R)\nEnd game (E)\nChoose: ",
    ],
    ...materials(FILES.pacman, [
      "Use a loop that does three things: print the menu, ask for a choice, and act on the answer. `break` leaves a loop.",
      {
        python:
          '`input("Choose: ").upper()` asks, and turns the answer into capitals, so that `p` works too.',
        javascript:
          '`ask("Choose: ").toUpperCase()` asks, and turns the answer into capitals, so that `p` works too.',
      },
      {
        python:
          'while True:\n    print("Start new game (S)")\n    ___  # The other six lines.\n    choice = input("Choose: ").upper()\n    if choice == "E":\n        break\n    if choice == "P":\n        show(board)  # Your way to print the map.',
        javascript:
          'while (true) {\n  console.log("Start new game (S)");\n  ___ // The other six lines.\n  const choice = ask("Choose: ").toUpperCase();\n  if (choice === "E") break;\n  if (choice === "P") show(board); // Your way to print the map.\n}',
      },
    ]),
  },
  {
    id: "pacman-move",
    title: "Moving",
    checks: ["U", "D", "L", "R"],
    text: [
      "`U`, `D`, `L` and `R` move Pacman one cell. Print the map after each move. Ignore walls and ghosts for now.",
      "A move changes two cells: the one that he leaves becomes a space, and the one that he enters becomes `@`. Rows count from the top, so moving up subtracts 1 from the row.",
    ],
    ...materials(FILES.pacman, [
      "You need Pacman's row and column. Write a function that looks for the `@`, with the two loops that listed the positions.",
      "The four moves differ only in what they add to the row and the column. Keep that in a table, and write the move itself once.",
      {
        python:
          'STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}\n\n# In the loop:\n    if choice in STEPS:\n        row, column = find_pacman(board)  # Your function.\n        down, right = STEPS[choice]\n        board[row][column] = " "\n        board[___][___] = "@"  # The new cell.\n        show(board)',
        javascript:
          'const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };\n\n// In the loop:\n  if (choice in STEPS) {\n    const [row, column] = findPacman(board); // Your function.\n    const [down, right] = STEPS[choice];\n    board[row][column] = " ";\n    board[___][___] = "@"; // The new cell.\n    show(board);\n  }',
      },
    ]),
  },
  {
    id: "pacman-walls",
    title: "Walls",
    checks: ["walls"],
    text: [
      "Pacman can still walk through walls. Make a wall stop him: a move towards a `*` changes nothing.",
      "First work out which cell Pacman would enter. Check what is in that cell before you change anything.",
    ],
    ...materials(FILES.pacman, [
      "Find the place in your program where the move is made. All of it should happen only if the new cell is not a wall.",
      "Does Pacman disappear or jump after he hits a wall? Then your program changes his cell, or his row and column, before it tests for the wall.",
      {
        python:
          '        # down and right are what the move adds to his row and column.\n        if board[row + down][column + right] != "*":\n            ___  # The lines that make the move.',
        javascript:
          '    // down and right are what the move adds to his row and column.\n    if (board[row + down][column + right] !== "*") {\n      ___ // The lines that make the move.\n    }',
      },
    ]),
  },
  {
    id: "pacman-ghosts",
    title: "Touching ghosts",
    checks: ["deGhost", "deGhostStays"],
    text: [
      "A ghost that Pacman steps on becomes a de-ghost, `#`. The `#` appears when he leaves the cell. It stays there, even if he walks over it again.",
      "While he stands on a cell, the `@` hides what is there. So your program has to remember what is under him.",
    ],
    ...materials(FILES.pacman, [
      "Make a variable, before the loop, for what is under Pacman. At the start it is a space.",
      "When he leaves a cell, write the value of that variable there instead of a space. When he enters one, remember `#` if it holds a `$` or a `#`, and otherwise a space.",
      {
        python:
          '            board[row][column] = under  # The cell that he leaves.\n            under = board[row + down][column + right]\n            if under == "$":\n                under = ___  # What does a ghost become?\n            board[row + down][column + right] = "@"',
        javascript:
          '      board[row][column] = under; // The cell that he leaves.\n      under = board[row + down][column + right];\n      if (under === "$") under = ___; // What does a ghost become?\n      board[row + down][column + right] = "@";',
      },
    ]),
  },
  {
    id: "pacman-restart",
    title: "A new game",
    checks: ["restart", "playAgain", "reload"],
    text: [
      "`S` starts a new game: it reads `map.txt` again and prints the map. So if someone has edited the file, the new map appears.",
      "Nothing from the old game may remain. Every variable that changes during a game must get its first value again.",
    ],
    ...materials(FILES.pacman, [
      "Look at the lines that run before your loop. Which of them set up a game? `S` has to do the same.",
      "Try this: step onto a ghost, press `S`, and move. If a `#` appears where he started, your program still remembers what was under him in the old game.",
      {
        python:
          '    if choice == "S":\n        board = load()\n        under = ___  # And whatever else you remember of a game.\n        show(board)',
        javascript:
          '  if (choice === "S") {\n    board = load();\n    under = ___; // And whatever else you remember of a game.\n    show(board);\n  }',
      },
    ]),
  },
  {
    id: "pacman-win",
    title: "Winning",
    checks: ["win", "noMoreMoves", "winMenu", "restartAfterWin"],
    text: [
      "When the last ghost is touched, say that the game is won. From then on the menu offers only `S`, `P` and `E`, and the moves do nothing.",
      "The program does not end: `P` still prints the map, and `S` starts a new game, with the whole menu. After this lesson, your Pacman game is complete.",
    ],
    ...materials(FILES.pacman, [
      "The game is won when no `$` is left. Search the board for a `$` each time. Then you need no counter, and `S` has nothing more to reset.",
      "You need the answer in two places: where the four lines for the moves are printed, and where a move is made.",
      {
        python:
          'def is_won(board):\n    for row in board:\n        if "$" in row:\n            return False\n    return True\n\n# Put "if not is_won(board):" over the menu\'s four moves,\n# and add "and not is_won(board)" to your test for a move.',
        javascript:
          'function isWon(board) {\n  for (const row of board) {\n    if (row.includes("$")) return false;\n  }\n  return true;\n}\n\n// Put "if (!isWon(board)) { … }" around the menu\'s four moves,\n// and add "&& !isWon(board)" to your test for a move.',
      },
    ]),
  },
];

async function firstSteps(count: number) {
  const { PACMAN_ASSIGNMENT } = await import("../assignments/pacman/mark.ts");
  return soFar(PACMAN_ASSIGNMENT, STEPS.slice(0, count), { mapName: PACMAN_MAP.path });
}

export const BUILD_PACMAN: Course = {
  title: "Build Pacman",
  about: "Start with a map in a file, and build a game with a menu. Each lesson adds to your own program.",
  lessons: STEPS.map(({ checks: _, ...step }, index) => ({
    ...step,
    carriesOn: index > 0,
    task: { kind: "console", assignment: () => firstSteps(index + 1), files: [PACMAN_MAP] },
  })),
};
