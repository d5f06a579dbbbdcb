// Why a bot has not passed a level, in a beginner's words.
import { type Grid, positionOf } from "../../core/grid.ts";
import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { huntRules, stillWanted } from "../../games/hunt/rules.ts";
import { TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import { pacmanRules, waitingGhosts } from "../../games/pacman/rules.ts";
import { distancesFrom } from "../../routing/distances.ts";
import type { PlayedLevel } from "./lesson.ts";

export function unlessFinished({ saved, result }: PlayedLevel): string | undefined {
  if (result.finished) return undefined;
  if (result.fault && result.fault.code !== "ended-early") return result.fault.message;
  const made = counted(saved.moves.length, "move");
  if (saved.game === "pacman") {
    const left = waitingGhosts(saved.level, stateAfter(pacmanRules, saved)).length;
    return `Your program ended after ${made}, with ${counted(left, "ghost")} still to touch.`;
  }
  if (saved.game !== "hunt") return `The game was not won after ${made}.`;
  const end = stateAfter(huntRules, saved);
  const wanted = stillWanted(saved.level, end);
  const left = TREASURE_TYPES.reduce((sum, type) => sum + wanted[type], 0);
  const missing = counted(left, "treasure");
  if (result.fault) return `Your program ended after ${made}, with ${missing} still to collect.`;
  const under = end.treasures.find(({ cell }) => cell === end.robots[0].cell);
  if (under)
    return `The time ran out while the robot stood on a ${under.type}, but the wishlist asks for no more of those.`;
  const isStuck = saved.moves.at(-1) === "." ? " The robot was waiting, or pushing against the edge." : "";
  return `The time ran out with ${missing} still to collect.${isStuck}`;
}

export function unlessPar(played: PlayedLevel): string | undefined {
  const { length, par, gap } = played.result;
  return (
    unlessFinished(played) ??
    (gap ? `That took ${counted(length, "move")}, and the shortest way takes ${par}.` : undefined)
  );
}

export function unlessBelowNearest(played: PlayedLevel): string | undefined {
  const { length, nearest, par, gap } = played.result;
  if (!gap || nearest === null || length < nearest) return unlessFinished(played);
  const comparison =
    length === nearest ? "the same as nearest-first" : `and nearest-first takes only ${nearest}`;
  return `That took ${counted(length, "move")}, ${comparison}. The best order takes ${par}.`;
}

/** Where the player is, and the cells that are still worth going to. */
interface Moment {
  readonly cell: number;
  readonly goals: readonly number[];
}

function momentsOf(saved: SavedGame): { grid: Grid; noun: string; moments: Moment[] } | undefined {
  if (saved.game === "pacman") {
    const { level, moves } = saved;
    const states = [pacmanRules.start(level)];
    for (const [index, move] of moves.entries())
      states.push(unwrap(pacmanRules.step(level, states[index], move)));
    const moments = states.map((state) => ({ cell: state.cell, goals: waitingGhosts(level, state) }));
    return { grid: level.grid, noun: "ghost", moments };
  }
  if (saved.game !== "hunt") return undefined;
  const { level, moves } = saved;
  const states = [huntRules.start(level)];
  for (const [index, move] of moves.entries())
    states.push(unwrap(huntRules.step(level, states[index], move)));
  const moments = states.map((state) => ({
    cell: state.robots[0].cell,
    goals: state.treasures.filter(({ type }) => stillWanted(level, state)[type] > 0).map(({ cell }) => cell),
  }));
  return { grid: level.grid, noun: level.number === 1 ? "treasure" : "wanted treasure", moments };
}

/** Each goal must be reached in as few moves as the closest one could be, so a tie may go either way. */
export function unlessClosestFirst(played: PlayedLevel): string | undefined {
  const unfinished = unlessFinished(played);
  const walk = momentsOf(played.saved);
  if (unfinished || !walk) return unfinished;
  const { grid, noun, moments } = walk;
  let last = 0;
  for (const [index, { cell, goals }] of moments.entries()) {
    const from = moments[last];
    if (goals.length === from.goals.length) continue;
    const steps = distancesFrom(grid, from.cell);
    const closest = from.goals.reduce((best, goal) => (steps[goal] < steps[best] ? goal : best), cell);
    if (index - last > steps[closest]) {
      // From 0, as the learner's variables show it.
      const { row, column } = positionOf(grid, closest);
      const when = last === 0 ? "From the start" : `After move ${last}`;
      return `${when} your bot took ${counted(index - last, "move")} to reach a ${noun}, but the one at (${row}, ${column}) was only ${steps[closest]} away.`;
    }
    last = index;
  }
  return undefined;
}
