import { STONES_SCHEME } from "../assignments/stones/scheme.ts";
import { checksByTask } from "../marking/scheme.ts";
import type { Course, Lesson } from "./lesson.ts";
import { FILES, materials } from "./materials.ts";
import { soFar } from "./so-far.ts";

/** One for each task of the scheme. Hints cannot know the learner's names for things, so their code says what each is. */
const STEPS: readonly Omit<Lesson, "task">[] = [
  {
    id: "stones-questions",
    title: "Three questions",
    text: [
      "In Stones, a player carries four stones to a chest, in the order that opens it. You will write the whole game, one part in each lesson.",
      "The game begins with three questions. The first one is already written. It keeps the answer in a variable, which is a name for a value. Add the other two questions. In the example below, a player has typed 8, 30 and Jill. The Check button compares every character, and each question ends with one space.",
      "Enter combination for the treasure chest (5-10): 8\nEnter maximum allowed moves: 30\nEnter player name: Jill",
    ],
    ...materials(FILES.stones, [
      "Copy the first line twice. In each copy, change the question and the variable's name.",
      {
        python:
          "`input(…)` gives what was typed, as text. `int(…)` turns text into a number. Use it for the number of moves, but not for the name.",
        javascript:
          "`ask(…)` gives what was typed, as text. `Number(…)` turns text into a number. Use it for the number of moves, but not for the name.",
      },
      {
        python:
          'moves_left = int(input("Enter maximum allowed moves: "))\nname = input("___")  # The third question.',
        javascript:
          'let movesLeft = Number(ask("Enter maximum allowed moves: "));\nlet name = ask("___"); // The third question.',
      },
    ]),
  },
  {
    id: "stones-state",
    title: "The state line",
    text: [
      "After the questions, print the game as one line, with the name and the combination that were typed:",
      "Jill(0) #(1) @(2) %(3) $(4) Treasure/8\\(5)\n",
      "The player is at position 0, four stones lie at 1 to 4, and the chest is at 5. The player will move and hold stones soon, so keep these values in variables. Then write a function that uses them to print the line.",
    ],
    ...materials(FILES.stones, [
      'Three things will change: the position (0 at first), the stone in hand (`""`, none) and the ground. The ground can be a list with a place for each position: `["", "#", "@", "%", "$", ""]`.',
      {
        python:
          'In `f"{name}({position})"`, each variable in braces is replaced by its value. To get one backslash, write two: `"\\\\"`.',
        javascript:
          '`+` joins pieces of text, as in `name + "(" + position + ")"`. To get one backslash, write two: `"\\\\"`.',
      },
      {
        python:
          'position = 0\nheld = ""\nground = ["", "#", "@", "%", "$", ""]\n\ndef show():\n    line = f"{name}{held}({position})"\n    for place in range(1, 5):\n        line += f" {ground[place]}({place})"\n    print(line + ___)  # The chest.\n\nshow()',
        javascript:
          'let position = 0;\nlet held = "";\nconst ground = ["", "#", "@", "%", "$", ""];\n\nfunction show() {\n  let line = name + held + "(" + position + ")";\n  for (let place = 1; place <= 4; place++) {\n    line += " " + ground[place] + "(" + place + ")";\n  }\n  console.log(line + ___); // The chest.\n}\n\nshow();',
      },
    ]),
  },
  {
    id: "stones-walk",
    title: "Left and right",
    text: [
      "Ask for a move again and again. `r` moves the player one position right and `l` one left, but never below 0 or above 5. Print the state line after every move, even if the move changes nothing.",
      "Move (l/r/p/d): r\nJill(1) #(1) @(2) %(3) $(4) Treasure/8\\(5)",
      "The game has no end yet, and that is fine.",
    ],
    ...materials(FILES.stones, [
      "Use a loop that does three things: ask for a move, change the position, and print the state line.",
      {
        python:
          '`while True:` repeats for ever. `if move == "r" and position < 5:` tests two things at once. To compare, write two `=` signs.',
        javascript:
          '`while (true) { … }` repeats for ever. `if (move === "r" && position < 5)` tests two things at once. To compare, write three `=` signs.',
      },
      {
        python:
          'while True:\n    move = input("Move (l/r/p/d): ")\n    if move == "r" and position < 5:\n        position += 1\n    elif ___:  # The same for l.\n        position -= 1\n    show()  # Your state line.',
        javascript:
          'while (true) {\n  const move = ask("Move (l/r/p/d): ");\n  if (move === "r" && position < 5) {\n    position += 1;\n  } else if (___) { // The same for l.\n    position -= 1;\n  }\n  show(); // Your state line.\n}',
      },
    ]),
  },
  {
    id: "stones-pick",
    title: "Picking up",
    text: [
      "`p` picks up the stone that lies where the player is. The stone disappears from the ground, and appears after the name. If the player already holds a stone, or if there is no stone there, `p` changes nothing.",
      "Move (l/r/p/d): p\nJill#(1) (1) @(2) %(3) $(4) Treasure/8\\(5)",
    ],
    ...materials(FILES.stones, [
      "Picking up changes two things: what the player holds, and what lies at that position. Your state line has to show both.",
      "Add a case for `p` beside those for `l` and `r`. First test that the hands are empty. Otherwise the stone that the player holds would be lost.",
      {
        python:
          '    # held is the stone in hand, and ground the list of what lies where.\n    elif move == "p" and held == "":\n        held = ground[position]\n        ground[position] = ___  # What lies there now?',
        javascript:
          '  // held is the stone in hand, and ground the list of what lies where.\n  if (move === "p" && held === "") {\n    held = ground[position];\n    ground[position] = ___; // What lies there now?\n  }',
      },
    ]),
  },
  {
    id: "stones-drop",
    title: "On to the chest",
    text: [
      "At position 5, `d` places the stone in hand on the chest. With empty hands it changes nothing.",
      "The state line does not show the stones on the chest. But their order will decide whether it opens, so remember them in a list.",
      "Move (l/r/p/d): d\nJill(5) (1) @(2) %(3) $(4) Treasure/8\\(5)",
    ],
    ...materials(FILES.stones, [
      "Make an empty list for the chest, `[]`, before the loop. Inside the loop it would be emptied on every move.",
      "`d` needs two things to be true: the player is at 5, and holds a stone. Afterwards the hands are empty.",
      {
        python:
          '    # held is the stone in hand, and chest your new list.\n    elif move == "d" and position == 5 and held != "":\n        chest.append(held)\n        held = ___  # What is in hand now?',
        javascript:
          '  // held is the stone in hand, and chest your new list.\n  if (move === "d" && position === 5 && held !== "") {\n    chest.push(held);\n    held = ___; // What is in hand now?\n  }',
      },
    ]),
  },
  {
    id: "stones-over",
    title: "Game over",
    text: [
      "The stones `#`, `@`, `%` and `$` are worth 1, 2, 3 and 4. Call the stones on the chest A, B, C and D, in the order they were placed. When all four are there, the chest opens if (A + B) × C is the combination. An open chest is printed with its slashes swapped:",
      "Jill(5) (1) (2) (3) (4) Treasure\\8/(5)\n",
      "Stop asking for moves when the chest is open, or when the allowed moves are used up. After a wrong order the game goes on.",
    ],
    ...materials(FILES.stones, [
      "Write a function that tells whether the chest is open. Both the state line and the loop can then call it.",
      "Subtract 1 from the allowed moves after every move. Repeat only while there are moves left and the chest is closed.",
      {
        python:
          'WORTH = {"#": 1, "@": 2, "%": 3, "$": 4}\n\ndef is_open():\n    if len(chest) < 4:  # Your list of placed stones.\n        return False\n    a = WORTH[chest[0]]\n    ___  # The same for b and c.\n    return (a + b) * c == combination\n\n# In place of while True:\nwhile moves_left > 0 and not is_open():',
        javascript:
          'const WORTH = { "#": 1, "@": 2, "%": 3, "$": 4 };\n\nfunction isOpen() {\n  if (chest.length < 4) return false; // Your list of placed stones.\n  const a = WORTH[chest[0]];\n  ___ // The same for b and c.\n  return (a + b) * c === combination;\n}\n\n// In place of while (true):\nwhile (movesLeft > 0 && !isOpen()) {',
      },
    ]),
  },
  {
    id: "stones-whole",
    title: "From start to finish",
    text: [
      "Give the game a proper start and end. As long as the combination is not from 5 to 10, say so and ask again:",
      "Enter combination for the treasure chest (5-10): 4\nInvalid combination.\nEnter combination for the treasure chest (5-10): 8",
      "After the last state line, print `You unlocked the treasure!` or `You lose.` A chest that opens on the very last move is a win.",
    ],
    ...materials(FILES.stones, [
      "A player may get the combination wrong many times, so asking again needs a `while`, not an `if`. It comes before the second question.",
      "Print the last message after the loop of moves. To choose the message, test whether the chest is open. Do not test how many moves are left.",
      {
        python:
          'while combination < 5 or combination > 10:\n    print("Invalid combination.")\n    combination = ___  # Ask as you did the first time.',
        javascript:
          'while (combination < 5 || combination > 10) {\n  console.log("Invalid combination.");\n  combination = ___; // Ask as you did the first time.\n}',
      },
    ]),
  },
  {
    id: "stones-undo",
    title: "Taking it back",
    text: [
      "Let the player correct a wrong order. At the chest, `p` with empty hands takes back the stone that was placed last. On an empty position from 1 to 4, `d` lays the stone in hand on the ground.",
      "In other cases these moves change nothing: `p` at an empty chest, `d` at position 0, and `d` where a stone already lies. After this lesson, your game is complete.",
    ],
    ...materials(FILES.stones, [
      "`p` and `d` now have two cases each: at the chest, and on the ground. Make sure that your old case for `p` does not run when the player is at the chest.",
      "`chest.pop()` takes the last item out of a list called `chest`, and gives it to you. Test first that the list is not empty.",
      {
        python:
          '    # Before your other case for p:\n    elif move == "p" and position == 5:\n        if held == "" and len(chest) > 0:\n            held = chest.pop()\n    elif move == "d" and 1 <= position <= 4 and ground[position] == "":\n        ___  # From the hands to the ground.',
        javascript:
          '  // held is the stone in hand, and ground the list of what lies where.\n  if (move === "p" && position === 5 && held === "" && chest.length > 0) {\n    held = chest.pop();\n  }\n  if (move === "d" && position >= 1 && position <= 4 && ground[position] === "") {\n    ___ // From the hands to the ground.\n  }',
      },
    ]),
  },
];

async function firstTasks(count: number) {
  const { STONES_ASSIGNMENT } = await import("../assignments/stones/mark.ts");
  const tasks = [...checksByTask(STONES_SCHEME).values()];
  const steps = STEPS.slice(0, count).map(({ title }, index) => ({ title, checks: tasks[index] }));
  return soFar(STONES_ASSIGNMENT, steps);
}

export const BUILD_STONES: Course = {
  title: "Build Stones",
  about: "Write a whole game in eight small tasks, each added to your own program.",
  lessons: STEPS.map((step, index) => ({
    ...step,
    carriesOn: index > 0,
    task: { kind: "console", assignment: () => firstTasks(index + 1) },
  })),
};
