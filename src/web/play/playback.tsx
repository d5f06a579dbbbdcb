import "./playback.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  Playback,
  type PlaybackOptions,
  type PlaybackState,
  SPEEDS,
  type Timer,
} from "../../core/playback.ts";
import { capitalised } from "../../core/text.ts";
import { useLatest } from "../platform/hooks.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";

/** The slowest and the fastest have no room in a panel. */
const OFFERED_SPEEDS = SPEEDS.slice(1, -1).map((value) => ({ value, label: `${value}×` }));

const timer: Timer = (milliseconds, callback) => {
  const timeout = setTimeout(callback, milliseconds);
  return () => clearTimeout(timeout);
};

type PlaybackSetting = Omit<PlaybackOptions, "timer" | "onChange"> &
  Partial<Pick<PlaybackOptions, "onChange">> &
  Pick<PlaybackState, "length" | "speed">;

/** How a playback stands: a new object at each drawing, so that whatever is handed it is drawn again too. */
interface ShownPlayback extends PlaybackState {
  readonly controls: Playback;
}

/** A playback that redraws its component. It follows `length` and `speed`, and begins anew when `inputs` change. */
export function usePlayback(setting: PlaybackSetting, inputs: readonly unknown[]): ShownPlayback {
  const [, redraw] = useState<PlaybackState>();
  const latest = useLatest(setting);
  const playback = useMemo(
    () =>
      new Playback({
        ...setting,
        timer,
        onChange(state, before) {
          redraw(state);
          latest.current.onChange?.(state, before);
        },
        onEnd: () => latest.current.onEnd?.(),
      }),
    inputs,
  );
  useLayoutEffect(() => () => playback.close(), [playback]);
  useLayoutEffect(() => {
    if (playback.state.length !== setting.length) playback.setLength(setting.length);
    if (playback.state.speed !== setting.speed) playback.setSpeed(setting.speed);
  });
  return { ...playback.state, controls: playback };
}

/** Play, pause, single steps and a slider. */
export function ReplaySlider({
  playback,
  unit = "Move",
  subject = "replay",
}: {
  playback: ShownPlayback;
  unit?: "Move" | "Step";
  /** What is played, where a screen has two sliders. */
  subject?: string;
}) {
  const { position, length, isPlaying, controls } = playback;
  const noun = unit.toLowerCase();
  return (
    <div class="replay-slider bar card">
      <IconButton
        kind="primary"
        icon={isPlaying ? "pause" : "play"}
        label={`${isPlaying ? "Pause" : "Play"} the ${subject}`}
        onClick={() => controls.toggle()}
      />
      <IconButton
        icon="back"
        label={`Previous ${noun}`}
        disabled={position <= 0}
        onClick={() => controls.step(-1)}
      />
      <input
        type="range"
        aria-label={`${capitalised(subject)} position`}
        aria-valuetext={`${unit} ${position} of ${length}`}
        min={0}
        max={length}
        value={position}
        onInput={(event) => controls.seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="forward"
        label={`Next ${noun}`}
        disabled={position >= length}
        onClick={() => controls.step(1)}
      />
      <span style={{ minWidth: `${String(length).length * 2 + 2}ch` }}>
        {position} / {length}
      </span>
    </div>
  );
}

interface SpeedProps {
  readonly value: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedChoice(speed: SpeedProps) {
  return <Choice label="Speed" options={OFFERED_SPEEDS} {...speed} />;
}

/** For where there is no room for the whole choice: each press takes the next speed. */
export function SpeedButton({ value, onChange }: SpeedProps) {
  const next = OFFERED_SPEEDS.find((speed) => speed.value > value) ?? OFFERED_SPEEDS[0];
  return (
    <Button class="speed-button" label={`Speed: ${value}×`} onClick={() => onChange(next.value)}>
      {value}×
    </Button>
  );
}
