import { GROUND_POSITIONS } from "../../../games/stones/level.ts";

/** What a state line says, whatever its punctuation. */
export interface ShownState {
  readonly position: number | undefined;
  readonly held: string;
  /** The stones shown at positions 1 to 4, by position. */
  readonly ground: readonly string[];
  /** The chest's slashes, which tell an open one from a shut one. */
  readonly lid: string;
}

const STONE = /[#@%$]/g;

export function readState(line: string, name: string): ShownState {
  // Anything before the player's own line is decoration.
  const text = line.slice(line.lastIndexOf("\n", Math.max(0, line.indexOf(name))) + 1);
  const [player, ...cells] = Array.from(text.matchAll(/(\D*)(\d+)/gy), ([, before, number]) => ({
    stones: before.match(STONE)?.join("") ?? "",
    number: /[([]-$/.test(before) ? -number : Number(number),
  }));
  const ground: string[] = [];
  for (const position of GROUND_POSITIONS)
    ground[position] = cells.find(({ number }) => number === position)?.stones ?? "";
  return { position: player?.number, held: player?.stones ?? "", ground, lid: text.replace(/[^/\\]/g, "") };
}

/** A part of the state: the player's position or hands, or a position on the ground. */
export type StateField = "position" | "held" | number;
export const STATE_FIELDS: readonly StateField[] = ["position", "held", ...GROUND_POSITIONS];

export function agree(a: ShownState, b: ShownState, field: StateField): boolean {
  return typeof field === "number" ? a.ground[field] === b.ground[field] : a[field] === b[field];
}

/** The player, the ground and the chest. */
export function partsOf(line: string): string[] {
  const match = /^(\D*\d+[^\w\s#@%$]?)((?:\D*\d+){4}[^\w\s]?)([\s\S]*)$/.exec(line);
  return match ? match.slice(1) : [line, "", ""];
}

/**
 * How a text departs from the right one, in terms that stay the same from line to line: `+[` and `-(` for
 * square brackets. So a slip in the format is known again in later lines, and costs nothing more there.
 */
export function quirksOf(expected: string, actual: string, name: string): string[] {
  if (expected === actual) return [];
  const surplus = new Map<string, number>();
  const count = (text: string, step: number) => {
    for (const token of text.replaceAll(name, "\0")) surplus.set(token, (surplus.get(token) ?? 0) + step);
  };
  count(actual, 1);
  count(expected, -1);
  const quirks = [...surplus].flatMap(([token, extra]) => {
    if (extra === 0) return [];
    return /\d/.test(token) ? ["digit"] : [(extra > 0 ? "+" : "-") + token.replace(STONE, "stone")];
  });
  return quirks.length > 0 ? quirks : ["order"];
}
