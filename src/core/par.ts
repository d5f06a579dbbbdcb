import { DEFAULT_SOLVE_SECONDS } from "./limits.ts";
import type { Solution } from "./solution.ts";

export interface SolveOptions {
  /** After this long the best so far is the answer. */
  readonly seconds: number;
  /** Once it is aborted the answer is not used, so it need not come. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (best: Solution) => void;
}

export interface Par {
  readonly phase: "searching" | "done" | "cancelled" | "failed";
  /** The best so far, which a cancelled search keeps. */
  readonly solution?: Solution;
}

/** The search for one level's par, which a player can cancel and start again. */
export class ParSearch {
  private current: Par = { phase: "searching" };
  private search: AbortController | undefined;
  private answered: Promise<void> | undefined;

  constructor(
    private readonly solve: (options: SolveOptions) => Promise<Solution>,
    private readonly onChange: (par: Par) => void,
  ) {}

  get state(): Par {
    return this.current;
  }

  start(): void {
    this.close();
    this.search = new AbortController();
    const { signal } = this.search;
    const report = (par: Par) => (signal.aborted ? undefined : this.change(par));
    if (this.current.phase !== "searching") report({ phase: "searching" });
    this.answered = this.solve({
      seconds: DEFAULT_SOLVE_SECONDS,
      signal,
      onProgress: (solution) => report({ phase: "searching", solution }),
    }).then(
      (solution) => report({ phase: "done", solution }),
      () => report({ phase: "failed" }),
    );
  }

  /** Resolves once no search is running. */
  async rest(): Promise<void> {
    const signal = this.search?.signal;
    if (!signal || signal.aborted) return;
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
    await Promise.race([this.answered, aborted]);
  }

  cancel(): void {
    this.close();
    this.change({ ...this.current, phase: "cancelled" });
  }

  close(): void {
    this.search?.abort();
  }

  private change(par: Par): void {
    this.current = par;
    this.onChange(par);
  }
}
