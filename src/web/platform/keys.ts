import type { Direction } from "../../core/grid.ts";
import { useListener } from "./hooks.ts";
import { wasClicked } from "./presses.ts";

/** By `KeyboardEvent.key`, letters in lower case. Ctrl or ⌘ is written `Mod+z` or `Mod+Shift+z`. */
type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

/** The four arrow keys, to spread into a key map. */
export function arrowKeys(move: (direction: Direction) => void): KeyMap {
  return Object.fromEntries(
    Object.entries(ARROW_KEYS).map(([key, direction]) => [key, direction && (() => move(direction))]),
  );
}

/**
 * Handles keys for as long as the component is mounted, except those that belong to the browser, a field or
 * a dialog. Only presses count and nothing is held, so no key can stick. Of the plain keys only arrows repeat.
 */
export function useKeys(keys: KeyMap): void {
  useListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.isComposing || belongsElsewhere(event)) return;
    const name = nameOf(event);
    const action = keys[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || /^(Arrow|Mod)/.test(name)) action();
  });
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches(".code-editor, textarea, select, input:not([type=range], [type=radio], [type=checkbox])")
  );
}

function belongsElsewhere({ target, key }: KeyboardEvent): boolean {
  if (isTextField(target) || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element) || wasClicked(target)) return false;
  if (target.matches("input") && /^(Arrow|Home|End|Page)/.test(key)) return true;
  return target.matches("a, button, [type=checkbox], summary") && (key === " " || key === "Enter");
}

function nameOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  const key = latinKey(event);
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `Mod+${shiftKey ? "Shift+" : ""}${plain}` : plain;
}

/** `Process` is a key that an input method has taken, as for Korean. */
const NOT_LATIN = /[^\p{ASCII}\p{Script=Latin}]|^Process$/u;

/** Where a layout has another script, or digits only with Shift, a key goes by its place on the keyboard. */
function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  if (!NOT_LATIN.test(key)) return key;
  if (code === "Slash" && shiftKey) return "?";
  return code.startsWith("Key") ? code.slice(-1) : key;
}
