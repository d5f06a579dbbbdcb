import { useRef } from "preact/hooks";
import type { Direction } from "../../core/grid.ts";

const FIRST_STEP_PX = 22;
/** Longer, so that a flick is one move and only a deliberate drag is several. */
const FURTHER_STEP_PX = 64;
const FURTHER_STEP_MS = 180;

/** Pointer handlers that turn a swipe into a direction. */
export function useSwipe(onSwipe: ((direction: Direction) => void) | undefined) {
  const anchor = useRef<{ x: number; y: number; reach: number; notBefore: number } | undefined>(undefined);
  if (!onSwipe) return {};
  const release = () => {
    anchor.current = undefined;
  };
  return {
    onPointerDown({ clientX: x, clientY: y, button, isPrimary }: PointerEvent) {
      if (!isPrimary) release();
      else if (button === 0) anchor.current = { x, y, reach: FIRST_STEP_PX, notBefore: 0 };
    },
    onPointerMove({ clientX: x, clientY: y, timeStamp, isPrimary }: PointerEvent) {
      if (!anchor.current || !isPrimary) return;
      if (timeStamp < anchor.current.notBefore) {
        anchor.current = { ...anchor.current, x, y };
        return;
      }
      const [across, down] = [x - anchor.current.x, y - anchor.current.y];
      if (Math.hypot(across, down) < anchor.current.reach) return;
      anchor.current = { x, y, reach: FURTHER_STEP_PX, notBefore: timeStamp + FURTHER_STEP_MS };
      if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? "R" : "L");
      else onSwipe(down > 0 ? "D" : "U");
    },
    // Or the browser takes a flick for a fling, and drops the next tap as the one that stops it.
    onTouchMove: (event: TouchEvent) => event.touches.length === 1 && event.preventDefault(),
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: release,
  };
}
