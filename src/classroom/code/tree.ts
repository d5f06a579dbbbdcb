// Small helpers for the trees of the Lezer parsers.
import type { SyntaxNode } from "@lezer/common";

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The node and all below it, in the order of the text. It does not go into those that `isClosed` names. */
export function nodesIn(top: SyntaxNode, isClosed?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  top.cursor().iterate(({ node }) => {
    nodes.push(node);
    return !isClosed?.(node);
  });
  return nodes;
}

export const textAt = (text: string, node?: SyntaxNode | null) =>
  node ? text.slice(node.from, node.to) : "";

/** The name of the function or the method that a call names. */
export const calleeOf = (text: string, { firstChild }: SyntaxNode) =>
  textAt(text, firstChild?.name === "MemberExpression" ? firstChild.lastChild : firstChild);
