import { signal } from "@preact/signals";

const currentPath = () => location.hash.slice(1) || "/";

/** The address's fragment without its `#`, such as `/hunt/2`. */
export const path = signal(currentPath());

addEventListener("hashchange", () => {
  path.value = currentPath();
});

/** With `replace`, the Back button skips the address being left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
  path.value = currentPath();
}
