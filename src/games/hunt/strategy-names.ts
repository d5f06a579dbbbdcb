// Apart from the strategies themselves, so that listing them loads no solver.
export const STRATEGIES = ["nearest", "optimal"] as const;
export type Strategy = (typeof STRATEGIES)[number];
