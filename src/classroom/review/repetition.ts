// Code counts as repeated where one method with a few parameters could stand for both copies.
import { groupsOf } from "../../core/groups.ts";
import { listed } from "../../core/text.ts";
import { classAround, type Declarations } from "./declarations.ts";
import type { Judged, ReviewFinding } from "./review.ts";
import { ancestorsOf, findingAt, isName, type JavaFile, lineOf, type Syntax, type Token } from "./syntax.ts";

export const REPETITION = "Repetition";
const MOST_MARKS = 30;
const PERCENT_A_MARK = 1.5;
/** In tokens. Without arrays, a short line for each of four things is the best that can be done. */
const SHORTEST = { same: 15, alike: 20, frequent: 9 };
/** How many copies in one class make a short `if`, or a short `?:`, frequent. */
const FREQUENT: Partial<Record<string, number>> = { IfStatement: 5, TernaryExpression: 2 };
const MOST_DIFFERENCES = 3;
/** These bound the work: a longer copy is found in pieces. */
const [MOST_STATEMENTS, MOST_TOKENS, MOST_ORIGINALS] = [8, 400, 20];

const BODY = /^(Block|ConstructorBody|SwitchBlock)$/;
const STATEMENT = /Statement$|^(LocalVariableDeclaration|Block|SwitchLabel|SwitchRule)$/;

/** An expression, a branch of an `if`, or statements in a row. */
interface Piece extends Pick<Syntax, "kind" | "file" | "start" | "end"> {
  /** Without braces, so that leaving them out changes nothing. */
  readonly tokens: readonly Token[];
  /** The same for all pieces that differ only in names and values. */
  readonly shape: string;
}

const isBrace = ({ text }: Token) => text === "{" || text === "}";

export function judgeRepetition(own: Declarations): Judged {
  const copied = new Set<Token>();
  const repeats: { original: Piece; copies: Piece[] }[] = [];
  const pieces = own.files.flatMap((file) => piecesOf(file, own));
  const longestFirst = groupsOf(pieces, ({ shape }) => shape)
    .filter((group) => group.length > 1)
    .sort((a, b) => b[0].tokens.length - a[0].tokens.length);
  for (const group of longestFirst) {
    const fresh = group.filter(({ tokens }) => !tokens.some((token) => copied.has(token)));
    for (const repeat of repeatsAmong(fresh)) {
      repeats.push(repeat);
      for (const token of repeat.copies.flatMap(({ tokens }) => tokens)) copied.add(token);
    }
  }

  const bodies = own.nodes.filter((node) => BODY.test(node.kind) && !isInBody(node));
  const size = bodies
    .flatMap(({ file, start, end }) => file.tokens.slice(start, end))
    .filter((token) => !isBrace(token));
  const percent = Math.ceil((100 * copied.size) / Math.max(1, size.length));
  const how =
    percent === 0
      ? "No code is repeated."
      : `${percent}% of the code in methods repeats other code. You lose 1 mark for each ${PERCENT_A_MARK}%, rounded up.`;
  const score = Math.max(0, MOST_MARKS - Math.ceil(percent / PERCENT_A_MARK));
  return {
    findings: repeats.map(({ original, copies }) => describe(original, copies)),
    parts: [{ name: REPETITION, towards: "design", score, max: MOST_MARKS, how }],
  };
}

const isInBody = (node: Syntax) => ancestorsOf(node).some(({ kind }) => BODY.test(kind));

/** How many parameters a method would need to stand for both. */
function differences(one: Piece, other: Piece): number {
  const pairs = one.tokens.map(({ text }, at) => [text, other.tokens[at].text]);
  return new Set(pairs.filter(([a, b]) => a !== b).map(String)).size;
}

function repeatsAmong(pieces: readonly Piece[]) {
  const repeats: { original: Piece; copies: Piece[] }[] = [];
  let last: Piece | undefined;
  for (const piece of pieces.toSorted((a, b) => (a.file === b.file ? a.start - b.start : 0))) {
    if (last?.file === piece.file && piece.start < last.end) continue;
    last = piece;
    const most = Math.max(MOST_DIFFERENCES, piece.tokens.length / 10);
    const repeat = repeats
      .slice(-MOST_ORIGINALS)
      .find(({ original }) => differences(original, piece) <= most);
    if (repeat) repeat.copies.push(piece);
    else repeats.push({ original: piece, copies: [] });
  }
  return repeats.flatMap(({ original, copies }) => {
    const { kind, tokens } = original;
    const near = copies.filter((copy) => classAround(copy.tokens[0].node) === classAround(tokens[0].node));
    const isFrequent = near.length >= (FREQUENT[kind] ?? Number.POSITIVE_INFINITY);
    const isSame = (copy: Piece) => tokens.length >= SHORTEST.same && differences(original, copy) === 0;
    const counted = tokens.length >= SHORTEST.alike ? copies : isFrequent ? near : copies.filter(isSame);
    return counted.length > 0 ? [{ original, copies: counted }] : [];
  });
}

/** Another method does another job, unless its name differs only in a number, or it only hands over a field. */
function shapeOf(token: Token, own: Declarations): string {
  const { kind, parent } = token.node;
  if (parent?.kind === "MethodName" && parent.parent)
    return own.isAccessor(parent.parent) ? "accessor" : token.text.replace(/\d+/g, "");
  if (kind === "TypeName") return token.text;
  return isName(token) || /Literal$/.test(kind) ? "_" : token.text;
}

function piecesOf(file: JavaFile, own: Declarations): Piece[] {
  const shapes = file.tokens.map((token) => (isBrace(token) ? "" : `${shapeOf(token, own)} `));
  const shapeFrom = (start: number, end: number) => shapes.slice(start, end).join("");
  const pieces: Piece[] = [];
  function add(kind: string, start: number, end: number): void {
    if (end - start < SHORTEST.frequent || end - start > MOST_TOKENS) return;
    const tokens = file.tokens.slice(start, end).filter((token) => !isBrace(token));
    if (tokens.length >= SHORTEST.frequent)
      pieces.push({ kind, file, start, end, tokens, shape: shapeFrom(start, end) });
  }

  for (const node of file.nodes) {
    const { kind, start, end, children } = node;
    if (/^(Binary|Ternary)Expression$/.test(kind) && isInBody(node)) add(kind, start, end);
    // Each branch of an `else if` chain stands for itself.
    if (kind === "IfStatement") add(kind, start, children[2].end);
    if (!BODY.test(kind)) continue;
    const statements = children.filter((child) => STATEMENT.test(child.kind));
    for (const [index, first] of statements.entries()) {
      const seen = new Set<string>();
      for (const next of statements.slice(index, index + MOST_STATEMENTS)) {
        // A row of like statements is not the double of its own half.
        const shape = shapeFrom(next.start, next.end);
        if (seen.has(shape)) break;
        seen.add(shape);
        add(next === first ? first.kind : "Statements", first.start, next.end);
      }
    }
  }
  return pieces;
}

function describe(original: Piece, copies: readonly Piece[]): ReviewFinding {
  const [first, ...others] = copies;
  const placeOf = (piece: Piece) => {
    const [from, to] = [lineOf(piece), piece.file.tokens[piece.end - 1].line];
    const lines = from === to ? `line ${from}` : `lines ${from}–${to}`;
    return piece.file === first.file ? lines : `${lines} of ${piece.file.path}`;
  };
  const isSame = copies.every((copy) => differences(original, copy) === 0);
  const places = [...new Set(others.map(placeOf))].filter((place) => place !== placeOf(first));
  const named = places.length > 4 ? [...places.slice(0, 3), `${places.length - 3} more places`] : places;
  const what = placeOf(original) === placeOf(first) ? "a part of the same statement" : placeOf(original);
  const sentences = [
    `This repeats ${what}${isSame ? "" : " with other names or values"}.`,
    named.length > 0 ? `It is also repeated at ${listed(named)}.` : "",
    `Write it once, as a method${isSame ? "" : " with parameters for the parts that differ"}, and call that.`,
  ];
  return findingAt(first, "repetition", sentences.filter(Boolean).join(" "));
}
