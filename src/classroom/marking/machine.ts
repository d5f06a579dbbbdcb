/** The runs and builds on one computer share it, whichever submission they belong to. */
export class Machine {
  private readonly underWay = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  /** Does the work beside any other, except for work that must be alone. Never nest it. */
  shared<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.lastAlone.then(work);
    const settled: Promise<unknown> = Promise.allSettled([result]).then(() => this.underWay.delete(settled));
    this.underWay.add(settled);
    return result;
  }

  /** Does the work once all earlier work is over, and holds later work back meanwhile. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = Promise.all([this.lastAlone, ...this.underWay]).then(work);
    this.lastAlone = Promise.allSettled([result]).then(() => {});
    return result;
  }
}
