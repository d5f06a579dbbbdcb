import { unwrap } from "../../core/problem.ts";
import { type GameName, readGame, type SavedGame } from "../../games/catalogue.ts";

export interface CourseLevel {
  /** Its file under levels/course/, without the extension. Progress is stored under it, so it never changes. */
  readonly id: string;
  /** Within its chapter, from 1. */
  readonly number: number;
  readonly name: string;
  /** Points at the level's idea without giving the route away. */
  readonly tease: string;
  readonly saved: SavedGame;
}

interface Chapter {
  readonly game: GameName;
  readonly title: string;
  readonly levels: readonly CourseLevel[];
}

const FILES = import.meta.glob<string>("./*/*", {
  base: "../../../levels/course",
  query: "?raw",
  import: "default",
  eager: true,
});

type Entry = readonly [file: string, name: string, tease: string];

function chapter(game: GameName, title: string, entries: readonly Entry[]): Chapter {
  const levels = entries.map(([file, name, tease], index) => ({
    id: `${game}/${file.replace(/\.\w+$/, "")}`,
    number: index + 1,
    name,
    tease,
    saved: unwrap(readGame(FILES[`./${game}/${file}`]), file),
  }));
  return { game, title, levels };
}

export const CHAPTERS: readonly Chapter[] = [
  chapter("pacman", "Pacman’s mazes", [
    ["wrong-way.txt", "Wrong Way", "It is not always best to go to the nearest ghost first."],
    ["roundabout.txt", "Roundabout", "You may not need to go all the way around."],
    ["antlers.txt", "Antlers", "You must walk back from every branch except the last."],
    ["figure-eight.txt", "Figure Eight", "There are two loops, and two ways around each."],
    ["orchard.txt", "The Orchard", "Every path looks alike. Pick a corner to end in."],
    ["snail.txt", "The Snail", "Clear the dead ends, then finish in the middle."],
    ["four-rooms.txt", "Four Rooms", "You do not need one of the four doors."],
    ["bridges.txt", "Bridges", "Leave the island only once. Choose the bridge well."],
    ["pinwheel.txt", "Pinwheel", "Four blades, but which way does it turn?"],
    ["keep.txt", "The Keep", "Clear the outside first. Go to the middle last."],
    ["catacombs.txt", "Catacombs", "A ghost that looks close may be a long walk away."],
    ["labyrinth.txt", "Labyrinth", "Thirteen ghosts, and just one perfect order."],
  ]),
  chapter("stones", "The six locks", [
    ["combination-9.json", "Three Threes", "Add two stones, then multiply by the third."],
    ["combination-8.json", "First Come", "The same sum, but not the same walk."],
    ["combination-10.json", "Outsiders", "The stones at the two ends belong together."],
    ["combination-5.json", "Times One", "Multiplying does not always make a number bigger."],
    ["combination-6.json", "False Friend", "Three times two would need the same stone twice."],
    ["combination-7.json", "Prime Suspect", "Seven can only be 7 × 1, and that is a long walk."],
  ]),
  chapter("stones", "The locksmith’s puzzles", [
    ["one-to-spare.json", "One to Spare", "Two stones are enough. Which goes first?"],
    ["one-apart.json", "One Apart", "Two pairs work. One needs less walking."],
    ["times-first.json", "Times First", "Multiply before you add."],
    ["mind-the-gap.json", "Mind the Gap", "A small difference can give a large result."],
    ["near-miss.json", "Near Miss", "Make a slightly larger number, then subtract."],
    ["free-ride.json", "Free Ride", "You walk past the first stone anyway."],
    ["below-zero.json", "Below Zero", "Subtract a larger number from a smaller one."],
    ["left-behind.json", "Left Behind", "Which stone is best to leave where it is?"],
    ["neighbours.json", "Neighbours", "Find two products that differ by one."],
    ["two-factors.json", "Two Factors", "Split the number first, then build each part."],
    ["five-of-six.json", "Five of Six", "Only one stone may stay. Choose well."],
    ["master-lock.json", "The Master Lock", "Every stone counts. Work from the end."],
  ]),
  chapter("hunt", "Beat the robot", [
    ["straggler.json", "The Straggler", "If you leave a treasure behind, you must come back."],
    ["shopping-list.json", "Shopping List", "One of each. Why visit three shops?"],
    ["closing-time.json", "Closing Time", "The greedy robot runs out of time. Will you?"],
    ["market.json", "Market Day", "Six stalls, and not all are worth the walk."],
    ["mind-your-step.json", "Mind Your Step", "Many ways are equally short. Few are safe."],
    ["vault.json", "The Vault", "The front door looks easy. Try the side."],
  ]),
];

export const COURSE: readonly CourseLevel[] = CHAPTERS.flatMap(({ levels }) => levels);

export const pathOfLevel = ({ id }: CourseLevel) => `/course/${id}`;
