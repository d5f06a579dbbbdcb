import { printable } from "../../core/text.ts";

const STYLES = ["good", "bad", "held", "faint", "strong", "wanted", "unwanted"] as const;
type Style = (typeof STYLES)[number];

/** How a report is coloured. The terminal supplies one; files get none. */
export type Paint = Readonly<Record<Style, (text: string) => string>>;

export const paintWith = (brush: (text: string, style: Style) => string) =>
  Object.fromEntries(STYLES.map((style) => [style, (text: string) => brush(text, style)])) as Paint;

export const NO_PAINT = paintWith((text) => text);

const LONGEST_TEXT = 160;

/** Untrusted text, safe to show, in which nothing but a plain space is invisible. */
export function visible(text: string): string {
  return printable(text).replace(
    /(?! )[\p{Cf}\p{Zs}]/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}

export function clipped(text: string, longest = LONGEST_TEXT): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Surrogate}$/u, "")}…` : text;
}
