import "./result.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Attempt, AttemptState } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import { describeAgainstPar, type Solution } from "../../core/solution.ts";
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

function describeResult<Level, State, Move extends string>(
  view: View<Level, State, Move>,
  { history, usedHint }: AttemptState<Level, State, Move>,
  solution: Solution | undefined,
): DescribedResult {
  const won = history.outcome === view.definition.win;
  const par = solution?.status === "unsolvable" ? undefined : solution;
  const moves = history.length;
  const stars = !won || moves === 0 ? 0 : par ? starsFor(moves, par.length, usedHint) : 1;
  const against = won && par ? describeAgainstPar(moves, par) : `${counted(moves, "move")} made.`;
  const hintCost = stars === 2 && par && moves <= par.length && "A hint cost the third star.";
  const detail = [against, view.verdict?.(history), hintCost].filter(Boolean).join(" ");
  return { won, moves, par: par?.length, usedHint, stars, heading: view.endings[history.outcome], detail };
}

/** The result of a game that is over. Each ending is announced, and the result is reported to `onFinish`. */
export function useResult<Level, State, Move extends string>(
  view: View<Level, State, Move>,
  attempt: Attempt<Level, State, Move>,
  ending: History<Level, State, Move> | undefined,
  onFinish?: (result: PlayResult) => void,
): DescribedResult | undefined {
  const { state } = attempt;
  const { history } = state;
  const { phase, solution } = attempt.par.state;
  const result = useMemo(
    () => (history.outcome === "playing" ? undefined : describeResult(view, state, solution)),
    [history, solution],
  );

  useLayoutEffect(() => {
    if (result && ending === history) announce(`${result.heading} ${result.detail}`);
  }, [ending, phase]);

  useLayoutEffect(() => {
    if (!result?.won || !onFinish) return;
    // The best route so far may be longer than par, and a star once recorded is never taken back.
    onFinish(describeResult(view, state, phase === "done" ? solution : undefined));
  }, [history, phase]);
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
