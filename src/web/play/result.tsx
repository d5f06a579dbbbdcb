import "./result.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { describeAgainstPar } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import { announce } from "../ui/announcer.tsx";
import type { ParSearch } from "./par/use-par.ts";
import type { Session } from "./session.ts";
import type { PlayResult } from "./setting.ts";
import { Stars, starsFor } from "./stars.tsx";

export interface DescribedResult extends PlayResult {
  readonly heading: string;
  readonly detail: string;
}

/** The result of a game that is over. Each ending is announced, and reported once the search for par has ended. */
export function useResult<Level, State, Move extends string>(
  session: Session<Level, State, Move>,
  { phase, solution }: ParSearch,
  onFinish?: (result: PlayResult) => void,
): DescribedResult | undefined {
  const history = session.history.value;
  const result = useMemo(() => {
    if (history.outcome === "playing") return undefined;
    const won = history.outcome === "won";
    const usedHint = session.usedHint.value;
    const par = solution?.status === "unsolvable" ? undefined : solution;
    const moves = history.length;
    const stars = !won || moves === 0 ? 0 : par ? starsFor(moves, par.length, usedHint) : 1;
    const against = won && par ? describeAgainstPar(moves, par) : `${counted(moves, "move")} made.`;
    const hintCost = stars === 2 && par && moves <= par.length && "A hint cost the third star.";
    const detail = [against, session.game.verdict?.(history), hintCost].filter(Boolean).join(" ");
    const heading = session.game.endings[history.outcome];
    return { won, moves, par: par?.length, usedHint, stars, saved: session.saved, heading, detail };
  }, [history, solution]);

  const ending = session.ending.value;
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
