// What both kinds of search share: the playback, its bar, and the figures over a board.
import { useLayoutEffect } from "preact/hooks";
import { formatNumber } from "../../../core/text.ts";
import type { PacmanLevel } from "../../../games/pacman/level.ts";
import type { Picking } from "../../board/picking.ts";
import type { Scene } from "../../drafts/scenes.ts";
import { useKeys } from "../../platform/keys.ts";
import { prefersReducedMotion } from "../../platform/theme.ts";
import { ReplaySlider, SpeedButton, usePlayback } from "../../play/playback.tsx";
import { announce } from "../../ui/announcer.tsx";

export interface StageProps {
  readonly scene: Scene;
  readonly level: PacmanLevel;
  readonly picking: Picking;
  readonly zoomed: boolean;
  /** After a change the result is shown at once. A scene that was just opened plays from its start. */
  readonly showsResult: boolean;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

/** A whole search is worth more than its details, which Zoom in shows. */
export const SMALLEST_CELL = 1;
/** Under a frame, so that every frame has a new step. */
const FRAME_MILLISECONDS = 12;

interface StepsOptions {
  readonly length: number;
  readonly stepMilliseconds: number;
  /** The playback begins anew when this changes. */
  readonly subject: unknown;
}

export function useSteps({ showsResult, speed }: StageProps, { subject, ...pace }: StepsOptions) {
  const playback = usePlayback(
    {
      ...pace,
      speed,
      frameMilliseconds: FRAME_MILLISECONDS,
      position: showsResult ? pace.length : 0,
      isPlaying: !showsResult && !prefersReducedMotion.value,
    },
    [subject],
  );
  const { controls } = playback;
  useKeys({
    ArrowLeft: () => controls.step(-1),
    ArrowRight: () => controls.step(1),
    Home: () => controls.seek(0),
    End: () => controls.seek(controls.state.length),
    " ": () => controls.toggle(),
  });
  return playback;
}

interface StepBarProps extends Pick<StageProps, "speed" | "onSpeed"> {
  readonly playback: ReturnType<typeof useSteps>;
  /** For screen readers, who hear it whenever the playback rests. */
  readonly said: string;
}

export function StepBar({ playback, said, speed, onSpeed }: StepBarProps) {
  const { isPlaying, position } = playback;
  useLayoutEffect(() => {
    if (!isPlaying) announce(`Step ${position}. ${said}`);
  }, [isPlaying, position, said]);
  return (
    <div class="search-steps bar">
      <ReplaySlider playback={playback} unit="Step" />
      <SpeedButton value={speed} onChange={onSpeed} />
    </div>
  );
}

export function Count({ label, value }: { label: string; value: number | string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{typeof value === "number" ? formatNumber(value) : value}</dd>
    </div>
  );
}
