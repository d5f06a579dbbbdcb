import "./replay-slider.css";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./button.tsx";

interface ReplaySliderProps {
  /** From 0 to `length`. */
  readonly position: number;
  readonly length: number;
  readonly onSeek: (position: number) => void;
  readonly playing: boolean;
  readonly onPlaying: (playing: boolean) => void;
  readonly stepMs?: number;
  readonly unit?: "Move" | "Step";
}

/** Play, pause, single steps and a slider. While `playing` it asks for each next position itself. */
export function ReplaySlider(props: ReplaySliderProps) {
  const { position, length, onSeek, playing, onPlaying, stepMs = 200, unit = "Move" } = props;
  // A layout effect ends the timer at once, before it can undo a seek.
  useLayoutEffect(() => {
    if (!playing) return undefined;
    if (position >= length) return onPlaying(false);
    const timer = setTimeout(() => onSeek(position + 1), stepMs);
    return () => clearTimeout(timer);
  }, [playing, position, length, stepMs]);

  const seek = (to: number) => {
    onPlaying(false);
    onSeek(to);
  };
  const toggle = () => {
    if (!playing && position >= length) onSeek(0);
    onPlaying(!playing);
  };
  const noun = unit.toLowerCase();
  return (
    <div class="replay-slider card">
      <IconButton
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause the replay" : "Play the replay"}
        onClick={toggle}
      />
      <IconButton
        icon="back"
        label={`Previous ${noun}`}
        disabled={position <= 0}
        onClick={() => seek(position - 1)}
      />
      <input
        type="range"
        aria-label="Replay position"
        aria-valuetext={`${unit} ${position} of ${length}`}
        min={0}
        max={length}
        value={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="forward"
        label={`Next ${noun}`}
        disabled={position >= length}
        onClick={() => seek(position + 1)}
      />
      <span style={{ minWidth: `${String(length).length * 2 + 2}ch` }}>
        {position} / {length}
      </span>
    </div>
  );
}
