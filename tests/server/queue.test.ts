import { expect, onTestFinished, test, vi } from "vitest";
import { Dispatcher } from "../../src/server/marking/dispatcher.ts";
import { FairQueue } from "../../src/server/marking/fair-queue.ts";
import { Unavailable } from "../../src/server/marking/job.ts";

/** The first letter of a key is its owner. */
const itemOf = (key, lane = "hand-in") => ({ key, owner: key[0], lane });

function queueOf(...keys) {
  const queue = new FairQueue();
  for (const key of keys) queue.add(itemOf(key));
  return queue;
}

function drain(queue) {
  const order = [];
  for (let item = queue.take(); item; item = queue.take()) {
    order.push(item.key);
    queue.finish(item);
  }
  return order;
}

test("owners take turns, and the places say so beforehand", () => {
  const queue = queueOf("a1", "a2", "a3", "b1", "c1", "b2");
  const order = ["a1", "b1", "c1", "a2", "b2", "a3"];
  expect(order.map((key) => queue.placeOf(key))).toEqual([1, 2, 3, 4, 5, 6]);
  expect(drain(queue)).toEqual(order);
});

test("twenty attempts hold one marker, and a newcomer is next", () => {
  const queue = queueOf(...Array.from({ length: 20 }, (_, index) => `a${index}`));
  const first = queue.take();
  expect(queue.take()).toBeUndefined();
  queue.add(itemOf("b1"));
  expect(queue.placeOf("b1")).toBe(1);
  queue.finish(first);
  expect(drain(queue).slice(0, 2)).toEqual(["b1", "a1"]);
});

test("practice and marking again give way to hand-ins", () => {
  const queue = new FairQueue();
  for (const item of [itemOf("a1", "again"), itemOf("b1", "practice"), itemOf("c1"), itemOf("c2")])
    queue.add(item);
  expect(drain(queue)).toEqual(["c1", "c2", "b1", "a1"]);
});

const GOOD = { remarks: { flags: [] } };
const BUSY = { remarks: { flags: [{ isEnvironmentFault: true }] } };
const crash = new Error("crash");

/** Runs one task on a marker that gives these outcomes in turn. */
async function dispatch(outcomes, failedSaves = 0) {
  const dispatcher = new Dispatcher({ hasRoom: () => true, mark, close: async () => {} }, () => {}, 1);
  onTestFinished(() => dispatcher.close());
  const seen = { tries: 0, saves: 0, saved: [] };
  async function mark() {
    const outcome = outcomes[seen.tries++];
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
  async function save(outcome) {
    if (seen.saves++ < failedSaves) throw new Error("disk full");
    seen.saved.push(outcome);
  }
  const task = { ...itemOf("a1"), load: async () => ({}), save, onProgress() {} };
  dispatcher.add(task);
  dispatcher.add(task);
  await vi.waitUntil(() => seen.saved.length > 0, { timeout: 20_000, interval: 5 });
  return [seen.tries, ...seen.saved];
}

test.each([
  ["a task that is added twice is marked once", [GOOD, GOOD], [1, GOOD]],
  ["a crash is tried again", [crash, crash, GOOD], [3, GOOD]],
  ["the third crash is reported", [crash, crash, crash, GOOD], [3, crash]],
  ["an outage uses up no tries", [...Array(5).fill(new Unavailable()), crash, GOOD], [7, GOOD]],
  ["a fault of the computer gets one more try", [BUSY, BUSY, GOOD], [2, BUSY]],
])("%s", async (_, outcomes, expected) => {
  expect(await dispatch(outcomes)).toEqual(expected);
});

test("a result that cannot be saved waits, and is not marked again", async () => {
  expect(await dispatch([GOOD], 3)).toEqual([1, GOOD]);
});
