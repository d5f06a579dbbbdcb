import { signal } from "@preact/signals";
import { storageWarning } from "../platform/storage.ts";
import { Button, IconButton } from "./button.tsx";

interface Notice {
  readonly text: string;
  /** Stays until it is dismissed. */
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_FOR_MS = 4000;
const notices = signal<readonly Notice[]>([]);

/** Shows a short message that does not interrupt play. Returns a function that takes it away. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): () => void {
  const notice = { text, ...options };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice];
  if (!notice.lasting) setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
  return () => dismiss(notice);
}

storageWarning.subscribe((warning) => {
  if (warning) notify(warning.text, { lasting: true });
});

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div class={`notice bar card ${notice.lasting ? "notice-lasting" : ""}`} key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && <Button onClick={() => act(notice)}>{notice.action.label}</Button>}
          {notice.lasting && <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />}
        </div>
      ))}
    </div>
  );
}

/** Returns whether the browser allowed it; the user is told either way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
    return true;
  } catch {
    notify("The browser did not allow copying. Select the text and copy it yourself.");
    return false;
  }
}
