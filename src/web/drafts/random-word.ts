/** None that is easily taken for another when a seed is read out or copied by hand. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export function randomWord(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}
