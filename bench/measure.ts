export interface Figure {
  readonly work: string;
  readonly measured: string;
  /** Left out for a figure that is only reported. */
  readonly target?: { readonly text: string; readonly met: boolean };
}

export interface BenchOptions {
  /** Folders of maps, each with an `optima.tsv`. */
  readonly folders: readonly string[];
}

export type Section = (options: BenchOptions) => AsyncIterable<Figure> | Iterable<Figure>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function medianMilliseconds(runs: number, work: () => unknown): number {
  return median(Array.from({ length: runs }, () => milliseconds(work)));
}

/** A figure that must stay under `limit`. */
export function under(work: string, value: number, limit: number, unit: string): Figure {
  return {
    work,
    measured: `${Number(value.toPrecision(3))} ${unit}`,
    target: { text: `under ${limit} ${unit}`, met: value < limit },
  };
}
