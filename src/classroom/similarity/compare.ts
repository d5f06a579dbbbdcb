// Finds the submissions that share code, by Dolos's fingerprints. It changes no mark.
import { File, FingerprintIndex, type Pair, Region, TokenizedFile } from "@dodona/dolos-core";
import type { SourceFile } from "../program.ts";
import type { Lines, Match, Similarity, SimilarPair, Work } from "./similarity.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** A fingerprint covers this many tokens, about two lines. One of every few is kept. */
const FINGERPRINT_TOKENS = 14;
const KEEP_ONE_IN = 3;
/** Shorter programs, and shorter parts, are alike by chance. */
const FEWEST_FINGERPRINTS = 50;
const FEWEST_MATCHING_TOKENS = 24;
/** About 2,500 lines. Comparing two programs takes the square of their length. */
const MOST_TOKENS = 20_000;
/** More often than this in one program, it is a table or a row of prints. */
const MOST_REPEATS = 8;
/** In a small class, this many may share code before it counts as what everyone writes. */
const SMALL_GROUP = 4;
const LOWEST_PAIR_SHARE = 0.3;
const LOWEST_GROUP_SHARE = 0.6;
const MOST_PAIRS = 100;

interface Program {
  readonly work: Work;
  readonly tokens: readonly Token[];
  readonly file: TokenizedFile;
}

interface Candidate {
  readonly left: Program;
  readonly right: Program;
  readonly share: number;
}

/** `given` is the starter and the supplied files. */
export function compareWork(works: readonly Work[], given: readonly SourceFile[] = []): Similarity {
  const index = new FingerprintIndex(FINGERPRINT_TOKENS, KEEP_ONE_IN);
  const programs = works.map(programOf);
  index.addFiles(programs.map(({ file }) => file));
  for (const source of given) index.addIgnoredFile(programOf({ id: source.path, sources: [source] }).file);
  const mostHolders = Math.max(SMALL_GROUP, works.length / 2);
  const common = index
    .sharedFingerprints()
    .filter(
      (print) =>
        print.fileCount() > mostHolders ||
        print.files().some((file) => print.occurrencesOf(file).length > MOST_REPEATS),
    );
  index.addIgnoredHashes(common.map(({ hash }) => hash));

  const { compared, candidates } = rank(index, programs);
  const pairs = candidates.slice(0, MOST_PAIRS).map(
    ({ left, right, share }): SimilarPair => ({
      left: left.work.id,
      right: right.work.id,
      percent: Math.round(100 * share),
      matches: matchesOf(index.getPair(left.file, right.file), left.tokens, right.tokens),
    }),
  );
  return { compared, pairs, morePairs: candidates.length - pairs.length, groups: closeGroups(candidates) };
}

function programOf(work: Work): Program {
  const tokens: Token[] = [];
  for (const source of work.sources) {
    for (const token of tokensOf(source)) {
      if (tokens.length === MOST_TOKENS) break;
      tokens.push(token);
    }
  }
  // Dolos wants places in one file, so a token's row is its number.
  const places = tokens.map((_, row) => new Region(row, 0, row, 1));
  const texts = tokens.map(({ text }) => text);
  return { work, tokens, file: new TokenizedFile(new File(work.id, ""), texts, places) };
}

/**
 * The pairs by how much of the shorter program is in the other. Dolos's own ranking builds every pair, which is slow
 * in a large class, and counts a common idiom as much as a rare one.
 */
function rank(index: FingerprintIndex, programs: readonly Program[]) {
  const entries = index.entries();
  const numberOf = new Map(programs.map(({ file }, number) => [file, number]));
  const weightOf = (holders: number) => Math.log(1 + programs.length / Math.max(2, holders));
  const totals = entries.map(({ shared }) =>
    shared.size < FEWEST_FINGERPRINTS
      ? 0
      : [...shared].reduce((sum, print) => sum + weightOf(print.fileCount()), 0),
  );
  const holders = new Map(
    index
      .sharedFingerprints()
      .map((print) => [print, print.files().flatMap((file) => numberOf.get(file) ?? [])]),
  );
  const candidates: Candidate[] = [];
  for (const [number, left] of programs.entries()) {
    if (totals[number] === 0) continue;
    const inCommon = new Float64Array(programs.length);
    for (const print of entries[number].shared) {
      const weight = weightOf(print.fileCount());
      for (const other of holders.get(print) ?? []) inCommon[other] += weight;
    }
    for (let other = number + 1; other < programs.length; other++) {
      const right = programs[other];
      const areTeamMates = left.work.team !== undefined && left.work.team === right.work.team;
      if (totals[other] === 0 || areTeamMates) continue;
      const share = inCommon[other] / Math.min(totals[number], totals[other]);
      if (share >= LOWEST_PAIR_SHARE) candidates.push({ left, right, share });
    }
  }
  candidates.sort((a, b) => b.share - a.share);
  return { compared: totals.filter(Boolean).length, candidates };
}

/** The longest parts first, so that each token is shown with its best match only. */
function matchesOf(pair: Pair, left: readonly Token[], right: readonly Token[]): Match[] {
  const lengthOf = ({ startRow, endRow }: Region) => endRow - startRow + 1;
  const mostlyIn = (part: Region, other: Region) =>
    Math.min(part.endRow, other.endRow) - Math.max(part.startRow, other.startRow) > lengthOf(part) / 2;
  const fragments = pair
    .buildFragments()
    .filter(({ leftSelection }) => lengthOf(leftSelection) >= FEWEST_MATCHING_TOKENS)
    .sort((a, b) => lengthOf(b.leftSelection) - lengthOf(a.leftSelection));
  const kept: typeof fragments = [];
  for (const next of fragments) {
    const isShown = kept.some(
      (one) =>
        mostlyIn(next.leftSelection, one.leftSelection) || mostlyIn(next.rightSelection, one.rightSelection),
    );
    if (!isShown) kept.push(next);
  }
  return kept
    .sort((a, b) => a.leftSelection.startRow - b.leftSelection.startRow)
    .flatMap(({ leftSelection, rightSelection }) =>
      byFile(
        left.slice(leftSelection.startRow, leftSelection.endRow + 1),
        right.slice(rightSelection.startRow, rightSelection.endRow + 1),
      ),
    );
}

/** Cuts two runs of the same tokens wherever either goes on in another file. */
function byFile(left: readonly Token[], right: readonly Token[]): Match[] {
  const linesOf = (tokens: readonly Token[], start: number, end: number): Lines => ({
    file: tokens[start].file,
    from: tokens[start].line,
    to: tokens[end - 1].line,
  });
  const length = Math.min(left.length, right.length);
  const matches: Match[] = [];
  for (let start = 0, end = 1; end <= length; end++) {
    if (end < length && [left, right].every((side) => side[end].file === side[start].file)) continue;
    matches.push({ left: linesOf(left, start, end), right: linesOf(right, start, end) });
    start = end;
  }
  return matches;
}

/** Three or more submissions that are joined by close pairs, the largest group first. */
function closeGroups(candidates: readonly Candidate[]): string[][] {
  const groupOf = new Map<string, string[]>();
  for (const { left, right, share } of candidates) {
    if (share < LOWEST_GROUP_SHARE) break;
    const [one, other] = [left, right].map(({ work: { id } }) => groupOf.get(id) ?? [id]);
    if (one === other) continue;
    one.push(...other);
    for (const id of one) groupOf.set(id, one);
  }
  return [...new Set(groupOf.values())]
    .filter(({ length }) => length > 2)
    .sort((a, b) => b.length - a.length);
}
