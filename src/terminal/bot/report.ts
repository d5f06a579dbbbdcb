import type { BotResult } from "../../classroom/bots/score.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { table } from "../io/output.ts";

export interface LevelResult extends BotResult {
  readonly file: string;
}

/** The sums are over the levels that have a gap, since the others cannot be compared with par. */
export function totalOf(levels: readonly LevelResult[]) {
  const compared = levels.filter(({ gap }) => gap !== null);
  const sum = (field: "length" | "nearest" | "par" | "gap") =>
    compared.reduce((total, level) => total + (level[field] ?? 0), 0);
  return {
    levels: levels.length,
    finished: levels.filter(({ finished }) => finished).length,
    length: sum("length"),
    nearest: compared.every(({ nearest }) => nearest !== null) ? sum("nearest") : null,
    par: sum("par"),
    parProven: compared.every(({ parProven }) => parProven),
    gap: sum("gap"),
  };
}

export function reportLines(levels: readonly LevelResult[]): string[] {
  const total = totalOf(levels);
  const summary = `${total.finished} of ${total.levels} finished`;
  const rows = [
    ["Level", "Outcome", "Moves", "Nearest", "Par", "Gap", ""],
    ...levels.map((level) => [level.file, level.outcome, ...figures(level)]),
    ["Total", summary, ...(total.finished > 0 ? figures(total) : ["-", "-", "-", "-", ""])],
  ];
  const notes = [
    total.finished > 0 &&
      total.finished < total.levels &&
      "The total leaves out the levels that were not finished.",
    levels.some(({ par, parProven }) => par !== null && !parProven) &&
      "* The best route found; not proven to be par.",
    ...levels.map(({ file, par }) => par === null && `${file} cannot be won; trove solve says why.`),
    ...faultLines(levels),
  ].filter((note) => note !== false);
  return [...table(rows), ...(notes.length > 0 ? ["", ...notes] : [])];
}

function figures({
  length,
  nearest,
  par,
  parProven,
  gap,
}: Pick<BotResult, "length" | "nearest" | "par" | "parProven" | "gap">): string[] {
  const number = (value: number | null) => (value === null ? "-" : formatNumber(value));
  const signed = (text: string) => (gap !== null && gap > 0 ? `+${text}` : text);
  return [
    number(length),
    number(nearest),
    `${number(par)}${par === null || parProven ? "" : "*"}`,
    signed(number(gap)),
    gap && par ? signed(`${((100 * gap) / par).toFixed(1)}%`) : "",
  ];
}

/** A fault that many levels share is spelled out once. */
function faultLines(levels: readonly LevelResult[]): string[] {
  const places = new Map<string, string[]>();
  for (const { file, length, fault } of levels) {
    if (fault) places.set(fault.message, [...(places.get(fault.message) ?? []), `${file}, step ${length}`]);
  }
  return [...places].map(([message, [first, ...others]]) => {
    const more = others.length > 0 ? ` (and ${counted(others.length, "more level")})` : "";
    return `${first}${more}: ${message}`;
  });
}
