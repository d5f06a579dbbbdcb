import { printable } from "../../core/text.ts";

type Brush = (text: string) => string;

/** How a report is coloured. The terminal supplies one; files get none. */
export type Paint = Readonly<
  Record<"good" | "bad" | "held" | "faint" | "strong" | "wanted" | "unwanted", Brush>
>;

const plain: Brush = (text) => text;

export const NO_PAINT: Paint = {
  good: plain,
  bad: plain,
  held: plain,
  faint: plain,
  strong: plain,
  wanted: plain,
  unwanted: plain,
};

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
