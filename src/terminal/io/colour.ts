const CODES = {
  bold: 1,
  dim: 2,
  inverse: 7,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 94,
  magenta: 35,
  cyan: 36,
  grey: 90,
} as const;

export type Style = keyof typeof CODES;

/** Whether standard output is a terminal that can move its cursor. */
export function isInteractive(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Styles text for standard output, or leaves it plain where colour is not wanted. */
export function paint(text: string, ...styles: readonly Style[]): string {
  if (styles.length === 0 || !isInteractive() || process.env.NO_COLOR) return text;
  return `\u001b[${styles.map((style) => CODES[style]).join(";")}m${text}\u001b[0m`;
}
