import { storeWhatWaits, unstored } from "../platform/storage.ts";

function askFirst(event: BeforeUnloadEvent): void {
  if (!storeWhatWaits()) event.preventDefault();
}

/** Work that the browser would not store gets another try as the page goes, and else the browser asks first. */
export function guardUnstoredWork(): void {
  // A phone closes a hidden page without a word.
  document.addEventListener("visibilitychange", storeWhatWaits);
  // Only while it is needed, since Firefox keeps no page with this listener for its Back button.
  unstored.subscribe(({ size }) => {
    if (size > 0) addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
  });
}
