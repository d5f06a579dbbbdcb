import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { History } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { movesOf } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import { useKeys } from "../platform/keys.ts";
import { prefersReducedMotion } from "../platform/theme.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { GameLayout } from "../ui/game-layout.tsx";
import type { PageProps } from "../ui/page.tsx";
import { ParStatus, type ShownPar } from "./par/par.tsx";
import { ReplaySlider, SpeedChoice, usePlayback } from "./playback.tsx";
import { PlayStats, type View } from "./view.tsx";

export type Watched = "played" | "solution" | "both";

interface ReplayProps<Level, State, Move extends string> {
  readonly view: View<Level, State, Move>;
  readonly played: History<Level, State, Move>;
  readonly par: ShownPar;
  readonly page: PageProps;
  readonly watched: Watched;
  /** Undefined goes back to the game. */
  readonly onWatch: (watched: Watched | undefined) => void;
}

const WATCHED_OPTIONS = [
  { value: "played", label: "Played" },
  { value: "solution", label: "Par" },
  { value: "both", label: "Side by side" },
] as const;

/** Plays back the player's route, par's route, or the two beside each other. The game itself is left alone. */
export function Replay<Level, State, Move extends string>(props: ReplayProps<Level, State, Move>) {
  const { view, played, par, page, watched, onWatch } = props;
  const [speed, setSpeed] = useState(1);
  const { solution } = par;
  const best = useMemo(
    () => unwrap(History.of(view.definition.rules, { level: played.level, moves: movesOf<Move>(solution) })),
    [solution?.moves],
  );
  const isShown = (isPar: boolean) => watched === "both" || isPar === (watched === "solution");
  const length = Math.max(isShown(false) ? played.length : 0, isShown(true) ? best.length : 0);
  const { stepMilliseconds } = view;
  const playback = usePlayback(
    { length, speed, stepMilliseconds, isPlaying: !prefersReducedMotion.value },
    [],
  );
  const { position, isPlaying, controls } = playback;
  const bestName = solution?.status === "optimal" ? "Par" : "Best found";
  const lanes = [
    { name: "Played", whole: played, now: useSeek(played, position), isPar: false },
    { name: bestName, whole: best, now: useSeek(best, position), isPar: true },
  ].filter(({ isPar }) => isShown(isPar));

  useEffect(() => {
    if (position === length && length > 0) announce(`End of the replay. ${view.describe(lanes[0].now)}`);
  }, [position === length]);

  const step = (by: number) => {
    controls.step(by);
    announce(view.describe(lanes[0].now.seek(controls.state.position)));
  };
  useKeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    " ": () => controls.setPlaying(!isPlaying),
    Escape: () => onWatch(undefined),
  });

  const panel = (
    <>
      <h2 class="replay-heading">{watched === "solution" ? "The solution" : "Replay"}</h2>
      {played.length > 0 && best.length > 0 && (
        <Choice label="Route" options={WATCHED_OPTIONS} value={watched} onChange={onWatch} />
      )}
      <SpeedChoice value={speed} onChange={setSpeed} />
      <ParStatus par={par} />
      <Button kind="primary" icon="back" onClick={() => onWatch(undefined)}>
        Back to the game
      </Button>
    </>
  );
  return (
    <GameLayout
      {...page}
      class="replay"
      stats={<PlayStats view={view} history={lanes[0].now} par={par} />}
      footer={<ReplaySlider playback={playback} />}
      panel={panel}
    >
      {lanes.map(({ name, whole, now, isPar }) => (
        <figure class="replay-lane" key={name}>
          <figcaption>
            <b>{name}</b> {counted(whole.length, "move")}
          </figcaption>
          <view.Scene history={now} isPar={isPar} />
        </figure>
      ))}
    </GameLayout>
  );
}

/** Seeks from the last position rather than from the end, so that a step costs the same in a long game. */
export function useSeek<Level, State, Move>(whole: History<Level, State, Move>, position: number) {
  const last = useRef({ whole, now: whole });
  const now = (last.current.whole === whole ? last.current.now : whole).seek(
    Math.min(position, whole.length),
  );
  last.current = { whole, now };
  return now;
}
