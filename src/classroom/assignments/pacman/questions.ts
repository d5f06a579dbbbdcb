import type { Grid } from "../../../core/grid.ts";
import { isPause } from "../../marking/pause.ts";
import { baseName } from "./own-maps.ts";

/**
 * Guesses at what a question wants. Its words only put the answers in order: one that gets the program nowhere
 * gives way to the next, so a question in any language is answered in the end.
 */

/** `(y/n)`, `[J/N]`, `oui ou non`. */
const YES_OR_NO = /\b([yjso]|yes|ja|s[ií]m?|oui)\W*(?:\/|\bor\b|\bou\b)\W*(n|no|non|nein)\b/i;
const FILE = /\bfile|\bpath\b|\w\.(txt|map|dat)\b/i;
const MAP = /\b(map|maze|level|board)/i;
const NAME = /\bname\b|\bwho\b/i;
/** `Type YES to go on`, `enter "quit"`. */
const WORD_TO_TYPE = /(?<=\b(?:[Tt]ype|[Ee]nter) )[A-Z]{2,}(?= to\b)|(?<=\s['"])\w{2,}(?=['"])/g;
/** `Type start to begin`, `(easy/hard)`, `small, medium or large?`, and a list with a word on each line. */
const WORDS_ON_OFFER = [
  /(?<=\b(?:type|write) )\p{L}+(?= (?:to|for)\b)/giu,
  /\p{L}{2,}(?= ?[/|] ?\p{L}{2})/gu,
  /\p{L}{2,}(?=(?:, \p{L}+)*,? or \p{L}{2}|(?:, \p{L}+)+[)\]?:]|(?:, \p{L}+){2,}$)/gu,
  /(?<=^[\s*>•-]*)\p{L}[\p{L}\d_]+(?=\s*$|\s+[-(])/gu,
];
const ROWS = /\b(rows|height|lines)\b/i;
const COLUMNS = /\b(columns|cols|width)\b/i;
const SIZE = /\b(size|dimensions?)\b/i;
/** For a question that does not say how to agree. */
const WAYS_TO_AGREE = ["y", "Y", "yes", "j", "s", "o"];
const PLAYER = "Ada";

export const isYesOrNo = (prompt: string) => YES_OR_NO.test(prompt);

/** Whether a prompt plainly asks for something other than a key of the menu. */
export function isQuestion(prompt: string): boolean {
  const asks = /[:?>)\]]\s*$/.test(prompt);
  const isAboutMap =
    FILE.test(prompt) || (MAP.test(prompt) && /which|choose|select|pick|enter/i.test(prompt));
  return isPause(prompt) || isYesOrNo(prompt) || (asks && (isAboutMap || NAME.test(prompt)));
}

const MOST_CHOICES = 4;
const LONGEST_OFFER = 200;

/** The numbers and letters that stand alone in a question: `(1/2)`, `b) Hard`, `press f or g`. */
export function choicesIn(lines: readonly string[]): string[] {
  const choices = lines
    .filter((line) => !/\b(exit|quit|back|cancel)\b/i.test(line) || lines.length === 1)
    .flatMap((line) => line.match(/(?<![\w'.])(\d|[b-hj-z]|[ai](?! [a-z]{3}))(?![\w']|\.\w)/gi) ?? []);
  // 0 is more often the way out than a map.
  return [...new Set(choices)].sort((a, b) => Number(a === "0") - Number(b === "0")).slice(0, MOST_CHOICES);
}

function wordsOnOffer(lines: readonly string[]): string[] {
  const short = lines.filter((line) => line.length < LONGEST_OFFER);
  const words = WORDS_ON_OFFER.flatMap((pattern) => short.flatMap((line) => line.match(pattern) ?? []));
  return words.slice(0, MOST_CHOICES).flatMap((word) => [word, word.toLowerCase()]);
}

/** The map's size, for a question that asks for it. */
function sizesFor(question: string, { rows, columns }: Situation["size"]): string[] {
  const [asksRows, asksColumns] = [ROWS.test(question), COLUMNS.test(question)];
  if (asksRows !== asksColumns) return [String(asksRows ? rows : columns)];
  if (!asksRows && !SIZE.test(question)) return [];
  const isWidthFirst = question.search(COLUMNS) < question.search(ROWS);
  return [isWidthFirst ? `${columns} ${rows}` : `${rows} ${columns}`, String(rows)];
}

export interface Situation {
  readonly size: Pick<Grid, "rows" | "columns">;
  /** A map is to be loaded, a game is under way, or E has been pressed. */
  readonly moment: "loading" | "playing" | "ending";
  /** The ways to name the map's file, likeliest first. */
  readonly fileNames: readonly string[];
  /** Its key for P, which does no harm if the question turns out to be the menu. */
  readonly printKey: string;
  /** The game is won, and another is not wanted. */
  readonly wantsToStay: boolean;
}

/** What to try at a question, likeliest first. Its prompt is the last of the lines. */
export function answersTo(lines: readonly string[], situation: Situation): string[] {
  const { moment, fileNames, printKey, wantsToStay } = situation;
  const prompt = lines.at(-1) ?? "";
  if (isPause(prompt)) return ["", printKey];
  // A bare `>` says nothing, so the line above it is the question.
  const question = /\p{L}{3}.*\s\S/u.test(prompt) ? prompt : lines.slice(-2).join(" ");
  const [, yes, no] = YES_OR_NO.exec(question) ?? [];
  if (yes) {
    const declines = wantsToStay || (moment === "ending" && /again|another|save/i.test(question));
    const likeliestFirst = declines ? [no, yes] : [yes, no];
    return likeliestFirst.flatMap((word) => [word, word.toLowerCase(), word.toUpperCase()]);
  }
  if (moment === "playing") return [printKey];
  const choices = [...choicesIn([question]), ...choicesIn(lines)];
  const words = question.match(WORD_TO_TYPE) ?? [];
  if (moment === "ending")
    return [...words, ...choices.filter((choice) => !/[ES]/i.test(choice)), ...WAYS_TO_AGREE, ""];
  const isNumbered = lines.filter((line) => /^\W*\w[.):\]]/.test(line)).length > 1;
  const wantsFile = (FILE.test(question) || (MAP.test(question) && NAME.test(question))) && !isNumbered;
  const likeliest = wantsFile ? fileNames : NAME.test(question) && !MAP.test(question) ? [PLAYER] : choices;
  const sizes = wantsFile || isNumbered ? [] : sizesFor(question, situation.size);
  const [inQuestion, above] = [[question], lines].map(wordsOnOffer);
  const plain = [...choices, ...inQuestion, "1", ...fileNames, "", "y"];
  return [...sizes, ...likeliest, ...words, ...plain, ...above, PLAYER, "S"];
}

/** How a person might name the map at `path`, short forms first: a C program has little room for a name. */
export function namesOfFile(path: string): string[] {
  return [baseName(path), baseName(path).replace(/\.\w+$/, ""), path];
}
