import { navigate } from "../platform/router.ts";
import { RECENT, unstored } from "../platform/storage.ts";
import { notify } from "../ui/notices.tsx";
import type { Place } from "./place.ts";

export function tellWhereItWent(): void {
  const until = unstored.peek().has(RECENT) ? " only until this page is closed" : "";
  notify(`Your last game is in Recent games${until}.`, {
    action: { label: "Show", run: () => navigate("/recent") },
  });
}

/** Puts a game in a place, and says where the one before it has gone. */
export function bringTo<Value>(place: Place<Value>, value: Value): void {
  if (place.replace(value)) tellWhereItWent();
}
