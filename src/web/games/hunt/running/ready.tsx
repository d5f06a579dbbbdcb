import { useLayoutEffect, useMemo } from "preact/hooks";
import { movesOf } from "../../../../core/solution.ts";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { followPlan } from "../../../../games/hunt/strategy.ts";
import { solveInWorker } from "../../../play/par/client.ts";
import { Button } from "../../../ui/button.tsx";
import { ButtonGrid } from "../../../ui/game-layout.tsx";
import { notify } from "../../../ui/notices.tsx";
import { StrategyChoice } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { WalledOffMarks } from "../pieces.tsx";
import { runOf } from "../run.ts";
import { type Hunt, setOff, setUpAgain } from "../session.ts";
import { steer } from "../steer/steered.ts";
import { HuntBoard } from "./hunt-board.tsx";
import { Hauls, HuntStats, Wishes } from "./status.tsx";

interface ReadyProps {
  readonly hunt: Hunt;
  /** It has moves when the robots are to take over from a recording. */
  readonly saved: SavedHunt;
  readonly isPlanning: boolean;
}

/** A whole level before the clock starts. */
export function Ready({ hunt, saved, isPlanning }: ReadyProps) {
  const { level } = saved;
  const made = useMemo(() => runOf(level, saved.moves, "recording"), [saved]);
  const step = made.moves.length;
  const stopPlanning = () =>
    hunt.go(step > 0 ? { name: "over", run: made, tab: "replay" } : { name: "ready", saved });

  useLayoutEffect(() => {
    if (!isPlanning) return undefined;
    const search = new AbortController();
    solveInWorker(saved, search).then(
      (solution) => {
        const { moves } = followPlan(level, [...made.moves, ...movesOf(solution)]);
        const run = runOf(level, moves, step > 0 ? "recording" : "optimal");
        hunt.go({ name: "hunting", run, step, paused: false });
      },
      () => {
        notify("The solver failed. Try again, or choose the nearest strategy.");
        stopPlanning();
      },
    );
    return () => search.abort();
  }, [isPlanning, saved]);

  return (
    <HuntFrame
      hunt={hunt}
      saved={() => saved}
      onStart={isPlanning ? undefined : () => hunt.go(setOff(level, hunt.strategy))}
      startLeads={!isPlanning}
      stats={<HuntStats level={level} state={made.end} />}
      footer={<p class="hunt-guidance">{!isPlanning && "The field is ready. Press Start to begin."}</p>}
      panel={
        <>
          <Wishes level={level} state={made.end} />
          <div class="hunt-wide-only">
            <Hauls state={made.end} />
          </div>
          {!isPlanning && (
            <div class="hunt-controls">
              <StrategyChoice hunt={hunt} explained />
              <ButtonGrid>
                <Button onClick={() => hunt.go(setUpAgain(level))}>Change set-up</Button>
                <Button onClick={() => steer(hunt, made)}>Steer it</Button>
              </ButtonGrid>
            </div>
          )}
        </>
      }
    >
      <HuntBoard level={level} states={made.states} step={step}>
        <WalledOffMarks field={level} />
      </HuntBoard>
      {isPlanning && (
        <div class="hunt-banner hunt-planning card stack">
          <p>Planning the best route…</p>
          <progress aria-label="Search for the best route" />
          <Button onClick={stopPlanning}>Cancel</Button>
        </div>
      )}
    </HuntFrame>
  );
}
