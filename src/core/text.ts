/** Control characters, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Splits at any line end, including the CR CR LF that a second conversion to Windows form leaves. */
export function splitLines(text: string): string[] {
  return text.split(/\r\r?\n|\r|\n/);
}

/** Makes one line of untrusted text safe to show: an escape character becomes the four characters `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, "0")}`;
  });
}

export function shortened(text: string, longest = 40): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** Untrusted text for a message: printable, short and in quotes. */
export function quote(text: string, longest?: number): string {
  const shown = printable(shortened(text, longest));
  // A double quote at the edge of the text would run into ours.
  return /^"|"$/.test(shown) ? `'${shown}'` : `"${shown}"`;
}

/** `1,000,000`. `toLocaleString` would load locale data, which takes longer than a whole game. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 move`, `2 moves`. */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A whole number as a person types it, or `undefined`. `Number` alone would take ``, `1e1` and `0x7`. */
export function parseWholeNumber(text: string): number | undefined {
  if (!/^[+-]?\d+$/.test(text.trim())) return undefined;
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number(text), Number.MAX_SAFE_INTEGER)) || 0;
}
