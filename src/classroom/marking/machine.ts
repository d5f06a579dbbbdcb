// All the runs and builds of one process share its machine, whichever submission they belong to.

const underWay = new Set<Promise<unknown>>();
let lastAlone: Promise<unknown> = Promise.resolve();

/** Does the work beside any other, but for work that must be alone. Never nest it. */
export function sharingMachine<Value>(work: () => Promise<Value>): Promise<Value> {
  const result = lastAlone.then(work);
  const settled: Promise<unknown> = Promise.allSettled([result]).then(() => underWay.delete(settled));
  underWay.add(settled);
  return result;
}

/** Does the work once all earlier work is over, and holds later work back meanwhile. */
export function aloneOnMachine<Value>(work: () => Promise<Value>): Promise<Value> {
  const result = Promise.all([lastAlone, ...underWay]).then(work);
  lastAlone = Promise.allSettled([result]).then(() => {});
  return result;
}
