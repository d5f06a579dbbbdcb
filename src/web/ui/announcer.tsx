import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

const latest = signal({ text: "", count: 0 });

/** Tells screen readers what has just happened. */
export function announce(text: string): void {
  latest.value = { text, count: latest.peek().count + 1 };
}

/** The page has one, and so has each dialog, because a modal dialog silences everything behind it. */
export function Announcer() {
  const { text, count } = latest.value;
  const [countAtMount] = useState(count);
  return (
    <div class="announcer visually-hidden" aria-live="polite" aria-atomic="true">
      {/* A new element each time, so that the same words are spoken again. */}
      {count > countAtMount && <span key={count}>{text}</span>}
    </div>
  );
}
