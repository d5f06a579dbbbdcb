import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface ScreenProps {
  /** What the groups of the screen's address pattern matched. */
  readonly params: readonly string[];
}

export interface ScreenAddress {
  readonly pattern: RegExp;
  readonly load: () => Promise<ComponentType<ScreenProps>>;
}

const currentPath = () => location.hash.slice(1) || "/";

/** The address's fragment without its `#`, such as `/hunt/2`. */
export const path = signal(currentPath());

/** The path before this one, if the page has had another. */
export const cameFrom = signal<string>();

function followAddress(): void {
  if (path.peek() === currentPath()) return;
  cameFrom.value = path.peek();
  path.value = currentPath();
}

addEventListener("hashchange", followAddress);

/** With `replace`, the Back button skips the address being left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
  followAddress();
}

/** Goes elsewhere in place of showing a screen. */
export function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => navigate(to, { replace: true }), []);
  return null;
}
