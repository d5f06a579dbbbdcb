// How a test's code is joined to a Python program.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { ScriptLanguage } from "./script-language.ts";
import { type Outline, READS_INPUT, type Statement } from "./top-level.ts";
import { calleeOf, childrenOf, nodesIn, textAt } from "./tree.ts";

const DEFINITION = /^(Function|Class)Definition$|^(Decorated|Import)Statement$/;
const GUARD = /^if\b[^:\n]*__name__\s*==|^if\b[^:\n]*==\s*__name__/;
const SETTING = /^(sys\.(setrecursionlimit|path)|random\.seed|locale\.setlocale|(decimal\.)?getcontext)\b/;
const GROUPING = /^(Tuple|Array|Parenthesized)Expression$/;

const isFunctionBody = ({ name, parent }: SyntaxNode) =>
  (name === "Body" && parent?.name === "FunctionDefinition") || name === "LambdaExpression";
const isScope = ({ name }: SyntaxNode) => /Definition$|Lambda|Comprehension/.test(name);

export const python: ScriptLanguage = {
  builtIns: /^(list|dict|set|tuple|str|int|float|sum|min|max|len|all|any|abs|round|range|sorted|type|input)$/,
  outline,
  join({ path, text }, code, borrowed) {
    const module = (file: string) => file.replace(/^.*\/|\.\w+$/g, "");
    const quoted = (file: string) => JSON.stringify(module(file));
    const opening = [
      // The test, or another file, may import this one, which must not run it a second time.
      `__import__("sys").modules.setdefault(${quoted(path)}, __import__("sys").modules[__name__])`,
      ...borrowed.map(({ name, path: file }) => `${name} = __import__(${quoted(file)}).${name}`),
      "trove_begin()",
    ];
    return `${text}\n${opening.join("\n")}\n${code}\n`;
  },
  lend: (text) => text,
  hideTest: (errors, isOfTest) =>
    errors.replace(/^ {2}File "(.*)", line (\d+).*/gm, (place, file, line) =>
      isOfTest(file, Number(line)) ? "  In the test:" : place,
    ),
};

function outline(text: string): Outline {
  const { topNode } = parser.parse(text);
  const functions = nodesIn(topNode)
    .filter(({ name }) => name === "FunctionDefinition")
    .map((node) => {
      const name = textAt(text, node.getChild("VariableName"));
      const owner = textAt(text, node.parent?.parent?.getChild("VariableName"));
      return { name: name === "__init__" ? owner : name, calls: callsIn(text, nodesIn(node)) };
    });
  // Where the grammar stumbles it may end a block too early, so only the margin starts a statement.
  const groups: SyntaxNode[][] = [];
  for (const node of childrenOf(topNode).filter(({ name, from, to }) => name !== "Comment" && to > from)) {
    const isAtMargin = node.from === 0 || text[node.from - 1] === "\n";
    if (isAtMargin && !/^(else|elif|except|finally)\b|^[\s)\]}]/.test(textAt(text, node)))
      groups.push([node]);
    else groups.at(-1)?.push(node);
  }
  const statements = groups.flatMap((group) =>
    group.length === 1 && group[0].name === "StatementGroup"
      ? group[0].getChildren("Statement").map((node) => ({ ...statementOf(text, [node]), standIn: "pass" }))
      : statementOf(text, group),
  );
  return { statements, functions };
}

function statementOf(text: string, group: readonly SyntaxNode[]): Statement {
  const [from, to] = [group[0].from, group[group.length - 1].to];
  const source = text.slice(from, to);
  const now = group.flatMap((node) => nodesIn(node, isFunctionBody));
  const own = group.flatMap((node) => nodesIn(node, isScope));
  const calls = callsIn(text, now);
  // A mistake in the syntax has to be reported, as it is when the whole program runs.
  const isBroken = now.some(({ type }) => type.isError) && !calls.includes(READS_INPUT);
  const isKept = DEFINITION.test(group[0].name) || SETTING.test(source) || isBroken;
  return {
    from,
    to,
    kind: GUARD.test(source) ? "main" : isKept ? "definition" : "other",
    declares: boundBy(own).map((node) => textAt(text, node)),
    changes: own.flatMap(changedBy).map((node) => /^[\p{L}\w]*/u.exec(textAt(text, node))?.[0] ?? ""),
    uses: group.flatMap((node) => usedIn(text, node)),
    usesNow: group.flatMap((node) => usedIn(text, node, isFunctionBody)),
    calls,
  };
}

function callsIn(text: string, nodes: readonly SyntaxNode[]): string[] {
  return nodes.flatMap((node) => {
    if (/^(Variable|Property)Name$/.test(node.name) && textAt(text, node) === "stdin") return READS_INPUT;
    if (node.name !== "CallExpression") return [];
    const callee = calleeOf(text, node);
    return /^(input|getpass)$/.test(callee) ? READS_INPUT : callee;
  });
}

/** What a statement or a clause assigns to. */
function targetsOf(node: SyntaxNode): SyntaxNode[] {
  const children = childrenOf(node);
  const at = (name: string) => children.findLastIndex((child) => child.name === name);
  const after = (words: RegExp) => children.filter(({ prevSibling }) => words.test(prevSibling?.name ?? ""));
  if (/^(AssignStatement|NamedExpression)$/.test(node.name)) return children.slice(0, at("AssignOp"));
  if (node.name === "UpdateStatement") return children.slice(0, 1);
  if (/^(Function|Class)Definition$/.test(node.name)) return after(/^(def|class)$/);
  if (node.name === "ParamList") return after(/^[(,*]|^$/);
  if (node.name === "ImportStatement") return children.slice(at("import"));
  if (!/^ForStatement$|Comprehension/.test(node.name)) return after(/^as$/);
  const lastKeyword = (index: number) =>
    children.slice(0, index).findLast(({ name }) => /^(for|in)$/.test(name));
  return children.filter((_, index) => lastKeyword(index)?.name === "for");
}

const unpacked = (node: SyntaxNode): SyntaxNode[] =>
  GROUPING.test(node.name) ? childrenOf(node).flatMap(unpacked) : [node];

const boundBy = (nodes: readonly SyntaxNode[]) =>
  nodes
    .filter(({ name }) => !name.includes("Comprehension"))
    .flatMap(targetsOf)
    .flatMap(unpacked)
    .filter(({ name }) => name === "VariableName");

function changedBy(node: SyntaxNode): SyntaxNode[] {
  const call = node.name === "ExpressionStatement" ? node.getChild("CallExpression") : null;
  const places = call?.firstChild ? [call.firstChild] : targetsOf(node).flatMap(unpacked);
  return places.filter(({ name }) => name === "MemberExpression");
}

/** A name that a function assigns to is its own, unless it says `global`. */
function usedIn(text: string, node: SyntaxNode, isSkipped?: (node: SyntaxNode) => boolean): string[] {
  if (isSkipped?.(node) || node.name === "ImportStatement") return [];
  if (node.name === "VariableName") {
    const isKeyword = node.parent?.name === "ArgList" && textAt(text, node.nextSibling) === "=";
    const isTarget = node.parent?.name !== "UpdateStatement" && node.parent && isTargetOf(node.parent, node);
    return isKeyword || isTarget ? [] : [textAt(text, node)];
  }
  const names = childrenOf(node).flatMap((child) => usedIn(text, child, isSkipped));
  if (!isScope(node) || node.name === "ClassDefinition") return names;
  const inside = childrenOf(node).flatMap((child) => nodesIn(child, isScope));
  const shared = inside.filter(({ parent }) => parent?.name === "ScopeStatement");
  const own = [...boundBy(inside), ...targetsOf(node).flatMap(unpacked)];
  const has = (nodes: SyntaxNode[], name: string) => nodes.some((one) => textAt(text, one) === name);
  return names.filter((name) => has(shared, name) || !has(own, name));
}

const isTargetOf = (parent: SyntaxNode, node: SyntaxNode) =>
  /Statement$|Definition$|^ParamList$/.test(parent.name) &&
  targetsOf(parent).some(({ from }) => from === node.from);
