import { useState } from "preact/hooks";
import { cameFrom } from "../../platform/router.ts";
import type { PageProps } from "../../ui/page.tsx";

/** It outlasts a change of scene, which opens a new screen. */
let lesson: string | undefined;

/** To the lesson whose link led here, if one did. */
export function useWayBack(): PageProps["back"] {
  const [to] = useState(() => {
    const from = cameFrom.peek();
    if (!from?.startsWith("/search")) lesson = from?.startsWith("/workshop/") ? from : undefined;
    return lesson;
  });
  return to === undefined ? undefined : { to, label: "Back to the lesson" };
}
