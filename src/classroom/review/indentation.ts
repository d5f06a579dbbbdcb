// A file is held to its own step, and to no brace style. Comments and continued lines are free.
import { counted } from "../../core/text.ts";
import type { Judged, ReviewFinding } from "./review.ts";
import { childOf, type JavaFile, lineOf, type Syntax } from "./syntax.ts";

const MOST_MARKS = 10;
const PERCENT_A_MARK = 5;
/** A file that mixes tabs and spaces is judged at the width at which it looks best. */
const TAB_WIDTHS = [4, 8, 2, 3];
const USUAL_STEP = 4;
const BANNER_SHARE = 0.75;

const BRACED = /^(Block|(Class|Constructor|Interface|Enum|Record)Body|SwitchBlock)$/;
const CONTROL = /^(If|While|Do|For|EnhancedFor|Switch|Try|TryWithResources)Statement$/;
const ITEM = /(Statement|Declaration|Initializer|Invocation)$|^(Block|Switch(Label|Rule))$/;

/** A statement, a member or a closing brace, and the node from whose line its depth is counted. */
interface Placed {
  readonly node: Syntax;
  readonly owner?: Syntax;
  /** The brace that opens its block. */
  readonly brace?: Syntax;
  readonly depth: "inside" | "level" | "either";
}

export function judgeIndentation(files: readonly JavaFile[]): Judged {
  const verdicts = files.map((file) => {
    const placed = file.nodes.flatMap(placedIn).sort((a, b) => a.node.start - b.node.start);
    const widths = file.text.includes("\t") ? TAB_WIDTHS : [USUAL_STEP];
    const tries = widths.map((width) => faultsOf(file, placed, width));
    const [faults] = tries.sort((a, b) => a.filter(Boolean).length - b.filter(Boolean).length);
    return { faults, findings: findingsOf(file, placed, faults) };
  });
  const all = verdicts.flatMap(({ faults }) => faults).filter((fault) => fault !== undefined);
  const wrong = all.filter(Boolean).length;
  const percent = Math.ceil((100 * wrong) / Math.max(1, all.length));
  const how =
    wrong === 0
      ? "Every statement and closing brace is in its place."
      : `${wrong} of ${all.length} statements and closing braces (${percent}%) are out of place. You lose 1 mark for each ${PERCENT_A_MARK}%, rounded up.`;
  const score = Math.max(0, MOST_MARKS - Math.ceil(percent / PERCENT_A_MARK));
  return {
    findings: verdicts.flatMap(({ findings }) => findings),
    parts: [{ name: "Indentation", towards: "design", score, max: MOST_MARKS, how }],
  };
}

const startsLine = ({ file, start }: Syntax) => file.tokens[start - 1]?.line !== file.tokens[start].line;

/** An `else` or a `catch` that starts a line is what its block is counted from. */
function ownerOf(body: Syntax): Syntax {
  const { parent } = body;
  if (!parent || BRACED.test(parent.kind)) {
    const label = parent?.children[parent.children.indexOf(body) - 2];
    return label?.kind === "SwitchLabel" && !startsLine(body) ? label : body;
  }
  const before = parent.children[parent.children.indexOf(body) - 1];
  return before?.kind === "else" ? before : parent;
}

function placedIn(node: Syntax): Placed[] {
  const { kind, children } = node;
  const items = children.filter((child) => ITEM.test(child.kind));
  if (kind === "Program") return items.map((item) => ({ node: item, depth: "level" }));
  if (CONTROL.test(kind)) {
    const isElseIf = (item: Syntax) => item.kind === "IfStatement" && ownerOf(item).kind === "else";
    return items
      .filter((item) => item.kind !== "Block" && startsLine(item))
      .map((item) => ({ node: item, owner: ownerOf(item), depth: isElseIf(item) ? "either" : "inside" }));
  }
  if (!BRACED.test(kind)) return [];
  const [brace, owner] = [children[0], ownerOf(node)];
  const members = childOf(node, "EnumBodyDeclarations")?.children.filter((child) => ITEM.test(child.kind));
  let label: Syntax | undefined;
  const inside = (members ?? items).map((item): Placed => {
    if (item.kind === "SwitchLabel") label = item;
    if (/^Switch(Label|Rule)$/.test(item.kind)) return { node: item, owner, brace, depth: "either" };
    const isFree = label && /^(Block|BreakStatement)$/.test(item.kind);
    const depth = isFree ? "either" : "inside";
    return label ? { node: item, owner: label, depth } : { node: item, owner, brace, depth };
  });
  return [...inside, { node: children[children.length - 1], owner, brace, depth: "level" }];
}

/** A statement on the line of another, where one of them has statements inside it. `a = 1; b = 2;` hides nothing. */
function isCrowded(node: Syntax): boolean {
  const siblings = node.parent?.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  const hasBody = ({ kind }: Syntax) => CONTROL.test(kind) || /^(Method|Constructor|Class)Decl/.test(kind);
  const isItem = ({ kind }: Syntax) => ITEM.test(kind) && kind !== "SwitchLabel";
  if (!before || !isItem(before) || !isItem(node) || node.kind === "BreakStatement") return false;
  return hasBody(node) || hasBody(before);
}

const CROWDED =
  "This line holds several statements, so its structure is hard to see. Put each statement on its own line.";

/** For each of `placed`: what is wrong, the empty text if nothing is, or `undefined` if it is not judged. */
function faultsOf(file: JavaFile, placed: readonly Placed[], tabWidth: number): (string | undefined)[] {
  const advance = (column: number, sign: string) =>
    column + (sign === "\t" ? tabWidth - (column % tabWidth) : 1);
  const widthOf = (text: string) => [...text].reduce(advance, 0);
  const indents = file.text.split("\n").map((line) => widthOf(line.slice(0, line.search(/[^ \t]|$/))));
  const indentOf = (node: Syntax) => indents[lineOf(node) - 1];
  // Where a case's first statement is on the label's line, the rest may line up under it.
  const hanging = new Map<number, number>();
  for (const { node, owner } of placed) {
    const isBesideLabel = owner?.kind === "SwitchLabel" && lineOf(owner) === lineOf(node);
    if (!isBesideLabel || node.kind === "Block" || hanging.has(lineOf(node))) continue;
    const { offset } = file.tokens[node.start];
    hanging.set(lineOf(node), widthOf(file.text.slice(file.text.lastIndexOf("\n", offset) + 1, offset)));
  }
  const blocks = new Map<Syntax, number[]>();
  for (const { node, owner, depth } of placed) {
    if (!owner || depth !== "inside" || !startsLine(node) || hanging.has(lineOf(owner))) continue;
    if (!blocks.has(owner)) blocks.set(owner, []);
    blocks.get(owner)?.push(indentOf(node) - indentOf(owner));
  }
  const ownSteps = new Map([...blocks].map(([owner, offsets]) => [owner, commonest(offsets) ?? 0]));
  const step = commonest([...ownSteps.values()].filter((size) => size > 0)) ?? USUAL_STEP;
  // The banner style closes every block at the depth of its statements.
  const closings = placed.flatMap(({ node, owner }) =>
    owner && node.kind === "}" && startsLine(node) ? [indentOf(node) - indentOf(owner)] : [],
  );
  const isBanner = closings.filter((offset) => offset === step).length > BANNER_SHARE * closings.length;
  // One slip is one fault: the lines inside a misplaced one may stand where they belong, or go along with it, and a
  // block with a step of its own is blamed once.
  const proper = new Map<number, number>();
  const blamed = new Set<Syntax>();
  const isIndented = (label: Syntax) => label.parent && indentOf(label) > indentOf(ownerOf(label.parent));

  return placed.map(({ node, owner, brace, depth }) => {
    if (!startsLine(node)) return isCrowded(node) ? CROWDED : undefined;
    if (node.kind === "LabeledStatement") return undefined;
    const actual = indentOf(node);
    const ownerAt = indentOf(owner ?? placed[0].node);
    const opener =
      owner?.kind === "else" && owner.parent && indentOf(owner.parent) === ownerAt ? owner.parent : owner;
    const base = (opener && proper.get(lineOf(opener))) ?? ownerAt;
    const hang = owner && hanging.get(lineOf(owner));
    // Before version 5.0.1, BlueJ's auto-layout puts the statements level with their case.
    if (owner?.kind === "SwitchLabel" && (actual === hang || (actual === ownerAt && isIndented(owner))))
      return "";
    // Some styles indent the braces themselves, and editors differ on a block inside an expression.
    const isInExpression = owner?.kind.endsWith("Expression");
    const bases = [
      base,
      ownerAt,
      ...(brace && (startsLine(brace) || isInExpression) ? [indentOf(brace)] : []),
      ...(hang !== undefined && owner?.kind !== "SwitchLabel" ? [hang] : []),
      ...(isBanner && node.kind === "}" ? [ownerAt + step] : []),
    ];
    const [least, most] = { inside: [step, step], level: [0, 0], either: [0, step] }[depth];
    const fitting = bases.find((from) => actual >= from + least && actual <= from + most);
    if (fitting === ownerAt) proper.set(lineOf(node), actual + base - ownerAt);
    if (fitting !== undefined) return "";
    if (owner && actual > ownerAt) {
      const isWithBlock = depth === "inside" && actual - ownerAt === ownSteps.get(owner);
      const isHalfIn = owner.kind === "SwitchLabel" && isWithBlock && actual - ownerAt < step;
      if (isInExpression || isHalfIn || (isWithBlock && blamed.has(owner))) return "";
      if (isWithBlock) blamed.add(owner);
    }
    proper.set(lineOf(node), base + most);
    const why =
      node.kind === "}"
        ? "A closing brace lines up with the line that opened its block."
        : `The statements of a block line up, one step (here ${counted(step, "space")}) further in than the line that opens it.`;
    return `This line is indented by ${actual}, and belongs at ${base + most}. ${why}`;
  });
}

function commonest(values: readonly number[]): number | undefined {
  const count = (value: number) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}

/** One finding for each stretch of lines that are out of place. */
function findingsOf(file: JavaFile, placed: readonly Placed[], faults: readonly (string | undefined)[]) {
  const stretches: { line: number; last: number; fault: string }[] = [];
  let isOpen = false;
  for (const [index, fault] of faults.entries()) {
    const { node } = placed[index];
    const line = lineOf(node);
    if (fault && isOpen) stretches[stretches.length - 1].last = line;
    else if (fault) stretches.push({ line, last: line, fault });
    if (fault || (fault === "" && node.kind !== "}")) isOpen = fault !== "";
  }
  return stretches.map(({ line, last, fault }): ReviewFinding => {
    const more = last > line ? ` The lines down to ${last} need to be corrected too.` : "";
    return { rule: "indentation", file: file.path, line, message: fault + more };
  });
}
