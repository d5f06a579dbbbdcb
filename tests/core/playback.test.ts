import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "../../src/core/playback.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function timer(milliseconds, callback) {
  const id = setTimeout(callback, milliseconds);
  return () => clearTimeout(id);
}

const start = (options) =>
  new Playback({ timer, stepMilliseconds: 100, length: 10, onChange() {}, ...options });

test("it steps at its speed, lingers on the last position, and ends once", () => {
  const onEnd = vi.fn();
  const playback = start({ onEnd, lastSteps: 4 });
  vi.advanceTimersByTime(200);
  playback.shiftSpeed(1);
  vi.advanceTimersByTime(8 * 50 + 199);
  expect(playback.state).toEqual({ position: 10, length: 10, isPlaying: true, speed: 2 });
  vi.advanceTimersByTime(1000);
  expect(onEnd).toHaveBeenCalledOnce();
  playback.toggle();
  expect(playback.state).toMatchObject({ position: 0, isPlaying: true });
});

test("quick pauses neither gain nor cost time, and a long one holds the position", () => {
  const playback = start();
  for (let presses = 0; presses < 10; presses++) {
    vi.advanceTimersByTime(30);
    playback.toggle();
    playback.toggle();
  }
  playback.toggle();
  vi.advanceTimersByTime(5000);
  expect(playback.state.position).toBe(3);
});

test("a seek pauses, and stays within the ends", () => {
  const playback = start();
  playback.step(-1);
  vi.advanceTimersByTime(500);
  expect(playback.state).toMatchObject({ position: 0, isPlaying: false });
  playback.seek(99);
  playback.setLength(4);
  expect(playback.state.position).toBe(4);
});

test("steps that are shorter than a frame are taken several at a time", () => {
  const [due, positions] = [[], []];
  new Playback({
    timer(milliseconds, callback) {
      due.push({ milliseconds, callback });
      return () => {};
    },
    length: 10,
    stepMilliseconds: 4,
    frameMilliseconds: 16,
    onChange: ({ position }) => positions.push(position),
  });
  for (const turn of [0, 1, 2]) due[turn].callback();
  expect([due[0].milliseconds, positions]).toEqual([16, [4, 8, 10]]);
});
