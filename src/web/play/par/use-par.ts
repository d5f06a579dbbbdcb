import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Solution } from "../../../core/solution.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { solveInWorker } from "./client.ts";

interface Progress {
  readonly phase: "searching" | "done" | "cancelled" | "failed";
  /** The best so far, which a cancelled search keeps. */
  readonly solution?: Solution;
}

export interface ParSearch extends Progress {
  cancel(): void;
  retry(): void;
}

/** Solves a level from its start, and again whenever `saved.level` is another object. Without one it waits. */
export function usePar(saved: SavedGame | undefined): ParSearch {
  const [attempt, setAttempt] = useState(0);
  const search = useMemo(() => new AbortController(), [saved?.level, attempt]);
  const [latest, setLatest] = useState<Progress & { search: AbortController }>();
  const { phase, solution }: Progress = latest?.search === search ? latest : { phase: "searching" };

  useLayoutEffect(() => {
    if (!saved) return undefined;
    solveInWorker(
      { ...saved, moves: [] },
      {
        signal: search.signal,
        onProgress: (best) => setLatest({ search, phase: "searching", solution: best }),
      },
    ).then(
      (found) => setLatest({ search, phase: "done", solution: found }),
      () => setLatest({ search, phase: "failed" }),
    );
    return () => search.abort();
  }, [search]);

  return {
    phase,
    solution,
    cancel() {
      search.abort();
      setLatest({ search, phase: "cancelled", solution });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
