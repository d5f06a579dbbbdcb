// The lessons' model solutions. The workshop fetches them only for a learner who has passed and asks for one.
import { splitLines } from "../../core/text.ts";
import type { LessonLanguage } from "./lesson.ts";

const FILES = import.meta.glob<string>("../../../lessons/solutions/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Each lesson's file, and its number there. */
const PLACES: Readonly<Record<string, readonly [name: string, number: number]>> = {
  "robot-first-move": ["robot", 1],
  "robot-loop": ["robot", 2],
  "robot-closest": ["robot", 3],
  "robot-wishlist": ["robot", 4],
  "robot-haul": ["haul", 1],
  "lock-orders": ["lock", 1],
  "stones-questions": ["stones", 1],
  "stones-state": ["stones", 2],
  "stones-walk": ["stones", 3],
  "stones-pick": ["stones", 4],
  "stones-drop": ["stones", 5],
  "stones-over": ["stones", 6],
  "stones-whole": ["stones", 7],
  "stones-undo": ["stones", 8],
  "pacman-load": ["pacman", 1],
  "pacman-positions": ["pacman", 2],
  "pacman-menu": ["pacman", 3],
  "pacman-move": ["pacman", 4],
  "pacman-walls": ["pacman", 5],
  "pacman-ghosts": ["pacman", 6],
  "pacman-restart": ["pacman", 7],
  "pacman-win": ["pacman", 8],
  "par-search": ["par", 1],
  "par-nearest": ["par", 2],
  "par-better": ["par", 3],
  "par-best": ["par", 4],
};

/** In a solution's file, the lines after `lesson 3` belong to that lesson and the later ones, unless `only` follows. */
export function modelSolution(id: string, language: LessonLanguage): string {
  const [name, number] = PLACES[id];
  let belongs = true;
  return splitLines(FILES[`../../../lessons/solutions/${name}.${language === "python" ? "py" : "mjs"}`])
    .filter((line) => {
      const [, from, only] = /(?:#|\/\/) lesson (\d)( only)?$/.exec(line) ?? [];
      if (from) belongs = only ? number === Number(from) : number >= Number(from);
      return belongs && !from;
    })
    .join("\n");
}
