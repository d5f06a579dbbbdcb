export class Stone {
  constructor(
    readonly symbol: string,
    readonly value: number,
  ) {}

  toString(): string {
    return this.symbol;
  }
}

/** In the order in which they lie on the ground at the start. */
export const STONES: readonly Stone[] = [
  new Stone("#", 1),
  new Stone("@", 2),
  new Stone("%", 3),
  new Stone("$", 4),
];
