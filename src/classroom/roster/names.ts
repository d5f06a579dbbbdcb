// The ways in which a download and a roster may spell the same name or id.

export const wordsOf = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
export const joined = (name: string) => wordsOf(name).join("");
export const withoutAccents = (text: string) => text.normalize("NFD").replace(/(?<=[a-z]\p{M}*)\p{M}/gu, "");
/** A spreadsheet drops an id's leading zeros, and may give it decimals. */
export const idOf = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^0*(\d+?)(?:[.,]0{1,2})?$/, "$1");

/** Surname first or last, as Canvas's `lovelaceada` is. */
function inEachOrder(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}

/** How a row's name may be spelled, from the strictest way. Canvas may leave out the letters beyond ASCII. */
export const SPELLINGS: readonly ((name: string) => string[])[] = [
  (name) => [joined(name)],
  inEachOrder,
  (name) => inEachOrder(name).flatMap((one) => [withoutAccents(one), one.replace(/\P{ASCII}/gu, "")]),
];
