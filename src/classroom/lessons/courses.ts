import { unwrap } from "../../core/problem.ts";
import { readGame } from "../../games/catalogue.ts";
import { generateSet } from "../../games/generate.ts";
import type { Course, Lesson } from "./lesson.ts";

const answering: Lesson = {
  id: "answer",
  title: "Answer with a move",
  text: [
    "Before each turn your program is sent some lines, the last of which is `go`. It answers with a move: `U`, `D`, `L` or `R`.",
    "Touch every ghost. Press Run to watch, and Check to try mazes that you have not seen.",
  ],
  python: {
    start: 'import sys\n\nfor line in sys.stdin:\n    if line.strip() == "go":\n        print("R")\n',
    hints: ["The lines after `map` are the maze: `@` is Pacman, `$` a ghost and `*` a wall."],
  },
  javascript: {
    start:
      'import { createInterface } from "node:readline";\n\nfor await (const line of createInterface({ input: process.stdin })) {\n  if (line === "go") console.log("R");\n}\n',
    hints: ["The lines after `map` are the maze: `@` is Pacman, `$` a ghost and `*` a wall."],
  },
  task: {
    kind: "bot",
    example: () => unwrap(readGame("*******\n*@   $*\n*******\n")),
    levels: (seed) => unwrap(generateSet({ game: "pacman", seed, difficulty: "easy" }, 3)),
  },
};

export const COURSES: readonly Course[] = [
  { title: "Drive the robot", about: "Write your first bot.", lessons: [answering] },
];

export const LESSONS: readonly Lesson[] = COURSES.flatMap(({ lessons }) => lessons);
