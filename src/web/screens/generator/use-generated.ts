import { useLayoutEffect, useState } from "preact/hooks";
import { fail, type Result } from "../../../core/problem.ts";
import type { LevelRequest } from "../../../games/generate.ts";
import type { GridGame } from "../../drafts/drawable.ts";
import { workerClient } from "../../platform/worker.ts";
import { type Order, requestOf } from "./order.ts";

interface Generated {
  readonly order: Order;
  readonly level: Result<GridGame>;
}

const generate = workerClient<LevelRequest, Result<GridGame>>(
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
