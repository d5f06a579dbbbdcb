// A puzzle's formula is read into a tree, and is never run as code.
import { caught, type Failure, fail, ProblemError, type Result } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";

/** A stands for the stone placed first. */
export const LETTERS = "ABCDEF";
export const FEWEST_LETTERS = 2;
export const LONGEST_FORMULA = 100;

type Operator = "+" | "-" | "*";

interface Operation {
  readonly operator: Operator;
  readonly left: Term;
  readonly right: Term;
  readonly isBracketed?: boolean;
}

/** A number is a letter's place in `LETTERS`. */
type Term = number | Operation;

export interface Formula {
  readonly tree: Term;
  /** In capitals, with no spaces and no doubled brackets: `(A+B)*C`. */
  readonly text: string;
  /** The number of letters, which is the number of stones that the chest holds. */
  readonly size: number;
}

interface Token {
  readonly sign: string;
  /** Counted from 1. */
  readonly at: number;
}

/** The signs that the app shows and that word processors type, so a copied formula reads the same. */
const PLAIN_SIGNS: Readonly<Record<string, string | undefined>> = { "×": "*", "−": "-", "–": "-" };

export function parseFormula(written: string, stoneCount = LETTERS.length): Result<Formula> {
  if (written.length > LONGEST_FORMULA)
    return refuse(`The formula is over the limit of ${LONGEST_FORMULA} characters.`);
  const tokens = [...written]
    .map((character, index) => ({ sign: PLAIN_SIGNS[character] ?? character, at: index + 1 }))
    .filter(({ sign }) => sign.trim() !== "");
  if (tokens.length === 0) return refuse("The formula is empty. Write one such as (A+B)*C.");
  return caught(() => {
    const parser = new Parser(written, tokens);
    const tree = parser.whole();
    return { tree, text: textOf(tree), size: parser.countLetters(stoneCount) };
  });
}

/** `values` are those of A, B, C and so on. */
export function evaluate({ tree }: Formula, values: readonly number[]): number {
  function valueOfTerm(term: Term): number {
    if (typeof term === "number") return values[term];
    const [left, right] = [valueOfTerm(term.left), valueOfTerm(term.right)];
    if (term.operator === "*") return left * right;
    return term.operator === "+" ? left + right : left - right;
  }
  // Adding 0 turns the -0 of `0 * -1` into 0.
  return valueOfTerm(tree) + 0;
}

function textOf(term: Term): string {
  if (typeof term === "number") return LETTERS[term];
  const text = textOf(term.left) + term.operator + textOf(term.right);
  return term.isBracketed ? `(${text})` : text;
}

function refuse(message: string): Failure {
  return fail("bad-field", message, { field: "formula" });
}

/** Recursive descent: a sum is made of products, and a product of letters and bracketed sums. */
class Parser {
  private next = 0;
  /** Where each letter stands, by its place in `LETTERS`. */
  private readonly letters = new Map<number, Token>();

  constructor(
    private readonly written: string,
    private readonly tokens: readonly Token[],
  ) {}

  whole(): Term {
    const tree = this.sum();
    const rest = this.tokens.at(this.next);
    if (rest?.sign === ")") throw this.fault(rest, 'this ")" has no "(" before it.');
    if (rest) throw this.unexpected(rest, "+, - or *");
    return tree;
  }

  countLetters(stoneCount: number): number {
    const last = Math.max(...this.letters.keys());
    const token = this.letters.get(last);
    if (last >= stoneCount) {
      const cause = `there are only ${stoneCount} stones, so the last letter can be ${LETTERS[stoneCount - 1]}.`;
      throw this.fault(token, cause);
    }
    const skipped = [...LETTERS.slice(0, last)].find((_, index) => !this.letters.has(index));
    if (skipped)
      throw this.fault(
        token,
        `${LETTERS[last]} is used, but ${skipped} is not. Use the letters in order, starting from A.`,
      );
    if (last + 1 < FEWEST_LETTERS) throw this.fault(undefined, "a formula needs at least A and B.");
    return last + 1;
  }

  private sum(): Term {
    return this.chain(["+", "-"], () => this.chain(["*"], () => this.factor()));
  }

  private chain(operators: readonly Operator[], part: () => Term): Term {
    let left = part();
    while (true) {
      const operator = operators.find((sign) => sign === this.tokens.at(this.next)?.sign);
      if (!operator) return left;
      this.next++;
      left = { operator, left, right: part() };
    }
  }

  private factor(): Term {
    const token = this.tokens.at(this.next++);
    if (!token) throw this.fault(undefined, "a letter is missing.");
    if (token.sign === "(") return this.bracketed(token);
    const letter = [...LETTERS].indexOf(token.sign.toUpperCase());
    if (letter < 0) throw this.unexpected(token, 'a letter from A to F or "("');
    if (this.letters.has(letter))
      throw this.fault(token, `${LETTERS[letter]} is used twice. Use each letter once.`);
    this.letters.set(letter, token);
    return letter;
  }

  private bracketed(opening: Token): Term {
    const inner = this.sum();
    const closing = this.tokens.at(this.next++);
    if (!closing) throw this.fault(opening, 'this "(" is never closed. Add a ")".');
    if (closing.sign !== ")") throw this.unexpected(closing, '+, -, * or ")"');
    return typeof inner === "number" ? inner : { ...inner, isBracketed: true };
  }

  private unexpected(token: Token, expected: string): ProblemError {
    const advice = token.sign === "=" ? " The result belongs in the combination." : "";
    return this.fault(token, `expected ${expected}, but found ${quote(token.sign)}.${advice}`);
  }

  private fault(token: Token | undefined, cause: string): ProblemError {
    const place = token ? `at character ${token.at}` : "at its end";
    const formula = quote(this.written, LONGEST_FORMULA);
    return new ProblemError(refuse(`In the formula ${formula}, ${place}: ${cause}`).problem);
  }
}
