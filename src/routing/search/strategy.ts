// What can be chosen about a search. It stands apart so that a list of the choices does not load the search.
export const METHODS = ["bfs", "dfs", "greedy", "astar"] as const;
export const ESTIMATES = ["none", "manhattan", "over"] as const;
export const TIES = ["oldest", "newest", "closest"] as const;

export interface Strategy {
  readonly method: (typeof METHODS)[number];
  /** How greedy and A* guess the moves that are left. */
  readonly estimate: (typeof ESTIMATES)[number];
  /** Which of two equally good cells they take. */
  readonly ties: (typeof TIES)[number];
}

export const USUAL_STRATEGY: Strategy = { method: "astar", estimate: "manhattan", ties: "closest" };

/** What each estimate multiplies the Manhattan distance by. Above 1, it can guess too high. */
export const WEIGHTS = { none: 0, manhattan: 1, over: 3 } as const;

export const usesEstimate = ({ method }: Strategy) => method === "greedy" || method === "astar";
