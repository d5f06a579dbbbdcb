/** A 32-bit number that looks random, and is always the same for the same value. */
export function scramble(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}
