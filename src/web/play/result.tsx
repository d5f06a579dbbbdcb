import "./result.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Attempt } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import { describeAgainstPar } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import { announce } from "../ui/announcer.tsx";
import { Stars, starsFor } from "./stars.tsx";
import type { View } from "./view.tsx";

export interface PlayResult {
  readonly won: boolean;
  readonly moves: number;
  /** The shortest win known; missing when the search was cancelled before it found one. */
  readonly par?: number;
  /** Whether the player took a hint or watched the solution on the way. */
  readonly usedHint: boolean;
  /** From `starsFor`; 0 for a loss. */
  readonly stars: number;
}

export interface DescribedResult extends PlayResult {
  readonly heading: string;
  readonly detail: string;
}

/** The result of a game that is over. Each ending is announced, and reported once the search for par has ended. */
export function useResult<Level, State, Move extends string>(
  view: View<Level, State, Move>,
  attempt: Attempt<Level, State, Move>,
  ending: History<Level, State, Move> | undefined,
  onFinish?: (result: PlayResult) => void,
): DescribedResult | undefined {
  const { history, usedHint } = attempt.state;
  const { phase, solution } = attempt.par.state;
  const result = useMemo(() => {
    if (history.outcome === "playing") return undefined;
    const won = history.outcome === view.definition.win;
    const par = solution?.status === "unsolvable" ? undefined : solution;
    const moves = history.length;
    const stars = !won || moves === 0 ? 0 : par ? starsFor(moves, par.length, usedHint) : 1;
    const against = won && par ? describeAgainstPar(moves, par) : `${counted(moves, "move")} made.`;
    const hintCost = stars === 2 && par && moves <= par.length && "A hint cost the third star.";
    const detail = [against, view.verdict?.(history), hintCost].filter(Boolean).join(" ");
    const heading = view.endings[history.outcome];
    return { won, moves, par: par?.length, usedHint, stars, heading, detail };
  }, [history, solution]);

  const reported = useRef<unknown>(undefined);
  useLayoutEffect(() => {
    if (!result || ending !== history || reported.current === ending) return;
    announce(`${result.heading} ${result.detail}`);
    if (phase === "searching") return;
    reported.current = ending;
    onFinish?.(result);
  }, [ending, phase]);
  return result;
}

export function ResultCard({ result: { stars, heading, detail } }: { result: DescribedResult }) {
  return (
    <section class="result" aria-label="Result">
      {stars > 0 && <Stars count={stars} />}
      <h2>{heading}</h2>
      <p>{detail}</p>
    </section>
  );
}
