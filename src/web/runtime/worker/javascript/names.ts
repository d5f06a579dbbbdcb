import type { AnyNode, Pattern, Program } from "acorn";
import { fullAncestor } from "acorn-walk";

export const isFunction = (node: AnyNode) => /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);

/** The variables that each function, block or loop declares. */
export function declarationsIn(tree: Program): Map<AnyNode, string[]> {
  const declared = new Map<AnyNode, string[]>();
  const declare = (scope: AnyNode, names: string[]) =>
    declared.set(scope, [...(declared.get(scope) ?? []), ...names]);
  fullAncestor(tree, (node, _, around) => {
    if (node.type === "VariableDeclaration") {
      const isScope = (other: AnyNode) =>
        node.kind === "var" ? isFunction(other) : /^(Block|For|SwitchS)/.test(other.type);
      declare(
        around.findLast(isScope) ?? tree,
        node.declarations.flatMap(({ id }) => namesIn(id)),
      );
    } else if (node.type === "CatchClause") declare(node, namesIn(node.param));
    else if ("params" in node) {
      const isMethod = /^(MethodDefinition|Property)$/.test(around[around.length - 2].type);
      const own = isMethod && node.type === "FunctionExpression" ? ["this"] : [];
      declared.set(node, [...own, ...node.params.flatMap(namesIn), ...(declared.get(node) ?? [])]);
    }
  });
  return declared;
}

export function namesIn(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** What a person would call the function that is the last of these nodes. */
export function nameOf(around: readonly AnyNode[]): string {
  for (const node of around.slice(-2).reverse()) {
    const name = "key" in node ? node.key : "id" in node ? node.id : undefined;
    if (name?.type === "Identifier") return name.name;
  }
  return "(function)";
}
