import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { History } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { useKeys } from "../platform/keys.ts";
import { prefersReducedMotion } from "../platform/theme.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { GameLayout } from "../ui/game-layout.tsx";
import type { PageProps } from "../ui/page.tsx";
import { ReplaySlider } from "../ui/replay-slider.tsx";
import { movesOfRoute, type TurnGame } from "./game.ts";
import { ParStatus } from "./par/par-status.tsx";
import type { ParSearch } from "./par/use-par.ts";
import { PlayStats } from "./stats.tsx";

export type Watched = "played" | "solution" | "both";

interface ReplayProps<Level, State, Move extends string> {
  readonly game: TurnGame<Level, State, Move>;
  readonly played: History<Level, State, Move>;
  readonly par: ParSearch;
  readonly page: PageProps;
  readonly watched: Watched;
  /** Undefined goes back to the game. */
  readonly onWatch: (watched: Watched | undefined) => void;
}

const ROUTES = [
  { value: "played", label: "Played" },
  { value: "solution", label: "Par" },
  { value: "both", label: "Side by side" },
] as const;
const SPEEDS = [0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

/** Plays back the player's route, par's route, or the two beside each other. The game itself is left alone. */
export function Replay<Level, State, Move extends string>(props: ReplayProps<Level, State, Move>) {
  const { game, played, par, page, watched, onWatch } = props;
  const [wanted, setPosition] = useState(0);
  const [playing, setPlaying] = useState(!prefersReducedMotion.value);
  const [speed, setSpeed] = useState(1);
  const route = par.solution?.moves;
  const best = useMemo(
    () => unwrap(History.of(game.rules, { level: played.level, moves: movesOfRoute(game, route) })),
    [route],
  );
  const bestName = par.solution?.status === "optimal" ? "Par" : "Best found";
  const lanes = [
    { name: "Played", whole: played, now: useSeek(played, wanted), isPar: false },
    { name: bestName, whole: best, now: useSeek(best, wanted), isPar: true },
  ].filter(({ isPar }) => watched === "both" || isPar === (watched === "solution"));
  const length = Math.max(...lanes.map(({ whole }) => whole.length));
  const position = Math.min(wanted, length);

  useEffect(() => {
    if (position === length && length > 0) announce(`End of the replay. ${game.describe(lanes[0].now)}`);
  }, [position === length]);

  const step = (by: number) => {
    setPlaying(false);
    setPosition(Math.max(0, Math.min(position + by, length)));
    announce(game.describe(lanes[0].now.seek(position + by)));
  };
  useKeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    " ": () => setPlaying(!playing),
    Escape: () => onWatch(undefined),
  });

  const panel = (
    <>
      <h2 class="replay-heading">{watched === "solution" ? "The solution" : "Replay"}</h2>
      {played.length > 0 && best.length > 0 && (
        <Choice label="Route" options={ROUTES} value={watched} onChange={onWatch} />
      )}
      <Choice label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
      <ParStatus par={par} />
      <Button kind="primary" icon="back" onClick={() => onWatch(undefined)}>
        Back to the game
      </Button>
    </>
  );
  const slider = { position, length, playing, stepMs: game.stepMs / speed };
  return (
    <GameLayout
      {...page}
      class="replay"
      stats={<PlayStats game={game} history={lanes[0].now} par={par} />}
      footer={<ReplaySlider {...slider} onSeek={setPosition} onPlaying={setPlaying} />}
      panel={panel}
    >
      {lanes.map(({ name, whole, now, isPar }) => (
        <figure class="replay-lane" key={name}>
          <figcaption>
            <b>{name}</b> {counted(whole.length, "move")}
          </figcaption>
          <game.View history={now} isPar={isPar} />
        </figure>
      ))}
    </GameLayout>
  );
}

/** Seeks from the last position rather than from the end, so that a step costs the same in a long game. */
function useSeek<Level, State, Move>(whole: History<Level, State, Move>, position: number) {
  const last = useRef({ whole, now: whole });
  const now = (last.current.whole === whole ? last.current.now : whole).seek(
    Math.min(position, whole.length),
  );
  last.current = { whole, now };
  return now;
}
