import { unlessClosestFirst, unlessFinished, unlessPar } from "./judges.ts";
import type { Course, Lesson } from "./lesson.ts";
import { BESIDE, OPEN_FIELDS, TRAILS, WISHLISTS } from "./levels.ts";
import { FILES, materials } from "./materials.ts";

const firstMove: Lesson = {
  id: "robot-first-move",
  title: "A first move",
  text: [
    'A program is a list of instructions, which the computer follows from the top. `import` loads the robot\'s commands, and `bot.move("L")` moves the robot one step left. `"R"` is right, `"U"` is up and `"D"` is down.',
    "Press Run, and watch. Then change the letter so that the robot collects the blue square, and run it again. “Par” is the smallest number of moves that wins.",
    "The Check button also tests with the square on other sides, so one fixed letter will not always work. `bot.look()` gives the letter for the side where the square is. Use `bot.look()`, and press Check.",
  ],
  ...materials(FILES.firstMove, [
    "`bot.look()` only finds the letter. It does not move the robot: `bot.move` still has to do that.",
    'You can write `bot.look()` wherever you could write a letter such as `"R"`. It has no quotes around it.',
    "Take the letter and its quotes out of `bot.move(…)`, and put `bot.look()` between the brackets.",
  ]),
  task: { kind: "bot", ...BESIDE, judge: unlessPar },
};

const loop: Lesson = {
  id: "robot-loop",
  title: "A loop",
  text: [
    "Now there is a trail of treasures, and every trail is different. This program looks once, keeps the letter under the name `way`, and moves once.",
    "A loop repeats some lines for as long as something is true. `bot.playing()` is true until the last treasure is collected. Make the robot follow the whole trail.",
  ],
  ...materials(
    FILES.loop,
    [
      "Which lines have to happen again and again? Those go inside the loop.",
      "The trail bends, so the robot has to look again before every move. Both lines belong inside the loop.",
      {
        python:
          "Write `while bot.playing():` on a new line above `way = bot.look()`. Then put four spaces before each of the two lines below it.",
        javascript:
          "Write `while (bot.playing()) {` on a new line above `const way = bot.look();`, and `}` on a new line at the very end.",
      },
    ],
    [
      {
        python: "while bot.playing():\n    # Lines to repeat start\n    # with four spaces.",
        javascript: "while (bot.playing()) {\n  // Lines to repeat go\n  // between the braces.\n}",
      },
    ],
  ),
  task: { kind: "bot", ...TRAILS, judge: unlessFinished },
};

const closest: Lesson = {
  id: "robot-closest",
  title: "The closest treasure",
  text: [
    "`bot.treasures()` gives a list of the places where treasures lie. This program always walks to the first in the list, `treasures[0]`, even if it is far away. Make it walk to the closest one.",
    "`bot.distance(treasure)` tells how many steps away one is. To find the closest, go through the list and remember the best so far.",
  ],
  ...materials(
    FILES.closest,
    [
      "`best` starts as the first treasure. When should another treasure take its place?",
      "For each treasure, compare `bot.distance(treasure)` with `bot.distance(best)`. `<` means “is less than”. Walk only after you have compared them all.",
      {
        python:
          "    for treasure in treasures:\n        if bot.distance(treasure) < bot.distance(best):\n            best = ___  # Which one?",
        javascript:
          "  for (const treasure of treasures) {\n    if (bot.distance(treasure) < bot.distance(best)) {\n      best = ___; // Which one?\n    }\n  }",
      },
    ],
    [
      "`for` goes through a list, and `if` does something only when a comparison is true. This prints each `t` that is under 5 steps away:",
      {
        python: "for t in treasures:\n    if bot.distance(t) < 5:\n        print(t)",
        javascript: "for (const t of treasures) {\n  if (bot.distance(t) < 5) {\n    console.log(t);\n  }\n}",
      },
    ],
  ),
  task: { kind: "bot", ...OPEN_FIELDS, judge: unlessClosestFirst },
};

const wishlist: Lesson = {
  id: "robot-wishlist",
  title: "The wishlist",
  carriesOn: true,
  text: [
    "Now the robot has a wishlist, which says how many squares, circles and triangles it needs. It does not pick up other treasures, so it gets stuck if it walks to one of them. Walk to the closest treasure that is still wanted.",
    '`bot.kind(treasure)` gives `"square"`, `"circle"` or `"triangle"`. `bot.wanted("square")` tells how many more squares are wanted, and it goes down as you collect them.',
  ],
  ...materials(FILES.closest, [
    "Do it in two steps. First make a list of only the wanted treasures. Then find the closest in that list, as you did before.",
    "A treasure is wanted if `bot.wanted(bot.kind(treasure)) > 0`. Make the list again each time the loop repeats, because the wishlist changes.",
    {
      python:
        "    # Choose from this list instead of bot.treasures().\n    treasures = []\n    for treasure in bot.treasures():\n        if ___:  # Is it wanted?\n            treasures.append(treasure)",
      javascript:
        "  // Choose from this list instead of bot.treasures().\n  const treasures = [];\n  for (const treasure of bot.treasures()) {\n    if (___) { // Is it wanted?\n      treasures.push(treasure);\n    }\n  }",
    },
  ]),
  task: { kind: "bot", ...WISHLISTS, judge: unlessClosestFirst },
};

const haul: Lesson = {
  id: "robot-haul",
  title: "Sorting the haul",
  text: [
    "The haul is the list of treasures that the robot collected. After a hunt, it is sorted. This program asks for a haul and prints it in the same order. Press Run, and type `square 50, triangle 100, circle 50`.",
    "Print the highest score first. Treasures with equal scores stay in the order they were typed.",
    "You already know how to find the best in a list. To sort, print the best, take it out of the list, and repeat until the list is empty.",
  ],
  ...materials(FILES.haul, [
    "Use the same loop that found the closest treasure. This time, look for the highest score instead of the shortest distance.",
    {
      python:
        '`while len(haul) > 0:` repeats until the list is empty, and `haul.remove(best)` takes a treasure out. A score is `treasure["score"]`.',
      javascript:
        "`while (haul.length > 0)` repeats until the list is empty, and `haul.splice(haul.indexOf(best), 1)` takes a treasure out. A score is `treasure.score`.",
    },
    "Let a treasure replace the best so far only if its score is higher, with `>` and not `>=`. Then, if two scores are equal, the earlier treasure comes first.",
    {
      python:
        'while len(haul) > 0:\n    best = haul[0]\n    for treasure in haul:\n        if ___:  # Is its score higher?\n            best = treasure\n    print(best["kind"], best["score"])\n    haul.remove(best)',
      javascript:
        "while (haul.length > 0) {\n  let best = haul[0];\n  for (const treasure of haul) {\n    if (___) best = treasure; // Is its score higher?\n  }\n  console.log(best.kind, best.score);\n  haul.splice(haul.indexOf(best), 1);\n}",
    },
  ]),
  task: { kind: "console", assignment: async () => (await import("./haul.ts")).HAUL_ASSIGNMENT },
};

export const DRIVE_THE_ROBOT: Course = {
  title: "Drive the robot",
  about: "Start here if you have never programmed. Begin with one move, and end by sorting treasures.",
  lessons: [firstMove, loop, closest, wishlist, haul],
};
