import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../ui/notices.tsx";

/** Offers to bring back a game that a file has replaced, until the offer is answered or the screen is left. */
export function useWayBack(): (bringBack: () => void) => void {
  const withdraw = useRef<() => void>(undefined);
  useLayoutEffect(() => () => withdraw.current?.(), []);
  return (run) => {
    withdraw.current = notify("This replaced your game.", {
      lasting: true,
      action: { label: "Bring it back", run },
    });
  };
}
