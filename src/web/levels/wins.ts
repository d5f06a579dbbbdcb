// Gives a win its stars. One that came before par was known is stored until a search ends, so a reload cannot lose it.
import * as v from "valibot";
import { unwrap } from "../../core/problem.ts";
import { readGame, type SavedGame, writeGame } from "../../games/catalogue.ts";
import { openStore } from "../platform/storage.ts";
import { solveInWorker } from "../play/par/client.ts";
import type { PlayResult } from "../play/result.tsx";
import { starsFor } from "../play/stars.tsx";
import { recordStars } from "./progress.ts";

const winSchema = v.object({ id: v.string(), level: v.string(), moves: v.number(), usedHint: v.boolean() });
type Win = v.InferOutput<typeof winSchema>;

const keyOf = ({ id, moves, usedHint }: Win) => `${id} ${moves} ${usedHint}`;
const without = (wins: readonly Win[], win: Win) => wins.filter((other) => keyOf(other) !== keyOf(win));
const joined = (wins: readonly Win[], added: readonly Win[]) => [...added.reduce(without, wins), ...added];

export const waitingWinsStore = openStore<readonly Win[]>({
  name: "waiting-wins",
  version: 1,
  read: (data) => v.parse(v.array(winSchema), data),
  merge: joined,
});

const waitingWins = () => waitingWinsStore.load() ?? [];
const beingScored = new Set<string>();

export function recordWin(id: string, level: SavedGame, { stars, moves, par, usedHint }: PlayResult): void {
  if (stars === 0) return;
  recordStars(id, { stars, moves });
  if (par !== undefined) return;
  const win = { id, level: writeGame(level), moves, usedHint };
  waitingWinsStore.save(joined(waitingWins(), [win]));
  scoreWaitingWins();
}

/** A win whose search fails waits for the next call. */
export function scoreWaitingWins(): void {
  for (const win of waitingWins()) {
    if (beingScored.has(keyOf(win))) continue;
    beingScored.add(keyOf(win));
    score(win)
      .catch(() => undefined)
      .finally(() => beingScored.delete(keyOf(win)));
  }
}

async function score(win: Win): Promise<void> {
  const { id, level, moves, usedHint } = win;
  const par = await solveInWorker(unwrap(readGame(level)));
  if (par.status !== "unsolvable") recordStars(id, { stars: starsFor(moves, par.length, usedHint), moves });
  waitingWinsStore.save(without(waitingWins(), win));
}
