// What the user has asked the generator for. It is stored, so that a reload shows the same level.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { DIFFICULTIES } from "../../../core/difficulty.ts";
import { fail, type Result } from "../../../core/problem.ts";
import { oneOf, wholeNumber } from "../../../core/schema.ts";
import { capitalised } from "../../../core/text.ts";
import type { GeneratedLevel, LevelRequest } from "../../../games/generate.ts";
import { LEVEL_NUMBERS } from "../../../games/hunt/level.ts";
import { STYLES } from "../../../games/pacman/layouts.ts";
import { REGULATION } from "../../../games/pacman/regulation.ts";
import { SIDES } from "../../drafts/level-fields.tsx";
import { randomWord } from "../../drafts/my-levels.ts";
import { openStore } from "../../platform/storage.ts";
import { openTabStore } from "../../platform/tab-storage.ts";
import { workerClient } from "../../platform/worker.ts";

const side = wholeNumber(SIDES.least, SIDES.most);
const count = v.optional(v.number());
const schema = v.object({
  game: oneOf(["pacman", "hunt", "stones"]),
  seed: v.string(),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  pacman: v.object({ style: oneOf(STYLES), rows: side, columns: side, ghosts: count }),
  hunt: v.object({ level: oneOf(LEVEL_NUMBERS), treasures: count, robots: count }),
  stones: v.optional(v.object({ stones: count, formula: v.optional(v.string()) })),
});

/** What is left out is left to the generator, so a seed gives the level that `trove generate` gives. */
export type Order = v.InferOutput<typeof schema>;

const format = { name: "generator", version: 1, read: (data: unknown) => v.parse(schema, data) };
const store = openStore(format);
const own = openTabStore(format, store.load);

export const freshSeed = () => randomWord(6);

export const order = signal<Order>(
  own.load() ?? {
    game: "pacman",
    seed: freshSeed(),
    pacman: { style: "maze", rows: REGULATION.leastSide, columns: REGULATION.leastSide },
    hunt: { level: 1 },
  },
);
order.subscribe(store.save);
order.subscribe(own.save);

export function changeOrder(change: Partial<Order>): void {
  order.value = { ...order.value, ...change };
}

/** `Maze k7mq2x`, `Hunt class-1`. */
export function titleOf(order: Order): string {
  const request = requestOf(order);
  return `${capitalised(("style" in request && request.style) || order.game)} ${order.seed}`.trim();
}

function requestOf({ game, seed, difficulty, ...choices }: Order): LevelRequest {
  return { game, seed, difficulty, ...choices[game] };
}

interface Generated {
  readonly order: Order;
  readonly level: Result<GeneratedLevel>;
}

const generate = workerClient<LevelRequest, Result<GeneratedLevel>>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

let latest: Generated | undefined;

/** The level last made, off the main thread. It is that of an earlier order until this one's is done. */
export function useGenerated(order: Order): Generated | undefined {
  const [generated, setGenerated] = useState(latest);
  useLayoutEffect(() => {
    if (latest?.order === order) return undefined;
    const job = new AbortController();
    void generate(requestOf(order), job)
      .catch(() => fail("generator-failed", "The generator could not run. Try again."))
      .then((level) => {
        latest = { order, level };
        setGenerated(latest);
      });
    return () => job.abort();
  }, [order]);
  return generated;
}
