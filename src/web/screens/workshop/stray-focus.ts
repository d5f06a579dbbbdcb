import { useLayoutEffect, useRef } from "preact/hooks";

/** For an element that may come in place of the button that was pressed. It takes the focus if nothing has it. */
export function useStrayFocus<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) target.current?.focus();
  }, []);
  return target;
}
