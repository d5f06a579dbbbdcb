import { MENU } from "../../../games/pacman/text.ts";

export type Key = (typeof MENU)[number]["key"];
/** What to type for each of the assignment's keys. */
export type Keys = Readonly<Record<string, string>>;

const KEYS = MENU.map(({ key }) => key);

/** Words that tell each entry of the menu in any wording. */
const WORDS = {
  S: /start|new|again|reset/i,
  P: /print|show|display|view|map/i,
  U: /up|north|move\b/i,
  D: /down|south|move\b/i,
  L: /left|west|move\b/i,
  R: /right|east|move\b/i,
  E: /end|exit|quit|stop|leave/i,
};

/** Narrower words, which tell an entry even where its key is another. */
const SURE_WORDS = {
  S: /\b((re)?start|new game|reset|play)\b/i,
  P: /\b(print|show|display|view)\b/i,
  U: /\b(up|north)\b/i,
  D: /\b(down|south)\b/i,
  L: /(?<!(ghosts?|moves?\W*\d+|lives) )\b(left|west)\b/i,
  R: /\b(right|east)\b/i,
  E: /\b(end|exit|quit)\b/i,
};

/** A prompt such as `(S/P/U/D/L/R/E)` lists the keys, but does not say what they do. */
const LIST_OF_KEYS = /\b[SPUDLRE](?:[\s/,|]{1,3}[SPUDLRE]\b){4,}/gi;
/** No menu is wider or longer, so a flood is not searched to its end. */
const LONGEST_LINE = 500;
const MOST_LINES = 2000;

const menuLines = (lines: readonly string[]) =>
  lines.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE).replace(LIST_OF_KEYS, "").trim());

const withoutBrackets = (text: string) => text.replace(/[()[\]<>]/g, "");

/** No part of a word such as `cuál` or `l'aide`. Scripts without spaces may touch it. */
const LONE_LETTER = /(?<![\p{sc=Latin}\d]|\p{L}['’])[a-z](?![\p{sc=Latin}\d]|['’]\p{L}{2})/giu;
/** `d) Abajo (D)`, whose first letter only counts the entries. */
const COUNTED_ENTRY = /^\W*[a-z][.)] [^()]*\(\w\)\W*$/i;
const WORD = /\p{L}{2}|(?!\p{sc=Latin})\p{L}/u;
const GAME_KEYS_ALONE = /\bS\W+P\W+(\p{L}{1,4} )?E\b/giu;

/** Only a menu has S, P and E, all in one case, standing alone among words. That holds in any language and layout. */
function keysAmongWords(menu: readonly string[]): string[] {
  const letters = menu
    .filter((line) => WORD.test(line) && !COUNTED_ENTRY.test(line))
    .flatMap((line) => line.replace(GAME_KEYS_ALONE, "").match(LONE_LETTER) ?? []);
  const capitals = letters.filter((letter) => letter < "a");
  const small = letters.filter((letter) => letter >= "a").map((letter) => letter.toUpperCase());
  return [capitals, small].find((keys) => [..."SPE"].every((key) => keys.includes(key))) ?? [];
}

/** Whether the text lists the keys, with or without a word for each. */
export const listsKeys = (lines: readonly string[]) =>
  lines.slice(0, MOST_LINES).some((line) => line.slice(0, LONGEST_LINE).search(LIST_OF_KEYS) >= 0);

/** The assignment's keys that the text offers. */
export function offeredKeys(lines: readonly string[]): Key[] {
  const menu = menuLines(lines);
  const amongWords = keysAmongWords(menu);
  const offers = (key: Key) => {
    if (amongWords.includes(key)) return true;
    const alone = new RegExp(`(?<![a-z\\d]'|\\w)${key}(?!\\w)`, "i");
    // A line of its own is an entry in any language: `S) Nueva partida`, `1. Nueva partida (S)`.
    const entry = new RegExp(
      `^\\W*${key} *[-:=.)\\]>] *\\D*[^\\s\\d]$|^\\W*\\d?\\D{2,}[([]${key}[)\\]]\\W*$`,
      "i",
    );
    // In `d) Move Down (D)` the first letter only counts the entries.
    const isCounter = (line: string) =>
      /[([]\w[)\]]\W*$/.test(line) && !alone.test(line.replace(/^\W*\w\b/, ""));
    return menu.some(
      (line) =>
        (entry.test(line) && !isCounter(line)) ||
        (alone.test(line) && WORDS[key].test(withoutBrackets(line))),
    );
  };
  return KEYS.filter(offers);
}

const IN_BRACKETS = /[([<'"]([a-z\d])[)\]>'"]/i;
const IN_FRONT = /^\W*(?:(?:press|type|enter) +)?([a-z\d])(?: *[-:=.)\]>]| +(?:to|for)\b)/i;
const BEHIND = /[-:=>] *([a-z])\W*$/i;
const NUMBER_IN_FRONT = /^\W*(\d)\b/;

/** The keys that a menu names for its entries. `byNumber` takes the 1 of `1. Start new game (S)`. */
export function namedKeys(lines: readonly string[], byNumber = false): Keys {
  const keys: Record<string, string> = {};
  const meaningsOf = (text: string) => {
    const words = withoutBrackets(text);
    return KEYS.filter((key) => SURE_WORDS[key].test(words));
  };
  const entries = menuLines(lines).flatMap((line) => {
    if (/\bW\W{0,2}A\W{0,2}S\W{0,2}D\b/i.test(line)) Object.assign(keys, { U: "W", L: "A", D: "S", R: "D" });
    if (meaningsOf(line).length < 2) return [line];
    const parts = line.split(/[|,;]|\s{2,}/);
    if (parts.length > 1) return parts;
    return line.split(/\w[)\]]\W*$/.test(line) ? /(?<=\w[)\]]) / : / (?=[([]?\w ?[-:=.)\]])/);
  });
  for (const entry of entries) {
    const [meaning, ...others] = meaningsOf(entry);
    const patterns = byNumber ? [NUMBER_IN_FRONT] : [IN_BRACKETS, IN_FRONT, BEHIND];
    const found = patterns.flatMap((pattern) => pattern.exec(entry)?.[1].toUpperCase() ?? []);
    if (!meaning || others.length > 0 || found.length === 0) continue;
    // The assignment's own key wins, wherever it is named.
    keys[meaning] = found.includes(meaning) ? meaning : (keys[meaning] ?? found[0]);
  }
  return keys;
}

/** The entries that the text offers, under whatever keys. */
export function offeredEntries(lines: readonly string[]): string[] {
  return [...new Set([...offeredKeys(lines), ...Object.keys(namedKeys(lines))])];
}

/** The lines that offer a letter which is none of the assignment's keys or the program's own for them. */
export function unknownEntries(lines: readonly string[], own: Keys): string[] {
  const known = [...KEYS, ...Object.values(own)].map((key) => key.toUpperCase());
  const entries = menuLines(lines).flatMap((line) => line.split(/[|,;]|\s{2,}/));
  return entries.filter((entry) => {
    const keys = [IN_BRACKETS, IN_FRONT].flatMap((pattern) => pattern.exec(entry)?.[1].toUpperCase() ?? []);
    return (
      WORD.test(entry) && keys.length > 0 && keys.every((key) => /[A-Z]/.test(key) && !known.includes(key))
    );
  });
}
