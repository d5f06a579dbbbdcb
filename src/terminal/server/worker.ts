import { counted } from "../../core/text.ts";
import { ProcessPool } from "../../server/marking/process-pool.ts";
import { startWorker } from "../../server/marking/redis.ts";
import { print, warn } from "../io/output.ts";
import { poolOptions, redisUrl, stopOnSignal } from "./options.ts";

export async function run({ queue, jobs }: { queue: string; jobs?: number }): Promise<void> {
  const url = redisUrl(queue);
  const pool = poolOptions(jobs, []);
  const worker = startWorker(url, new ProcessPool(pool), pool.size, warn);
  stopOnSignal(worker.close);
  await worker.ready();
  print(`The worker is ready, and marks ${counted(pool.size, "attempt")} at a time.`);
}
