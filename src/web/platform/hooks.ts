import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The value from the latest drawing, for a callback that outlives the drawing that made it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

type PageEvents = WindowEventMap & DocumentEventMap;

/** Listens to the whole page while the component is mounted. */
export function useListener<Type extends keyof PageEvents>(
  type: Type,
  listener: (event: PageEvents[Type]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listen = (event: Event) => latest.current(event as PageEvents[Type]);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}

/** Whether a job has been under way for more than `milliseconds`. */
export function useIsSlow(isUnderWay: boolean, milliseconds: number): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isUnderWay ? setTimeout(() => setSlow(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [isUnderWay]);
  return isSlow;
}
