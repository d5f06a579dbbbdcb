/** How many times faster than its usual pace a playback can run. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Calls back once after a time, unless the function that it gives is called first. */
export type Timer = (milliseconds: number, callback: () => void) => () => void;

export interface PlaybackState {
  /** From 0 to `length`. */
  readonly position: number;
  readonly length: number;
  readonly isPlaying: boolean;
  readonly speed: number;
}

export interface PlaybackOptions extends Partial<PlaybackState> {
  readonly timer: Timer;
  /** How long a position is shown at speed 1. */
  readonly stepMilliseconds: number;
  /** Steps that are shorter than this are taken several at a time. */
  readonly frameMilliseconds?: number;
  /** For how many steps' time the last position is shown before the playback ends. */
  readonly lastSteps?: number;
  onChange(state: PlaybackState, before: PlaybackState): void;
  /** Called when it has played to the end, and not when it is moved there. */
  onEnd?(): void;
  /** While this holds, time passes without a step. */
  isHeld?(): boolean;
}

/** Steps through positions against a timer. What a position shows is the caller's business. */
export class Playback {
  private current: PlaybackState;
  private cancelTimer: (() => void) | undefined;

  constructor(private readonly options: PlaybackOptions) {
    const { position = 0, length = 0, isPlaying = true, speed = 1 } = options;
    this.current = { position, length, isPlaying, speed };
    this.schedule();
  }

  get state(): PlaybackState {
    return this.current;
  }

  /** The timer runs on through a pause, so that quick presses neither gain nor cost time. */
  setPlaying(isPlaying: boolean): void {
    this.change({ isPlaying });
  }

  /** As a play button does: from the end, it plays again from the start. */
  toggle(): void {
    const { position, length, isPlaying } = this.current;
    this.change({ isPlaying: !isPlaying, position: !isPlaying && position === length ? 0 : position });
  }

  /** Pauses at that position, or at the nearest that there is. */
  seek(position: number): void {
    this.close();
    this.change({ position: Math.max(0, Math.min(position, this.current.length)), isPlaying: false });
  }

  step(by: number): void {
    this.seek(this.current.position + by);
  }

  setSpeed(speed: number): void {
    this.close();
    this.change({ speed });
  }

  /** To the next speed up or down, if there is one. */
  shiftSpeed(by: 1 | -1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.current.speed) + by] ?? this.current.speed);
  }

  setLength(length: number): void {
    this.change({ length, position: Math.min(this.current.position, length) });
  }

  close(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private change(change: Partial<PlaybackState>): void {
    const before = this.current;
    this.current = { ...before, ...change };
    this.schedule();
    this.options.onChange(this.current, before);
  }

  private schedule(): void {
    const { position, length, isPlaying, speed } = this.current;
    if (!isPlaying || this.cancelTimer) return;
    const { timer, stepMilliseconds, lastSteps = 0 } = this.options;
    const steps = position < length ? this.stride : lastSteps;
    this.cancelTimer = timer((steps * stepMilliseconds) / speed, () => this.tick());
  }

  private get stride(): number {
    const { frameMilliseconds = 0, stepMilliseconds } = this.options;
    return Math.floor((frameMilliseconds * this.current.speed) / stepMilliseconds) || 1;
  }

  private tick(): void {
    this.cancelTimer = undefined;
    const { position, length, isPlaying } = this.current;
    if (!isPlaying) return;
    if (this.options.isHeld?.()) this.schedule();
    else if (position < length) this.change({ position: Math.min(position + this.stride, length) });
    else {
      this.change({ isPlaying: false });
      this.options.onEnd?.();
    }
  }
}
