import { useListener } from "../../platform/hooks.ts";

/** Keys with Ctrl or ⌘. Unlike a game's keys, they work in the editor and in fields too. */
export function useWorkspaceKeys(
  keys: Readonly<Record<string, (() => void) | undefined>>,
  onEscape: () => void,
): void {
  useListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") onEscape();
    const action =
      keys[`${event.shiftKey ? "Shift+" : ""}${event.key}`] ??
      keys[`${event.shiftKey ? "Shift+" : ""}${event.code}`];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
}
