import * as v from "valibot";
import { parseJson } from "../../core/decode.ts";
import { isRecord, prettyJson } from "../../core/json.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { fail, ok, type Result } from "../../core/problem.ts";
import { fields, parseFields, refuseNewer, wholeNumber } from "../../core/schema.ts";
import { formatNumber, quote } from "../../core/text.ts";

export const PROGRESS_VERSION = 1;
export const MOST_STARS = 3;
/** Over fifty years of daily puzzles, and still well within the browser's storage. */
const MAX_RESULTS = 20_000;

/** The most stars and the fewest moves of any win. They may be from different wins. */
export interface Best {
  readonly stars: number;
  readonly moves: number;
}

/** By a level's id or `daily/DATE`. Ids that this version does not know are kept for one that does. */
export type Progress = ReadonlyMap<string, Best>;

const ID = /^[a-z]{1,20}\/[a-z\d-]{1,40}$/;
const bestSchema = fields({ stars: wholeNumber(1, MOST_STARS), moves: wholeNumber(1, MAX_MOVES) });
const fileSchema = fields({
  trovekit: v.literal("progress"),
  version: v.literal(PROGRESS_VERSION, `${PROGRESS_VERSION}`),
  results: v.custom<Readonly<Record<string, unknown>>>(isRecord, "an object"),
});

/** The better of both for every level, so that merging never loses anything. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  const merged = new Map(ours);
  for (const [id, { stars, moves }] of theirs) {
    const known = ours.get(id) ?? { stars, moves };
    merged.set(id, { stars: Math.max(known.stars, stars), moves: Math.min(known.moves, moves) });
  }
  return merged;
}

export function writeProgress(progress: Progress): string {
  return prettyJson({
    trovekit: "progress",
    version: PROGRESS_VERSION,
    results: Object.fromEntries(progress),
  });
}

export function readProgress(text: string): Result<Progress> {
  const json = text.trimStart().startsWith("{") ? parseJson(text) : ok(undefined);
  if (!json.ok) return json;
  const data = json.value;
  if (!isRecord(data) || data.trovekit !== "progress") {
    return fail(
      "not-progress",
      'This is not a progress file, which is one JSON object with "trovekit": "progress".',
    );
  }
  const newer = refuseNewer(data.version, PROGRESS_VERSION);
  if (newer) return newer;
  const file = parseFields(fileSchema, data);
  if (!file.ok) return file;
  if (Object.keys(file.value.results).length > MAX_RESULTS) {
    return fail("too-many-results", `The file is over the limit of ${formatNumber(MAX_RESULTS)} results.`);
  }
  return parseResults(file.value.results);
}

export function parseResults(results: Readonly<Record<string, unknown>>): Result<Progress> {
  const progress = new Map<string, Best>();
  for (const [id, result] of Object.entries(results)) {
    if (!ID.test(id))
      return fail("bad-field", `${quote(id)} is not the id of a level, such as "pacman/keep".`);
    if (!isRecord(result)) return fail("bad-field", `${quote(id)} must have "stars" and "moves".`);
    const best = parseFields(bestSchema, result);
    if (!best.ok) return fail(best.problem.code, `In ${quote(id)}: ${best.problem.message}`);
    progress.set(id, best.value);
  }
  return ok(progress);
}
