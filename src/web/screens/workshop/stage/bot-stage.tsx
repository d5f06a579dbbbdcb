import { useEffect, useMemo, useState } from "preact/hooks";
import { describeAgainstPar, haulOfSolution } from "../../../../core/solution.ts";
import { counted, formatNumber, printable } from "../../../../core/text.ts";
import { definitionOf, withoutMoves } from "../../../../games/catalogue.ts";
import { Watched } from "../../../games/watched.tsx";
import { solveInWorker } from "../../../play/par/client.ts";
import { ReplaySlider } from "../../../play/playback.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { pickFile } from "../../../ui/open-file.ts";
import { findParLost } from "../running/par-lost.ts";
import type { Report, ScoredMatch } from "../running/runs.ts";
import { DrawnVariables } from "../stepping/drawn.tsx";
import { FrameButton } from "./frame-button.tsx";
import { MoveList } from "./move-list.tsx";
import { Output } from "./output.tsx";
import { KindChoice, type StageProps, Status } from "./status.tsx";

const SECONDS_FOR_A_PROOF = 2;

export function BotStage({ workspace, setup, runs, stepper, change }: StageProps) {
  const [shown, report] = [runs.shown.value, runs.report.value];
  const match = shown?.match;
  const preview = useMemo(() => setup.level?.first && withoutMoves(setup.level.first()), [setup.level]);
  const saved = match?.saved ?? preview;
  const size = saved && definitionOf(saved).size?.(saved.level);
  // In a lesson the helper prints the moves, and among them the learner's own prints would be lost.
  const hidesMoves = workspace.lesson !== undefined;
  const lost = useParLost(match);
  useEffect(() => {
    if (match)
      announce(
        report?.kind === "levels"
          ? `${summaryOf(report)} ${match.name}: ${verdictOf(match)}`
          : verdictOf(match),
      );
  }, [match]);

  return (
    <>
      <div class="stage-bar row">
        <KindChoice workspace={workspace} />
        <LevelSelect setup={setup} runs={runs} />
        {saved && !workspace.lesson && (
          <FrameButton saved={saved} position={match ? stepper.moves.position : 0} />
        )}
      </div>
      <div class="stage-board">
        {saved ? (
          <Watched saved={saved} position={match ? stepper.moves.position : 0}>
            {size && <DrawnVariables stack={stepper.calls.stack} size={size} />}
          </Watched>
        ) : (
          <p class="muted">Each run makes new levels.</p>
        )}
      </div>
      <div class={`stage-results card ${change ? "stage-stale" : ""}`}>
        <Status {...{ workspace, runs, stepper, change }} />
        {report?.kind === "levels" && (
          <Levels
            report={report}
            chosen={match}
            onChoose={(one) => {
              runs.shown.value = { code: report.code, run: one.run, match: one };
            }}
          />
        )}
        {shown && match ? (
          <>
            <p class={`verdict ${match.shortfall ? "verdict-bad" : "verdict-good"}`}>
              <Icon name={match.shortfall ? "close" : "check"} />
              <span>
                {report && `${match.name}: `}
                {verdictOf(match)}{" "}
                {workspace.lesson && !report && !change && !match.shortfall && "Now press Check. "}
                {lost && (
                  <button type="button" class="chip" onClick={() => stepper.goToEvent({ moves: lost })}>
                    Par was lost at move {formatNumber(lost)}
                  </button>
                )}
              </span>
            </p>
            {match.saved.moves.length > 0 && <ReplaySlider playback={stepper.moves} />}
            <MoveList match={match} lost={lost} stepper={stepper} />
            {shown.run.pieces.some(({ stream }) => !hidesMoves || stream === "error") && (
              <Output shown={shown} stepper={stepper} hidesMoves={hidesMoves} />
            )}
          </>
        ) : shown ? (
          <Output shown={shown} stepper={stepper} hidesMoves={hidesMoves} />
        ) : (
          !runs.busy.value && !runs.trouble.value && <p class="muted">Press Run to see your bot play.</p>
        )}
      </div>
    </>
  );
}

function verdictOf({ shortfall, result, par, run }: ScoredMatch): string {
  if (run.error && shortfall)
    return `The program stopped after ${counted(result.length, "move")}: see the note under the code.`;
  if (shortfall) return printable(shortfall);
  if (result.gap !== null && par.status !== "unsolvable") return describeAgainstPar(result.length, par);
  const haul = result.finished && haulOfSolution(par);
  return `${counted(result.length, "move")}${haul ? ", with a better haul than the best found" : ""}.`;
}

function summaryOf({ matches, count }: Report & { kind: "levels" }): string {
  const done = matches.filter(({ shortfall }) => !shortfall);
  const gap = done.reduce((sum, { result }) => sum + (result.gap ?? 0), 0);
  const scored = done.length > 0 && done.every(({ result }) => result.gap !== null && result.parProven);
  const overPar = scored ? `, ${gap === 0 ? "at par" : `${counted(gap, "move")} over par`}` : "";
  return `${done.length} of ${counted(count, "level")} done${overPar}.`;
}

function useParLost(match: ScoredMatch | undefined): number | undefined {
  const [found, setFound] = useState<{ match: ScoredMatch; move?: number }>();
  useEffect(() => {
    if (!match) return;
    const search = new AbortController();
    const options = { seconds: SECONDS_FOR_A_PROOF, signal: search.signal };
    findParLost(match.saved, match.par, (position) => solveInWorker(position, options)).then(
      (move) => setFound({ match, move }),
      () => undefined,
    );
    return () => search.abort();
  }, [match]);
  return found?.match === match ? found?.move : undefined;
}

function LevelSelect({ setup: { levels, level, choose }, runs }: Pick<StageProps, "setup" | "runs">) {
  function onChange(select: HTMLSelectElement) {
    if (select.value === "open") {
      select.value = level?.id ?? "";
      return pickFile();
    }
    choose({ level: select.value });
    runs.clear();
  }
  return (
    <label>
      Run on
      <select value={level?.id} onChange={(event) => onChange(event.currentTarget)}>
        {[...new Set(levels.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {levels
              .filter((one) => one.group === group)
              .map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
          </optgroup>
        ))}
        <option value="open">A map or game file…</option>
      </select>
    </label>
  );
}

interface LevelsProps {
  readonly report: Report & { kind: "levels" };
  readonly chosen?: ScoredMatch;
  readonly onChoose: (match: ScoredMatch) => void;
}

function Levels({ report, chosen, onChoose }: LevelsProps) {
  return (
    <fieldset class="level-results">
      <legend>{summaryOf(report)}</legend>
      <div>
        {" "}
        {report.matches.map((match) => {
          const { name, shortfall, result } = match;
          return (
            <label key={name} class={`chip ${shortfall ? "chip-bad" : ""}`}>
              <input type="radio" name="level" checked={match === chosen} onChange={() => onChoose(match)} />
              <Icon name={shortfall ? "close" : "check"} />
              <span class="visually-hidden">{shortfall ? "Not done: " : "Done: "}</span>
              {name}
              {result.finished &&
                `: ${counted(result.length, "move")}, par ${result.parProven ? "" : "≤"}${result.par}`}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
