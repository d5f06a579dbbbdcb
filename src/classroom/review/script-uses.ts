// The features that a program in Python or JavaScript uses.
import type { SyntaxNode } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { calleeOf, childrenOf, nodesIn, textAt } from "../code/tree.ts";
import { languageOfFile } from "../languages.ts";
import type { SourceFile } from "../program.ts";
import type { Feature } from "./review.ts";
import { type OwnCall, recursionIn, type Use } from "./uses.ts";

/** By the name of a node. The two grammars agree on most names, and a keyword is a node too. */
const BY_NAME: Readonly<Record<string, readonly Feature[]>> = {
  for: ["loops", "for"],
  while: ["loops", "while"],
  if: ["if"],
  ConditionalExpression: ["if"],
  class: ["class"],
  extends: ["inheritance"],
  try: ["exceptions"],
  raise: ["exceptions"],
  throw: ["exceptions"],
  global: ["global"],
  LambdaExpression: ["lambda"],
  ArrowFunction: ["lambda"],
  ArrayComprehensionExpression: ["comprehensions", "arrays"],
  DictionaryComprehensionExpression: ["comprehensions", "arrays"],
  SetComprehensionExpression: ["comprehensions", "arrays"],
  ComprehensionExpression: ["comprehensions"],
  ArrayExpression: ["arrays"],
  DictionaryExpression: ["arrays"],
  SetExpression: ["arrays"],
};
const GIVES_COLLECTION = /^(list|dict|set|sorted|Array|Map|Set|Array\.(from|of)|.+\.split(lines)?)$/;
const FUNCTION =
  /^(FunctionDefinition|FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration)$/;
const ON_ITSELF = /^(self|this|cls)\.(?=[^.]+$)/;

export function scriptUses(files: readonly SourceFile[]): Use[] {
  const parsed = files.map(({ path, text }) => {
    const nodes = nodesIn((languageOfFile(path) === "python" ? python : javascript).parse(text).topNode);
    const lineEnds = Array.from(text.matchAll(/\n|$/g), ({ index }) => index);
    const placeOf = ({ from }: SyntaxNode) => ({
      file: path,
      line: lineEnds.findIndex((end) => end >= from) + 1,
    });
    return { text, nodes, placeOf };
  });
  const own = new Set(parsed.flatMap(({ text, nodes }) => nodes.flatMap((node) => keyOf(text, node) ?? [])));
  const uses: Use[] = [];
  const ownCalls: OwnCall[] = [];
  for (const { text, nodes, placeOf } of parsed) {
    for (const node of nodes) {
      uses.push(...featuresOf(text, node).map((feature) => ({ feature, ...placeOf(node) })));
      if (node.name !== "CallExpression" && node.name !== "NewExpression") continue;
      const target = node.name === "NewExpression" ? node.firstChild?.nextSibling : node.firstChild;
      const written = textAt(text, target).replace(/\s+|\?(?=\.)/g, "");
      const callee = written.replace(ON_ITSELF, ".");
      // A chain of calls starts lines above the method's name.
      const place = placeOf(target?.lastChild ?? node);
      uses.push({ feature: `${written}()`, ...place, isOwn: own.has(callee) });
      if (GIVES_COLLECTION.test(written) && !own.has(callee)) uses.push({ feature: "arrays", ...place });
      const caller = callerOf(text, node);
      if (caller && own.has(callee)) ownCalls.push({ caller, callee, ...place });
    }
  }
  return [...uses, ...recursionIn(ownCalls)];
}

/** The name of a function, with a dot before it for a method. Other nodes, and nameless functions, have none. */
function keyOf(text: string, node: SyntaxNode): string | undefined {
  if (!FUNCTION.test(node.name)) return undefined;
  if (node.name === "MethodDeclaration") return `.${textAt(text, node.getChild("PropertyDefinition"))}`;
  const variable = node.prevSibling?.name === "Equals" ? node.prevSibling.prevSibling : undefined;
  const own =
    node.name === "ArrowFunction"
      ? null
      : (node.getChild("VariableDefinition") ?? node.getChild("VariableName"));
  const body = node.parent?.name === "DecoratedStatement" ? node.parent.parent : node.parent;
  const name = textAt(text, own ?? variable);
  return name ? `${body?.parent?.name === "ClassDefinition" ? "." : ""}${name}` : undefined;
}

function callerOf(text: string, node: SyntaxNode): string | undefined {
  return node.parent ? (keyOf(text, node.parent) ?? callerOf(text, node.parent)) : undefined;
}

function featuresOf(text: string, node: SyntaxNode): readonly Feature[] {
  const { name, parent } = node;
  const source = () => textAt(text, node);
  if (name === "if" && /^if\s*\(?\s*(__name__|require\.main)/.test(textAt(text, parent))) return [];
  if (name === "break") return isInSwitch(node) ? [] : ["break"];
  if (name === "ClassDefinition")
    return /^\(\s*(object\s*)?\)$|^$/.test(textAt(text, node.getChild("ArgList"))) ? [] : ["inheritance"];
  if (name === "ParamList")
    return childrenOf(node).some(
      (sign) => /^(\*\*?|Spread)$/.test(sign.name) && sign.nextSibling?.name !== ",",
    )
      ? ["varargs"]
      : [];
  if (name === "ArgList") return node.getChild("for") ? ["comprehensions"] : [];
  const isImport = /^Import(Statement|Declaration)$/.test(name);
  if (isImport || (name === "CallExpression" && calleeOf(text, node) === "require"))
    return ["imports", ...modulesIn(source()).map((module): Feature => `import ${module}`)];
  const features = Object.hasOwn(BY_NAME, name) ? BY_NAME[name] : [];
  return (keyOf(text, node) ?? "main") === "main" ? features : [...features, "functions"];
}

function isInSwitch({ parent }: SyntaxNode): boolean {
  if (!parent || /^(For|While|Do)Statement$/.test(parent.name)) return false;
  return parent.name === "SwitchStatement" || isInSwitch(parent);
}

function modulesIn(statement: string): string[] {
  const one = /["'](?:node:)?([^"']+)["']|^from\s+(\S+)/.exec(statement)?.slice(1).join("");
  return one
    ? [one]
    : statement
        .replace(/^import/, "")
        .split(",")
        .map((part) => part.trim().split(/\s/)[0]);
}
