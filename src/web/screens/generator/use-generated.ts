import { useLayoutEffect, useState } from "preact/hooks";
import { fail, type Result } from "../../../core/problem.ts";
import type { GridGame } from "../editor/draft.ts";
import { type Order, requestOf } from "./order.ts";

interface Generated {
  readonly order: Order;
  readonly level: Result<GridGame>;
}

/** Kept, because starting a worker takes longer than making most levels. */
let idle: Worker | undefined;
let latest: Generated | undefined;

/** The level last made, off the main thread. It is that of an earlier order until this one's is done. */
export function useGenerated(order: Order): Generated | undefined {
  const [generated, setGenerated] = useState(latest);
  useLayoutEffect(() => {
    if (latest?.order === order) return undefined;
    const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idle = undefined;
    const finish = (level: Result<GridGame>) => {
      latest = { order, level };
      setGenerated(latest);
    };
    worker.onmessage = ({ data }: MessageEvent<Result<GridGame>>) => {
      idle = worker;
      finish(data);
    };
    worker.onerror = () => finish(fail("generator-failed", "The generator could not run. Try again."));
    worker.postMessage(requestOf(order));
    return () => {
      worker.onmessage = null;
      if (idle !== worker) worker.terminate();
    };
  }, [order]);
  return generated;
}
